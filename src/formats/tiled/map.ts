import { createGrid, MAX_CELLS } from '../../maze/grids/create-grid.ts';
import { type Cell, type Grid, NONE, type Point } from '../../maze/grids/grid.ts';
import { quote, refuse } from '../../messages/message.ts';
import { isObject, type JsonObject } from '../json/parse.ts';
import { listOf, numberOf, wordsOf } from './fields.ts';
import { tilesOf } from './layer-data.ts';
import { type MapObject, objectOf, projectionOf } from './objects.ts';

/** A Tiled map without its groups, chunks and pixels: everything in it is in cells. */
export interface TiledMap {
  readonly grid: Grid;
  /** The layers, from the bottom up. */
  readonly layers: readonly Layer[];
  /** What the map's own tilesets say of their tiles: their classes, and the properties that are true. */
  readonly tileWords: ReadonlyMap<number, string>;
}

export interface Layer {
  readonly name: string;
  /** The names of the groups that the layer is in. */
  readonly groups: string;
  readonly isVisible: boolean;
  /** Each cell's tile, or 0. A layer of objects has no tiles. */
  readonly tiles?: Uint32Array;
  readonly objects: readonly MapObject[];
  /** How far the layer is drawn from where its tiles and objects say they are. */
  readonly offset: Point;
}

/** A layer as the file has it, with what it inherits from its groups. */
interface Nested {
  readonly fields: JsonObject;
  readonly groups: string;
  readonly isVisible: boolean;
  readonly offset: Point;
}

const MOST_TILES = 8 * MAX_CELLS;

const piecesOf = ({ fields }: Nested): JsonObject[] => (fields.chunks ? listOf(fields.chunks) : [fields]);

export const isTiledMap = (root: unknown): root is JsonObject =>
  isObject(root) && 'tilewidth' in root && Array.isArray(root.layers);

export function flatten(map: JsonObject): TiledMap {
  if (map.orientation === 'hexagonal' || map.orientation === 'staggered')
    refuse('tiledNotSquare', map.orientation);
  const nested = layersIn({ fields: map, groups: '', isVisible: true, offset: { x: 0, y: 0 } });
  const tiled = nested.filter(({ fields }) => fields.type === 'tilelayer');
  const isInfinite = tiled.some(({ fields }) => fields.chunks);
  const pieces = tiled.flatMap(piecesOf);
  const [left, right] = spanOf(pieces, 'x', 'width');
  const [top, bottom] = spanOf(pieces, 'y', 'height');
  if (!(right > left && bottom > top && Number.isInteger(left + right + top + bottom))) refuse('noTileLayer');
  const canvas = createGrid('square', right - left, bottom - top);
  const areas = pieces.reduce((sum, { width, height }) => sum + numberOf(width) * numberOf(height), 0);
  if (Math.max(areas, tiled.length * canvas.cellCount) > MOST_TILES) refuse('tooManyTiles', MOST_TILES);

  const painted = new Map(tiled.map((layer) => [layer, paint(layer, canvas, { x: left, y: top })]));
  // An infinite map is stored in chunks, which reach past what was drawn.
  const [from, to] = isInfinite ? drawnPart([...painted.values()], canvas) : [0, canvas.cellCount - 1];
  const grid = createGrid(
    'square',
    canvas.column(to) - canvas.column(from) + 1,
    canvas.row(to) - canvas.row(from) + 1,
  );
  const cropped = (tiles: Uint32Array): Uint32Array =>
    new Uint32Array(grid.cellCount).map(
      (_, cell) => tiles[from + grid.row(cell) * canvas.width + grid.column(cell)],
    );
  const projection = projectionOf(map);
  const tilesets = listOf(map.tilesets);
  const origin = { x: -left - canvas.column(from), y: -top - canvas.row(from) };

  const layers = nested.map((layer, i): Layer => {
    const { fields, groups, isVisible, offset } = layer;
    const [name, tiles] = [wordsOf(fields.name).trim(), painted.get(layer)];
    const isShared = nested.some((other) => other !== layer && wordsOf(other.fields.name).trim() === name);
    return {
      name: name === '' || isShared ? `${name || 'layer'}-${i + 1}` : name,
      groups,
      isVisible,
      tiles: tiles && (isInfinite ? cropped(tiles) : tiles),
      objects: listOf(fields.objects).map((object) => objectOf(object, origin, projection, tilesets)),
      offset: projection.fromScreen(offset),
    };
  });
  return { grid, layers, tileWords: tileWordsOf(tilesets) };
}

