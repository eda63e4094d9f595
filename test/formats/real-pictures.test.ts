import { encode as encodeBmp } from 'bmp-ts';
import { GifWriter } from 'omggif';
import { describe, expect, test } from 'vitest';
import { readPicture, solve, writeMaze } from '../../src/index.ts';
import { Random } from '../../src/maze/random.ts';
import { asBlocks } from '../../src/maze/reshape.ts';
import { samples } from '../support/long-form.ts';
import { blocks } from '../support/mazes.ts';
import { asJpeg, asPng, BLACK, paint, paintMaze, WHITE } from '../support/painter.ts';
import { passagesOf, sampleWalls, times } from '../support/spellings.ts';

const rgb = (color) => [color >> 16, (color >> 8) & 255, color & 255, 255];
const [RED, GREEN] = [rgb(0xff0000), rgb(0x00ab1c)];
const textOf = async (file, options) => writeMaze((await readPicture(file, options)).maze, 'text');
const gist = (maze) => [maze.width, passagesOf(maze), maze.start, maze.goals];

/** One winding corridor through solid rock, with no frame. */
function corridor(seed) {
  const random = new Random(`corridor ${seed}`);
  const [width, height] = [6 + random.below(5), 5 + random.below(3)];
  const rows = times(height, () => Array(width).fill('#'));
  let [x, y] = [random.below(2), 0];
  rows[y][x] = 'S';
  while (x < width - 1 || y < height - 1) {
    const goesDown = x === width - 1 || (y < height - 1 && random.below(2) === 0);
    for (let steps = 2 + random.below(3); steps > 0 && (goesDown ? y < height - 1 : x < width - 1); steps--)
      rows[goesDown ? ++y : y][goesDown ? x : ++x] = '.';
  }
  rows[y][x] = 'G';
  return blocks(rows.map((row) => row.join('')).join(' '));
}

const framed = (seed) =>
  asBlocks(Object.assign(sampleWalls(seed, 3 + (seed % 4), 3 + (seed % 3)), { openings: [] }));

/** Each block is a tile. The route, and some cells beside it, may have colors of their own. */
function tiles(
  maze,
  {
    pitch = 20,
    seam = 2,
    margin = 0,
    between,
    wall,
    floor,
    route = floor,
    explored = floor,
    start = GREEN,
    goal = RED,
  },
) {
  const { path } = solve(maze, { algorithm: 'bfs' });
  const beside = new Set(
    path.flatMap((cell) => maze.passages(cell)).flatMap((cell) => [cell, ...maze.passages(cell)]),
  );
  const colorOf = (cell) =>
    cell === maze.start
      ? start
      : cell === maze.goals[0]
        ? goal
        : !maze.isFloor(cell)
          ? wall
          : path.includes(cell)
            ? route
            : beside.has(cell)
              ? explored
              : floor;
  const [width, height] = [maze.width, maze.height].map((cells) => cells * pitch + 2 * margin);
  return paint(
    width,
    height,
    (x, y) => {
      const [u, v] = [(x - margin) / pitch, (y - margin) / pitch];
      if (u < 0 || v < 0 || u >= maze.width || v >= maze.height) return WHITE;
      const isInSeam = [u, v].some((at) => Math.abs(at - Math.round(at)) * pitch < seam / 2);
      return isInSeam ? between : colorOf(Math.floor(v) * maze.width + Math.floor(u));
    },
    2,
  );
}

const CS50 = {
  between: BLACK,
  wall: rgb(0x282828),
  floor: rgb(0xedf0fc),
  route: rgb(0xdceb71),
  start: RED,
  goal: GREEN,
};
const TILE_STYLES = {
  'dark seams': [CS50],
  'dark seams and explored cells': [{ ...CS50, explored: rgb(0xd46155), pitch: 25, seam: 4 }],
  'dark seams, scaled into a margin': [
    { ...CS50, explored: rgb(0xd46155), pitch: 17.3, seam: 1.6, margin: 11 },
  ],
  'dark seams in a JPEG': [{ ...CS50, pitch: 30, seam: 4 }, (picture) => asJpeg(picture, 85)],
  'seams in the color of the walls': [{ between: BLACK, wall: BLACK, floor: WHITE }],
  'seams in the color of the floor': [{ between: WHITE, wall: rgb(0x203050), floor: WHITE }],
  'gray seams and a blue search': [
    { between: rgb(0x909090), wall: BLACK, floor: WHITE, route: rgb(0xffe040), explored: rgb(0x4060e0) },
  ],
  'no seams': [{ seam: 0, wall: BLACK, floor: WHITE }],
  'no seams and a red search': [
    { seam: 0, wall: BLACK, floor: WHITE, route: rgb(0xdceb71), explored: rgb(0xd46155) },
  ],
  'no seams, blue walls and a gray route': [
    { seam: 0, wall: rgb(0x102080), floor: WHITE, route: rgb(0x989898) },
  ],
};

