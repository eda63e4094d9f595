import type { Maze } from '../../maze/maze.ts';
import { type Box, boxAround, type Level, levelOf } from '../blocks/level.ts';
import type { ExportOptions } from '../common/export-options.ts';
import { runs } from '../print/wall-lines.ts';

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
const COLORS = { ends: '#e5484d', rooms: '#2f9e6e', doors: '#f59b0b', costs: '#9c7b45' };

type Attributes = Readonly<Record<string, string | number>>;

interface ObjectLayer {
  readonly layer: Attributes;
  readonly objects: readonly { readonly object: Attributes; readonly cost?: number }[];
}

/** The ends, with the start first; then the rooms, the doors and the costly ground, if there are any. */
function objectLayersOf({ blocks, rooms, doors }: Level): ObjectLayer[] {
  const { grid, width, height, start, goals, costs } = blocks;
  const named = (type: string, boxes: readonly Box[]) => boxes.map((box) => ({ type, box, cost: undefined }));
  const tileOf = (cell: number): Box => ({ ...grid.coordinates(cell), width: 1, height: 1 });
  const costly = [...new Set(costs)]
    .sort()
    .filter((cost) => cost > 1)
    .flatMap((cost) =>
      Array.from({ length: height }, (_, y) =>
        Array.from(
          runs(width, (x) => blocks.isFloor(y * width + x) && blocks.costOf(y * width + x) === cost),
          ([x, end]) => ({ type: 'cost', box: { x, y, width: end - x, height: 1 }, cost }),
        ),
      ).flat(),
    );
  const all = {
    ends: [...named('start', [tileOf(start)]), ...named('goal', goals.map(tileOf))],
    rooms: named('room', rooms.map(boxAround)),
    doors: named('door', doors),
    costs: costly,
  };
  let id = 0;
  return Object.entries(all)
    .filter(([, objects]) => objects.length > 0)
    .map(([name, objects], i) => ({
      layer: { id: i + 2, name, color: COLORS[name as keyof typeof COLORS], draworder: 'index' },
      objects: objects.map(({ type, box, cost }) => {
        const pixels = Object.fromEntries(
          Object.entries(box).map(([key, tiles]) => [key, tiles * TILE_SIZE]),
        );
        return { object: { id: ++id, name: cost ? `${type} ${cost}` : type, type, ...pixels }, cost };
      }),
    }));
}

const sizesOf = ({ width, height }: Maze, layers: readonly ObjectLayer[]): Attributes => ({
  width,
  height,
  ...SQUARE,
  nextlayerid: layers.length + 2,
  nextobjectid: layers.reduce((count, { objects }) => count + objects.length, 1),
});

function tileRowsOf(maze: Maze): string {
  const { width, height } = maze;
  const tiles = maze.ground.map((_, cell) =>
    maze.isFloor(cell) ? FLOOR_TILE : maze.has(cell) ? WALL_TILE : 0,
  );
  return Array.from({ length: height }, (_, y) => tiles.subarray(y * width, (y + 1) * width).join()).join(
    ',\n',
  );
}

export function writeTmj(original: Maze, { corridor }: ExportOptions): string {
  const level = levelOf(original, corridor);
  const [maze, objectLayers] = [level.blocks, objectLayersOf(level)];
  const { width, height } = maze;
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const groups = objectLayers.map((group) => ({
    ...group.layer,
    type: 'objectgroup',
    ...layer,
    objects: group.objects.map(({ object, cost }) => ({
      ...object,
      rotation: 0,
      visible: true,
      ...(object.type === 'start' && { ellipse: true }),
      ...(cost && { properties: [{ name: 'cost', type: 'int', value: cost }] }),
    })),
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
  const layers = [{ id: 1, name: 'maze', type: 'tilelayer', ...layer, width, height, data: [] }, ...groups];
  const map = {
    type: 'map',
    ...MAP,
    infinite: false,
    ...sizesOf(maze, objectLayers),
    tilesets: [tileset],
    layers,
  };
  return `${JSON.stringify(map, null, 2).replace('"data": []', `"data": [\n${tileRowsOf(maze)}\n      ]`)}\n`;
}

/** Writes attributes without escaping, which is safe because none of the values is the user's text. */
const inXml = (attributes: Attributes): string =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');

export function writeTmx(original: Maze, { corridor }: ExportOptions): string {
  const level = levelOf(original, corridor);
  const [maze, objectLayers] = [level.blocks, objectLayersOf(level)];
  const groups = objectLayers.map(({ layer, objects }) => {
    const lines = objects.map(({ object, cost }) => {
      const inside = cost
        ? `<properties><property name="cost" type="int" value="${cost}"/></properties>`
        : object.type === 'start' && '<ellipse/>';
      return `  <object ${inXml(object)}${inside ? `>${inside}</object>` : '/>'}\n`;
    });
    return ` <objectgroup ${inXml(layer)}>\n${lines.join('')} </objectgroup>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<map ${inXml({ ...MAP, infinite: 0, ...sizesOf(maze, objectLayers) })}>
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
${groups.join('')}</map>
`;
}
