import type { Maze } from '../../maze/maze.ts';
import { inBlocks } from '../blocks/block-array.ts';

/** Tiled cannot hold a picture inside a map, so this file goes beside it. */
export const TILESET_FILE = 'mazescope-tiles.png';
export const TILE_SIZE = 16;
// A map counts tiles from 1, and 0 is no tile.
const FLOOR_TILE = 1;
const WALL_TILE = 2;

const SQUARE = { tilewidth: TILE_SIZE, tileheight: TILE_SIZE };
const MAP = { version: '1.8', orientation: 'orthogonal', renderorder: 'right-down' };
const TILESET = {
  firstgid: FLOOR_TILE,
  name: 'mazescope',
  ...SQUARE,
  tilecount: 2,
  columns: 2,
  margin: 0,
  spacing: 0,
};
const ENDS_LAYER = { id: 2, name: 'ends', color: '#e5484d', draworder: 'index' };

type Attributes = Readonly<Record<string, string | number>>;

const sizesOf = ({ width, height, goals }: Maze): Attributes => ({
  width,
  height,
  ...SQUARE,
  nextlayerid: 3,
  nextobjectid: goals.length + 2,
});

/** The start comes first. */
const endsOf = ({ start, goals, grid }: Maze): Attributes[] =>
  [start, ...goals].map((cell, i) => ({
    id: i + 1,
    name: i === 0 ? 'start' : 'goal',
    type: i === 0 ? 'start' : 'goal',
    x: grid.column(cell) * TILE_SIZE,
    y: grid.row(cell) * TILE_SIZE,
    width: TILE_SIZE,
    height: TILE_SIZE,
  }));

function tileRowsOf(maze: Maze): string {
  const { width, height } = maze;
  const tiles = maze.ground.map((_, cell) =>
    maze.isFloor(cell) ? FLOOR_TILE : maze.has(cell) ? WALL_TILE : 0,
  );
  return Array.from({ length: height }, (_, y) => tiles.subarray(y * width, (y + 1) * width).join()).join(
    ',\n',
  );
}

export function writeTmj(original: Maze): string {
  const maze = inBlocks(original);
  const { width, height } = maze;
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const objects = endsOf(maze).map((end, i) => ({
    ...end,
    rotation: 0,
    visible: true,
    ...(i === 0 && { ellipse: true }),
  }));
  const tileset = {
    ...TILESET,
    image: TILESET_FILE,
    imagewidth: 2 * TILE_SIZE,
    imageheight: TILE_SIZE,
    tiles: [
      { id: 0, type: 'floor' },
      { id: 1, type: 'wall', properties: [{ name: 'collides', type: 'bool', value: true }] },
    ],
  };
  const layers = [
    { id: 1, name: 'maze', type: 'tilelayer', ...layer, width, height, data: [] },
    { ...ENDS_LAYER, type: 'objectgroup', ...layer, objects },
  ];
  const map = { type: 'map', ...MAP, infinite: false, ...sizesOf(maze), tilesets: [tileset], layers };
  return `${JSON.stringify(map, null, 2).replace('"data": []', `"data": [\n${tileRowsOf(maze)}\n      ]`)}\n`;
}

/** None of the values is the user's text. */
const inXml = (attributes: Attributes): string =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');

export function writeTmx(original: Maze): string {
  const maze = inBlocks(original);
  const objects = endsOf(maze).map(
    (end, i) => `<object ${inXml(end)}${i === 0 ? '><ellipse/></object>' : '/>'}`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<map ${inXml({ ...MAP, infinite: 0, ...sizesOf(maze) })}>
 <tileset ${inXml(TILESET)}>
  <image source="${TILESET_FILE}" width="${2 * TILE_SIZE}" height="${TILE_SIZE}"/>
  <tile id="0" type="floor"/>
  <tile id="1" type="wall">
   <properties><property name="collides" type="bool" value="true"/></properties>
  </tile>
 </tileset>
 <layer id="1" name="maze" width="${maze.width}" height="${maze.height}">
  <data encoding="csv">
${tileRowsOf(maze)}
</data>
 </layer>
 <objectgroup ${inXml(ENDS_LAYER)}>
  ${objects.join('\n  ')}
 </objectgroup>
</map>
`;
}