/** Moves a layer to where it is drawn, as seen from another offset. What then lies off the map is cut. */
export function aligned(layer: Layer, origin: Point, grid: Grid): Layer {
  const [right, down] = [layer.offset.x - origin.x, layer.offset.y - origin.y];
  if (!right && !down) return layer;
  const moved = ({ x, y }: Point): Point => ({ x: x + right, y: y + down });
  // An offset of half a tile is for looks, and moves nothing.
  const [columns, rows] = [right, down].map((cells) => Math.sign(cells) * Math.ceil(Math.abs(cells) - 0.5));
  return {
    ...layer,
    offset: origin,
    tiles: layer.tiles?.map(
      (_, cell, tiles) => tiles[grid.cellAt(grid.column(cell) - columns, grid.row(cell) - rows)] ?? 0,
    ),
    objects: layer.objects.map(({ words, middle, outline }) => ({
      words,
      middle: moved(middle),
      outline: outline.map(moved),
    })),
  };
}

const MOST_LAYERS = 200;

function layersIn(parent: Nested): Nested[] {
  const layers = listOf(parent.fields.layers).flatMap((fields) => {
    const layer = {
      fields,
      groups: wordsOf(parent.groups, parent.fields.type === 'group' && parent.fields.name),
      isVisible: parent.isVisible && fields.visible !== false && fields.visible !== '0',
      offset: {
        x: parent.offset.x + numberOf(fields.offsetx),
        y: parent.offset.y + numberOf(fields.offsety),
      },
    };
    return fields.type === 'group' ? layersIn(layer) : fields.type === 'imagelayer' ? [] : [layer];
  });
  return layers.length > MOST_LAYERS ? refuse('tooManyLayers', MOST_LAYERS) : layers;
}

function spanOf(pieces: readonly JsonObject[], axis: 'x' | 'y', length: 'width' | 'height'): number[] {
  return pieces.reduce<number[]>(
    ([from, to], piece) => [
      Math.min(from, numberOf(piece[axis])),
      Math.max(to, numberOf(piece[axis]) + numberOf(piece[length])),
    ],
    [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY],
  );
}

function paint(layer: Nested, canvas: Grid, corner: Point): Uint32Array {
  const all = new Uint32Array(canvas.cellCount);
  for (const piece of piecesOf(layer)) {
    const [x, y, width, height] = [piece.x, piece.y, piece.width, piece.height].map(numberOf);
    const isWhole = [x, y, width, height].every(Number.isInteger) && width > 0 && height > 0;
    const tiles =
      (isWhole && tilesOf(piece.data, layer.fields, width * height)) ||
      refuse('damagedLayer', quote(wordsOf(layer.fields.name)), width, height);
    for (let row = 0; row < height; row++)
      all.set(
        tiles.subarray(row * width, (row + 1) * width),
        canvas.cellAt(x - corner.x, y - corner.y + row),
      );
  }
  return all;
}

/** The top left and the bottom right corner of all that has tiles. */
function drawnPart(layers: readonly Uint32Array[], canvas: Grid): [Cell, Cell] {
  let [left, top, right, bottom] = [canvas.width, canvas.height, NONE, NONE];
  for (let cell = 0; cell < canvas.cellCount; cell++) {
    if (!layers.some((tiles) => tiles[cell] !== 0)) continue;
    [left, right] = [Math.min(left, canvas.column(cell)), Math.max(right, canvas.column(cell))];
    [top, bottom] = [Math.min(top, canvas.row(cell)), canvas.row(cell)];
  }
  return right === NONE ? refuse('noTileLayer') : [canvas.cellAt(left, top), canvas.cellAt(right, bottom)];
}

function tileWordsOf(tilesets: readonly JsonObject[]): Map<number, string> {
  const described = tilesets.flatMap(({ firstgid, tiles, name }) => {
    const entries = listOf(tiles).map((tile): [number, string] => {
      const flags = listOf(tile.properties).filter(({ value }) => value === true || value === 'true');
      const hasShape = tile.objectgroup ?? tile.layers;
      return [
        numberOf(tile.id),
        wordsOf(tile.type, tile.class, ...flags.map((flag) => flag.name), hasShape && 'collides'),
      ];
    });
    // Our own tileset keeps its meaning even where a program has dropped the classes.
    const known = name === 'mazescope' ? [...['floor', 'wall'].entries()] : [];
    return [...entries, ...known].map(([id, words]) => [numberOf(firstgid) + id, words] as const);
  });
  return new Map(described);
}
