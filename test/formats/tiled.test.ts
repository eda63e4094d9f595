import { gzipSync, zipSync, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { generate, readMaze, writeMaze } from '../../src/index.ts';
import { asBlocks } from '../../src/maze/reshape.ts';
import { respell, sampleRows, times } from '../support/spellings.ts';

const ROWS = sampleRows(2, true);
const [WIDTH, HEIGHT] = [ROWS[0].length, ROWS.length];
const MEANT = `${ROWS.join('\n')}\n`;
const textOf = (content, options) => writeMaze(readMaze(content, options).maze, 'text');

const tilesOf = (wall, floor) => respell(ROWS, [wall, floor]).flat();
const layer = (name, data, more) => ({
  type: 'tilelayer',
  name,
  width: WIDTH,
  height: HEIGHT,
  x: 0,
  y: 0,
  data,
  ...more,
});
const lawn = layer(
  'Tile Layer 1',
  times(WIDTH * HEIGHT, (at) => 7 + ((at * at) % 5)),
);
const placeOf = (letter) => [
  ROWS.join('').indexOf(letter) % WIDTH,
  Math.floor(ROWS.join('').indexOf(letter) / WIDTH),
];
const ends = (make, names = ['start', 'goal']) => ({
  type: 'objectgroup',
  name: 'things',
  objects: [...'SG'].map((letter, i) => ({ name: names[i], ...make(...placeOf(letter)) })),
});
const squares = ends((x, y) => ({ x: 32 * x, y: 24 * y, width: 32, height: 24 }));
const map = (layers, more) =>
  JSON.stringify({
    orientation: 'orthogonal',
    width: WIDTH,
    height: HEIGHT,
    tilewidth: 32,
    tileheight: 24,
    tilesets: [{ firstgid: 1, source: 'a.tsx' }],
    layers,
    ...more,
  });
const bytesOf = (tiles) => new Uint8Array(Uint32Array.from(tiles).buffer);
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
/** A frame of Zstandard with one block, stored as it is. */
const zstd = (bytes) =>
  Buffer.from([
    0x28,
    0xb5,
    0x2f,
    0xfd,
    0,
    0x58,
    ...[0, 8, 16].map((shift) => ((8 * bytes.length + 1) >> shift) & 255),
    ...bytes,
  ]);

test.each([
  ['a floor under "Walls"', [{ ...lawn, name: 'Floor' }, layer('Walls', tilesOf(3, 0)), squares]],
  [
    '"maze" under its decoration',
    [layer('maze', tilesOf(2, 1)), layer('flowers', tilesOf(0, 0).with(WIDTH + 3, 9)), squares],
  ],
  ['a hidden collision layer', [lawn, layer('collision', tilesOf(1, 0), { visible: false }), squares]],
  [
    'walls of many tiles',
    [
      lawn,
      layer(
        'walls',
        tilesOf(1, 0).map((tile, at) => tile * (20 + (at % 9))),
      ),
      squares,
    ],
  ],
  [
    'unnamed layers',
    [
      lawn,
      layer(
        'Tile Layer 2',
        tilesOf(1, 0).map((tile, at) => tile * (20 + (at % 9))),
      ),
      squares,
    ],
  ],
  [
    'walls beside their shadows',
    [layer('Walls', tilesOf(3, 0)), layer('Wall Shadows', tilesOf(0, 8)), squares],
  ],
  [
    'a world between layers below and above the player',
    [
      { ...lawn, name: 'Below Player' },
      layer('World', tilesOf(3, 0)),
      layer('Above Player', tilesOf(0, 0).with(2, 9)),
      squares,
    ],
  ],
  ['a path and nothing else', [layer('path', tilesOf(0, 4)), squares]],
  ['one layer of two tiles', [layer('ground', tilesOf(1, 2)), squares]],
  [
    'flipped tiles',
    [
      layer(
        'maze',
        tilesOf(2, 1).map((tile, at) => tile + (at % 4) * 2 ** 30),
      ),
      squares,
    ],
  ],
  [
    'groups in groups',
    [
      {
        type: 'group',
        name: 'a',
        layers: [lawn, { type: 'group', name: 'walls', layers: [layer('stone', tilesOf(5, 0))] }, squares],
      },
    ],
  ],
  ['base64', [layer('walls', base64(bytesOf(tilesOf(1, 0))), { encoding: 'base64' }), squares]],
  ...Object.entries({ zlib: zlibSync, gzip: gzipSync, zstd }).map(([compression, pack]) => [
    compression,
    [layer('walls', base64(pack(bytesOf(tilesOf(1, 0)))), { encoding: 'base64', compression }), squares],
  ]),
  [
    'points for ends',
    [
      layer('walls', tilesOf(1, 0)),
      ends((x, y) => ({ x: 32 * x + 25, y: 24 * y + 20, point: true }), ['Player', 'Exit']),
    ],
  ],
  [
    'tiles for ends',
    [
      layer('walls', tilesOf(1, 0)),
      ends((x, y) => ({ gid: 9, x: 32 * x, y: 24 * (y + 1), width: 32, height: 24 })),
    ],
  ],
  [
    'a shifted layer of ends',
    [layer('walls', tilesOf(1, 0)), { ...ends((x, y) => ({ x: 32 * x - 60, y: 24 * y + 5 })), offsetx: 64 }],
  ],
  [
    'layers for ends',
    [
      layer('walls', tilesOf(1, 0)),
      layer('start', respell(ROWS, [0, 0, 5, 0]).flat()),
      layer('exit', respell(ROWS, [0, 0, 0, 6]).flat()),
    ],
  ],
  [
    'rectangles for walls',
    [
      lawn,
      {
        type: 'objectgroup',
        name: 'Collisions',
        objects: tilesOf(1, 0).flatMap((tile, at) =>
          tile ? [{ x: 32 * (at % WIDTH), y: 24 * Math.floor(at / WIDTH), width: 32, height: 24 }] : [],
        ),
      },
      squares,
    ],
  ],
])('a map with %s', (_, layers) => {
  expect(textOf(map(layers))).toBe(MEANT);
});

test('a tileset says which tiles are solid', () => {
  const tilesets = [
    { firstgid: 11, tiles: [{ id: 1, properties: [{ name: 'solid', type: 'bool', value: true }] }] },
  ];
  const file = map([layer('a', tilesOf(12, 11).with(WIDTH + 1, 13)), squares], { tilesets });
  expect([textOf(file), readMaze(file).notices]).toEqual([MEANT, []]);
});

test('an infinite map is as large as what is drawn', () => {
  const tileAt = (x, y) => Number(ROWS[y + 2]?.[x + 3] === '#');
  const chunks = [-16, 0].flatMap((y) =>
    [-16, 0].map((x) => ({
      x,
      y,
      width: 16,
      height: 16,
      data: times(256, (at) => tileAt(x + (at % 16), y + (at >> 4))),
    })),
  );
  const shifted = ends((x, y) => ({ x: 32 * (x - 3), y: 24 * (y - 2), width: 32, height: 24 }));
  expect(textOf(map([{ type: 'tilelayer', name: 'walls', chunks }, shifted], { infinite: true }))).toBe(
    MEANT,
  );
});

describe('.tmx', () => {
  const [start, goal] = [...'SG'].map(placeOf);
  const tmx = (data) => `<?xml version="1.0"?>
<!-- by hand --><map orientation="orthogonal" width="${WIDTH}" height="${HEIGHT}" tilewidth="8" tileheight="8">
 <group name="a &amp; b"><layer name="Walls" width="${WIDTH}" height="${HEIGHT}">${data}</layer></group>
 <objectgroup name="o"><object class="spawn" x="${8 * start[0]}" y="${8 * start[1]}"><point/></object>
 <object type="finish" x="${8 * goal[0]}" y="${8 * goal[1]}" width="8" height="8"/></objectgroup>
</map>`;

  test.each([
    ['CSV', `<data encoding="csv">\n${tilesOf(1, 0).join(',')}\n</data>`],
    [
      'zlib',
      `<data encoding="base64" compression="zlib">\n  ${base64(zlibSync(bytesOf(tilesOf(1, 0))))}\n</data>`,
    ],
    [
      'elements',
      `<data>${tilesOf(1, 0)
        .map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>'))
        .join('')}</data>`,
    ],
  ])('is read with its tiles as %s', (_, data) => {
    expect(textOf(Buffer.from(tmx(data)))).toBe(MEANT);
  });

  test.each([
    [
      tmx('<data encoding="csv">1,1</data>'),
      `The layer "Walls" does not hold its ${WIDTH} × ${HEIGHT} tiles`,
    ],
    [
      tmx(`<data encoding="base64" compression="zlib">${base64(zlibSync(new Uint8Array(9e6)))}</data>`),
      'does not hold its',
    ],
    [tmx('<data>'), 'Line 3: this is not valid XML'],
    [tmx('<a>'.repeat(9000)), 'nested more than 100 levels deep'],
    [tmx('').replace('orthogonal', 'hexagonal'), 'only square tiles can be read'],
    ['<?xml version="1.0"?>\n<tileset name="a"/>', 'no Tiled map'],
  ])('%#: the fault is named', (file, cause) => {
    expect(() => readMaze(file)).toThrow(cause);
  });
});

test('it says which layers it read, and takes another word for it', () => {
  const file = map([
    layer('hedges', tilesOf(0, 0).with(WIDTH + 2, 4)),
    layer('walls', tilesOf(1, 0)),
    squares,
  ]);
  expect(readMaze(file).notices).toEqual(['The walls come from the layer "walls"; "hedges" is ignored.']);
  const wallCount = (options) => readMaze(file, options).maze.ground.filter(Boolean).length;
  expect([wallCount({ wall: 'hedges' }), wallCount({ ignore: 'walls' })]).toEqual([1, 1]);
  expect(readMaze(file, { wall: ['hedges', 'walls'] }).maze.isFloor(WIDTH + 2)).toBe(false);
  expect(readMaze(map([layer('a', tilesOf(1, 2))]), { wall: 'tile-2' }).maze.isFloor(0)).toBe(true);
});

test('a zip opens as the map that is in it', () => {
  const maze = generate({ width: 4, height: 3 });
  const files = {
    '__MACOSX/._a.tmx': new Uint8Array(9),
    'tiles.png': new Uint8Array(9),
    'level/a.tmx': Buffer.from(writeMaze(maze, 'tmx')),
  };
  const zip = zipSync(files);
  expect(textOf(zip)).toBe(writeMaze(asBlocks(maze), 'text'));
  expect(() => readMaze(zip.subarray(0, zip.length / 2))).toThrow('damaged');
  expect(() => readMaze(zipSync({ 'sheet.xml': new Uint8Array(9) }))).toThrow('without a Tiled map');
  expect(() => readMaze(zipSync({ 'a.tmj': new Uint8Array(65 * 2 ** 20) }, { level: 1 }))).toThrow(
    'limit of 64 MB',
  );
});

describe('a map is read as Tiled draws it', () => {
  const walls = layer('walls', tilesOf(3, 0));
  const objects = (name, list, more) => ({ type: 'objectgroup', name, objects: list, ...more });
  const shifted = (dx, dy) => ends((x, y) => ({ x: 32 * (x + dx + 0.5), y: 24 * (y + dy + 0.5) }));
  const open = ROWS.join('').indexOf('.');
  const [left, top] = [32 * (open % WIDTH), 24 * Math.floor(open / WIDTH)];
  const WITH_ONE_MORE_WALL = MEANT.replace('.', '#');

  test.each([
    ['a rectangle', objects('collision', [{ x: left, y: top, width: 32, height: 24 }])],
    [
      'a turned rectangle',
      objects('collision', [{ x: left + 32, y: top, width: 24, height: 32, rotation: 90 }]),
    ],
    ['an ellipse', objects('collision', [{ x: left, y: top, width: 32, height: 24, ellipse: true }])],
    [
      'a polygon',
      objects('collision', [
        {
          x: left,
          y: top,
          polygon: [
            { x: 0, y: 0 },
            { x: 32, y: 0 },
            { x: 16, y: 24 },
          ],
        },
      ]),
    ],
    [
      'an object of that class',
      objects('props', [{ class: 'Wall', x: left, y: top, width: 32, height: 24 }]),
    ],
    ['a second layer', layer('collision', tilesOf(0, 0).with(open, 9))],
    ['a layer with an offset', layer('collision', tilesOf(0, 0).with(0, 9), { offsetx: left, offsety: top })],
  ])('%s adds a wall to those of the tiles', (_, more) => {
    expect(textOf(map([walls, more, squares]))).toBe(WITH_ONE_MORE_WALL);
    expect(textOf(map([layer('maze', tilesOf(2, 1)), more, squares]))).toBe(WITH_ONE_MORE_WALL);
  });

  test.each([
    ['the walls', [lawn, { ...walls, offsetx: 64, offsety: -24 }, shifted(2, -1)]],
    ['a group', [{ type: 'group', offsetx: 96, layers: [walls, squares] }]],
    ['the ends', [walls, { ...shifted(-1, -2), offsetx: 32, offsety: 48 }]],
  ])('an offset of %s is followed', (_, layers) => expect(textOf(map(layers))).toBe(MEANT));

  test.each([
    ['unspecified', 0, 0, 1],
    ['topleft', 0, 0, 0],
    ['center', 0, 0.5, 0.5],
    ['bottomright', 0, 1, 1],
    ['top', 0, 0.5, 0],
    ['bottomleft', 180, 1, 0],
    ['topleft', -180, 1, 1],
  ])(
    'tiles that hang from %s, turned by %d°, are the ends that their class says',
    (objectalignment, rotation, dx, dy) => {
      const placed = ends(
        (x, y) => ({ x: 32 * (x + dx), y: 24 * (y + dy), width: 32, height: 24, rotation }),
        ['', 'Door 1'],
      );
      const flipped = 2 ** 31;
      for (const [i, object] of placed.objects.entries()) object.gid = 50 + i + flipped;
      const tiles = [
        { id: 0, type: 'start', objectgroup: {} },
        { id: 1, class: 'goal' },
      ];
      const tilesets = [{ firstgid: 1 }, { firstgid: 50, objectalignment, tiles }];
      expect(textOf(map([walls, placed], { tilesets }))).toBe(MEANT);
    },
  );

  test('a tile of the walls needs no class, although another has one', () => {
    const tilesets = [{ firstgid: 1, tiles: [{ id: 3, type: 'wall' }] }];
    expect(textOf(map([layer('walls', tilesOf(3, 0).with(0, 4)), squares], { tilesets }))).toBe(MEANT);
  });
});

test.each(['tiled', 'tmx'])('what lies outside a dungeon stays outside through %s', (format) => {
  const text = writeMaze(generate({ algorithm: 'dungeon', width: 20, height: 14, seed: 'q' }), format);
  expect([text.includes('0,0,0'), writeMaze(readMaze(text).maze, format)]).toEqual([true, text]);
});