describe.each([
  ['a framed maze', framed],
  ['a single corridor', corridor],
])('%s', (_, mazeOf) => {
  test.each(Object.keys(TILE_STYLES))('is read from tiles with %s', async (name) => {
    const [style, encode = asPng] = TILE_STYLES[name];
    for (let seed = 0; seed < samples(3); seed++) {
      const maze = mazeOf(seed);
      expect
        .soft(await textOf(encode(tiles(maze, style))).catch(String), `seed ${seed}`)
        .toBe(writeMaze(maze, 'text'));
    }
  });
});

test.each(Object.keys(TILE_STYLES))(
  'a corridor along the side is no margin in tiles with %s',
  async (name) => {
    const [style, encode = asPng] = TILE_STYLES[name];
    const maze = blocks('#S####### #.####### #.####### #.####### #.####### #.####### #.......G');
    expect(await textOf(encode(tiles(maze, style)))).toBe(writeMaze(maze, 'text'));
  },
);

test('thin walls on graph paper, with explored cells, are no tiles', async () => {
  for (let seed = 0; seed < 6; seed++) {
    const maze = sampleWalls(seed);
    const plain = paintMaze(maze, { pitch: 16, margin: 8, samples: 1 });
    const picture = paint(
      plain.width,
      plain.height,
      (x, y) => {
        if (plain.data[4 * (Math.floor(y) * plain.width + Math.floor(x))] === 0) return BLACK;
        const isInside = Math.min(x, y, plain.width - x, plain.height - y) > 8;
        return !isInside
          ? WHITE
          : (x - 8) % 16 < 1 || (y - 8) % 16 < 1
            ? rgb(0xd0d0d0)
            : x < 56
              ? rgb(0x90c8ff)
              : WHITE;
      },
      1,
    );
    expect(gist((await readPicture(asPng(picture))).maze)).toEqual(gist(maze));
  }
});

describe('a walker is no end', () => {
  const maze = asBlocks(sampleWalls(3));
  const { path } = solve(maze, { algorithm: 'bfs' });
  const SHAPES = {
    square: () => true,
    disc: (u, v) => Math.hypot(u - 0.5, v - 0.5) < 0.4,
    triangle: (u, v) => Math.abs(v - 0.5) < (1 - u) / 2,
    arrow: (u, v) => (v < 0.55 ? Math.abs(u - 0.5) < 0.8 * (v - 0.05) : Math.abs(u - 0.5) < 0.1 && v < 0.95),
  };
  const drawn = (shape, color) => (u, v) => (SHAPES[shape](u, v) ? color : undefined);
  const flag = (u, v) => ((Math.floor(4 * u) + Math.floor(4 * v)) % 2 ? BLACK : WHITE);
  const withMarks = (marks) => {
    const over = ({ u, v }) => marks.get(maze.grid.cellAt(Math.floor(u), Math.floor(v)))?.(u % 1, v % 1);
    return asPng(paintMaze(maze, { pitch: 20, over, samples: 1 }));
  };
  const [start, midway, goal] = [maze.start, path[9], maze.goals[0]];

  test.each([
    [
      'a triangle between a green start and a flag',
      [
        [start, drawn('square', GREEN)],
        [midway, drawn('triangle', RED)],
        [goal, flag],
      ],
    ],
    ['an arrow between two gaps', [[midway, drawn('arrow', RED)]]],
    ['a blue arrow between two gaps', [[midway, drawn('arrow', rgb(0x2040ff))]]],
    [
      'a disc on its way from a green start',
      [
        [start, drawn('square', GREEN)],
        [midway, drawn('disc', RED)],
      ],
    ],
  ])('%s', async (_, marks) => {
    const opened = await readPicture(withMarks(new Map(marks)));
    expect(gist(opened.maze)).toEqual(gist(maze));
    expect(opened.notices.join(' ')).toMatch(/taken for a walker/);
  });

  test('unless it is made one', async () => {
    const file = withMarks(new Map([[midway, drawn('triangle', RED)]]));
    expect((await readPicture(file, { goal: 'f00000' })).maze.goals).toEqual([midway]);
    expect((await readPicture(file, { start: '#ff0000' })).maze.start).toBe(midway);
  });
});

/** An Exif segment that holds nothing but the orientation. */
const exif = (orientation) =>
  Buffer.from(`ffe100224578696600004d4d002a0000000800010112000300000001000${orientation}000000000000`, 'hex');

test.each([
  [1, (x, y) => [x, y]],
  [2, (x, y, w) => [w - 1 - x, y]],
  [3, (x, y, w, h) => [w - 1 - x, h - 1 - y]],
  [4, (x, y, _, h) => [x, h - 1 - y]],
  [5, (x, y) => [y, x]],
  [6, (x, y, w) => [w - 1 - y, x]],
  [7, (x, y, w, h) => [w - 1 - y, h - 1 - x]],
  [8, (x, y, _, h) => [y, h - 1 - x]],
])('a photo of orientation %d is read as it is shown', async (orientation, shownAt) => {
  const maze = sampleWalls(1, 7, 4);
  const { width, height, data } = paintMaze(maze, { pitch: 14, margin: 9 });
  const stored = paint(
    ...(orientation > 4 ? [height, width] : [width, height]),
    (x, y) => {
      const [u, v] = shownAt(Math.floor(x), Math.floor(y), width, height);
      return data.subarray(4 * (v * width + u));
    },
    1,
  );
  const file = asJpeg(stored, 90);
  const photo = Buffer.concat([file.subarray(0, 2), exif(orientation), file.subarray(2)]);
  expect(gist((await readPicture(photo)).maze)).toEqual(gist(maze));
});

