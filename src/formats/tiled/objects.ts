import type { Point, Size } from '../../maze/grids/grid.ts';
import { isObject, type JsonObject } from '../json/parse.ts';
import { listOf, numberOf, wordsOf } from './fields.ts';

/** An object of a map, measured in cells. */
export interface MapObject {
  /** The object's name and class. */
  readonly words: readonly string[];
  readonly middle: Point;
  /** The corners of the object's area. A point or an open line has none. */
  readonly outline: readonly Point[];
}

/** How a map's pixels turn into cells. */
export interface Projection {
  readonly isIsometric: boolean;
  /** Converts an object's position and shape. An isometric map measures those along its own axes, in tile heights. */
  fromMap(point: Point): Point;
  /** Converts offsets, turns and the pictures of tiles, which are measured as they are seen. */
  fromScreen(point: Point): Point;
  toScreen(cells: Point): Point;
}

export function projectionOf(map: JsonObject): Projection {
  const [width, height] = [map.tilewidth, map.tileheight].map(numberOf);
  const fromMap = ({ x, y }: Point): Point => ({ x: x / width, y: y / height });
  if (map.orientation !== 'isometric')
    return {
      isIsometric: false,
      fromMap,
      fromScreen: fromMap,
      toScreen: ({ x, y }) => ({ x: x * width, y: y * height }),
    };
  return {
    isIsometric: true,
    fromMap: ({ x, y }) => ({ x: x / height, y: y / height }),
    fromScreen: ({ x, y }) => ({ x: y / height + x / width, y: y / height - x / width }),
    toScreen: ({ x, y }) => ({ x: ((x - y) * width) / 2, y: ((x + y) * height) / 2 }),
  };
}

/** The four highest bits of a tile's number say how it is flipped. */
const TILE_NUMBER = 0x0fff_ffff;
const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const CIRCLE = Array.from({ length: 32 }, (_, i) =>
  [Math.cos, Math.sin].map((wave) => (1 + wave((i * Math.PI) / 16)) / 2),
);

/** Converts an object to cells. `origin` is the cell in which its layer's (0, 0) lies. */
export function objectOf(
  object: JsonObject,
  origin: Point,
  projection: Projection,
  tilesets: readonly JsonObject[],
): MapObject {
  const { fromMap, fromScreen, toScreen, isIsometric } = projection;
  const gid = numberOf(object.gid) & TILE_NUMBER;
  const tileset = tilesets.findLast(({ firstgid }) => numberOf(firstgid) <= gid);
  const tile = listOf(tileset?.tiles).find(({ id }) => numberOf(id) === gid - numberOf(tileset?.firstgid));
  const shape = gid
    ? tileShape(object, tileset, isIsometric)
    : drawnShape(object).map((point) => toScreen(fromMap(point)));

  const place = fromMap({ x: numberOf(object.x), y: numberOf(object.y) });
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((numberOf(object.rotation) * Math.PI) / 180));
  const corners = shape
    .map(({ x, y }) => fromScreen({ x: x * cos - y * sin, y: x * sin + y * cos }))
    .map(({ x, y }) => ({ x: tidy(origin.x + place.x + x), y: tidy(origin.y + place.y + y) }));
  const mean = (axis: keyof Point): number =>
    tidy(corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);
  return {
    // An object without a class has that of its tile.
    words: [wordsOf(object.name), wordsOf(object.type, object.class) || wordsOf(tile?.type, tile?.class)],
    middle: { x: mean('x'), y: mean('y') },
    outline: object.polyline ? [] : corners,
  };
}

/** A quarter turn must not leave a corner a hair short of a cell's edge. */
const tidy = (cells: number): number => Math.round(cells * 1e6) / 1e6;

/** A tile hangs from the point that its tileset names. */
function tileShape(object: JsonObject, tileset: JsonObject | undefined, isIsometric: boolean): Point[] {
  const named = wordsOf(tileset?.objectalignment).replace('unspecified', '');
  const alignment = named || (isIsometric ? 'bottom' : 'bottomleft');
  const share = (before: string, after: string): number =>
    alignment.includes(before) ? 0 : alignment.includes(after) ? 1 : 0.5;
  const [width, height] = [object.width ?? tileset?.tilewidth, object.height ?? tileset?.tileheight].map(
    numberOf,
  );
  return SQUARE.map(([x, y]) => ({
    x: (x - share('left', 'right')) * width,
    y: (y - share('top', 'bottom')) * height,
  }));
}

function drawnShape(object: JsonObject): Point[] {
  const points = listOf(object.polygon ?? object.polyline);
  // A .tmx file has the points as text.
  const written = isObject(points[0]) ? wordsOf(points[0].points).match(/\S+/g) : null;
  const pairs = written?.map((pair) => pair.split(',')) ?? points.map(({ x, y }) => [x, y]);
  if (pairs.length > 0) return pairs.map(([x, y]) => ({ x: numberOf(x), y: numberOf(y) }));
  const [width, height] = [object.width, object.height].map(numberOf);
  return (object.ellipse ? CIRCLE : SQUARE).map(([x, y]) => ({ x: x * width, y: y * height }));
}

/** Sets the value of every cell whose middle is inside the outline. */
export function fillOutline(
  { width, height }: Size,
  values: Uint8Array | Int32Array,
  value: number,
  outline: readonly Point[],
): void {
  const top = outline.reduce((least, { y }) => Math.min(least, y), height);
  const bottom = outline.reduce((most, { y }) => Math.max(most, y), 0);
  for (let row = Math.max(0, Math.round(top)); row < Math.min(height, Math.round(bottom)); row++) {
    const y = row + 0.5;
    const crossings = outline
      .flatMap((from, i) => {
        const to = outline[(i + 1) % outline.length];
        return from.y < y === to.y < y ? [] : from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
      })
      .map((x) => row * width + Math.min(width, Math.max(0, Math.round(x))))
      .sort((a, b) => a - b);
    for (let i = 1; i < crossings.length; i += 2) values.fill(value, crossings[i - 1], crossings[i]);
  }
}
