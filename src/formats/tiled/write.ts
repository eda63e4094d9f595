import { createGrid } from '../../maze/grids/create-grid.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { Maze, SOLID } from '../../maze/maze.ts';
import { message, refuse } from '../../messages/message.ts';
import { inBlocks } from '../blocks/block-array.ts';
import { Fields } from '../json/fields.ts';
import { placeEnds } from '../place-ends.ts';
import type { Reading } from '../reading.ts';

/** Tiled cannot hold a picture inside a map, so this file goes beside it. */
export const TILESET_FILE = 'mazescope-tiles.png';
export const TILE_SIZE = 16;
const TILESET_NAME = 'mazescope';
// A map counts tiles from 1, and 0 is no tile.
const FLOOR_TILE = 1;
const WALL_TILE = 2;

export function writeTiled(original: Maze): string {
  const maze = inBlocks(original);
  const { width, height, grid } = maze;
  const square = { tilewidth: TILE_SIZE, tileheight: TILE_SIZE };
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const objects = [maze.start, ...maze.goals].map((cell, i) => {
    const name = i === 0 ? 'start' : 'goal';
    const place = {
      x: grid.column(cell) * TILE_SIZE,
      y: grid.row(cell) * TILE_SIZE,
      width: TILE_SIZE,
      height: TILE_SIZE,
    };
    return {
      id: i + 1,
      name,
      type: name,
      ...place,
      rotation: 0,
      visible: true,
      ...(i === 0 && { ellipse: true }),
    };
  });
  const tileset = {
    firstgid: FLOOR_TILE,
    name: TILESET_NAME,
    image: TILESET_FILE,
    imagewidth: 2 * TILE_SIZE,
    imageheight: TILE_SIZE,
    ...square,
    tilecount: 2,
    columns: 2,
    margin: 0,
    spacing: 0,
    tiles: [
      { id: 0, type: 'floor' },
      { id: 1, type: 'wall', properties: [{ name: 'collides', type: 'bool', value: true }] },
    ],
  };
  const map = {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    ...square,
    nextlayerid: 3,
    nextobjectid: objects.length + 1,
    tilesets: [tileset],
    layers: [
      { id: 1, name: 'maze', type: 'tilelayer', ...layer, width, height, data: [] },
      { id: 2, name: 'ends', type: 'objectgroup', ...layer, color: '#e5484d', draworder: 'index', objects },
    ],
  };
  const tiles = maze.ground.map((_, cell) =>
    maze.isFloor(cell) ? FLOOR_TILE : maze.has(cell) ? WALL_TILE : 0,
  );
  const rows = Array.from({ length: height }, (_, y) => tiles.subarray(y * width, (y + 1) * width).join());
  return `${JSON.stringify(map, null, 2).replace('"data": []', `"data": [\n${rows.join(',\n')}\n      ]`)}\n`;
}

const listOf = (given: unknown): Record<string, unknown>[] =>
  Array.isArray(given) ? given.filter(Boolean) : [];

/** A map that uses our tileset, even after editing in Tiled. In any other, nothing says which tiles are walls. */
export function readTiled(text: string): Reading {
  const file = new Fields(text);
  const [layers, tilesets] = ['layers', 'tilesets'].map((name) => file.get(name, listOf));
  const tileset = tilesets.find(({ name }) => name === TILESET_NAME);
  const { width, height, data } = layers.find(({ type }) => type === 'tilelayer') ?? {};
  const isWhole =
    typeof width === 'number' &&
    typeof height === 'number' &&
    Number.isInteger(width) &&
    width > 0 &&
    Number.isInteger(height);
  if (!tileset || !isWhole || !Array.isArray(data) || data.length !== width * height || height < 1)
    return refuse('otherTiledMap');

  const maze = new Maze(createGrid('square', width, height), 'blocks');
  data.forEach((tile, cell) => {
    // The top bits say how a tile is flipped.
    if ((tile & 0x0fffffff) !== tileset.firstgid) maze.ground[cell] = SOLID;
  });
  const objects = layers.flatMap((layer) => listOf(layer.objects));
  const cellsOf = (wanted: string): Cell[] =>
    objects
      .filter(({ name }) => name === wanted)
      .map(({ x, y }) =>
        maze.grid.cellAt(Math.round(Number(x) / TILE_SIZE), Math.round(Number(y) / TILE_SIZE)),
      )
      .filter((cell) => cell !== NONE && maze.isFloor(cell));
  const notices = placeEnds(maze, { start: cellsOf('start')[0], goals: [...new Set(cellsOf('goal'))] });
  return { maze, summary: message('readTiled', width, height), notices };
}