test('GIF and BMP are read', async () => {
  const maze = sampleWalls(2);
  const { width, height, data } = paintMaze(maze, { pitch: 9, margin: 3, samples: 1 });
  const gif = new Uint8Array(100_000);
  const writer = new GifWriter(gif, width, height, { palette: [0, 0xffffff] });
  writer.addFrame(
    0,
    0,
    width,
    height,
    times(width * height, (at) => data[4 * at] & 1),
  );
  const abgr = data.map((_, at) => data[at ^ 3]);
  const bitmaps = [24, 32].map((bitPP) => encodeBmp({ width, height, bitPP, data: abgr }).data);
  for (const file of [gif.subarray(0, writer.end()), ...bitmaps])
    expect(gist((await readPicture(file)).maze)).toEqual(gist(maze));
});

function tilted({ width, height, data }, degrees) {
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 180));
  return paint(
    width,
    height,
    (x, y) => {
      const [dx, dy] = [x - width / 2, y - height / 2];
      const [u, v] = [width / 2 + dx * cos + dy * sin, height / 2 - dx * sin + dy * cos].map(Math.floor);
      return u < 0 || v < 0 || u >= width || v >= height ? WHITE : data.subarray(4 * (v * width + u));
    },
    2,
  );
}

test.each([0.3, 0.5, -0.5, 1.3, -4, 9])('a scan that is tilted by %d° is straightened', async (degrees) => {
  for (const [maze, pitch] of [
    [sampleWalls(5, 24, 18), 18],
    [asBlocks(sampleWalls(6, 16, 12)), 13],
  ]) {
    const opened = await readPicture(
      asJpeg(tilted(paintMaze(maze, { pitch, margin: 50, samples: 1 }), degrees), 80),
    );
    expect(gist(opened.maze)).toEqual(gist(maze));
    expect(Number(/tilted by ([\d.]+)°/.exec(opened.notices[0])?.[1])).toBeCloseTo(Math.abs(degrees), 0);
  }
});

test('a tilted picture that is no maze is said to be tilted', async () => {
  const stripes = paint(300, 300, (x, y) => (x % 30 < 3 || y % 30 < 3 ? BLACK : WHITE), 1);
  await expect(readPicture(asPng(tilted(stripes, 2)))).rejects.toThrow('tilted by 2°');
});

describe('corrections', () => {
  test('a grid opens what looks like no maze', async () => {
    const rooms = blocks('S...#... ..#..... .#...#.. ......#G');
    const file = asPng(paintMaze(rooms, { pitch: 11 }));
    expect(await textOf(file, { grid: '8x4' })).toBe(writeMaze(rooms, 'text'));

    const cells = sampleWalls(0, 6, 5);
    cells.open.fill(0);
    cells.removeWall(0, 1);
    const { maze } = await readPicture(asPng(paintMaze(cells, { pitch: 17, margin: 12 })), { grid: [6, 5] });
    expect([maze.kind, passagesOf(maze)]).toEqual(['walls', passagesOf(cells)]);
  });

  test('a grid chooses between blocks and thin walls', async () => {
    const maze = sampleWalls(1);
    const file = asPng(paintMaze(asBlocks(maze), { pitch: 8, margin: 5 }));
    expect(gist((await readPicture(file, { grid: [maze.width, maze.height] })).maze)).toEqual(gist(maze));
  });

  test('a color can be made wall, and the ends can trade places', async () => {
    const maze = blocks('####### #S....# #.###.# #.....# #.###.# #....G# #######');
    const file = asPng(tiles(maze, { ...CS50, route: CS50.floor }));
    expect(await textOf(file, { start: '#00ab1c' })).toBe(
      writeMaze(maze, 'text').replace(/[SG]/g, (end) => (end === 'S' ? 'G' : 'S')),
    );
    const { maze: flooded, parts } = await readPicture(file, { wall: '#edf0fc' });
    expect([flooded.isFloor(0), flooded.isFloor(9)]).toEqual([true, false]);
    expect(parts.map(({ name, role }) => `${name} ${role}`)).toEqual([
      '#282828 floor',
      '#ff0000 start',
      '#00ab1c goal',
      '#edf0fc wall',
    ]);
  });

  test('a line that is drawn across walls can be ignored', async () => {
    const maze = sampleWalls(2, 9, 7);
    const over = ({ u, v }) =>
      Math.abs(v - 3.06) < 0.13 && u > 0.3 && u < 8.8 && u % 1 > 0.4 && u % 1 < 0.7 ? RED : undefined;
    const file = asPng(paintMaze(maze, { pitch: 20, wall: 3, margin: 6, over, samples: 1 }));
    const opened = await readPicture(file, { ignore: '#ff0000' });
    expect([gist(opened.maze), opened.notices.length]).toEqual([gist(maze), 1]);
  });
});
