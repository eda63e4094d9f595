import { createGrid } from '../../maze/grids/create-grid.ts';
import { refuse } from '../../messages/message.ts';
import { isObject, type JsonObject, type JsonPath } from './parse.ts';

/** A row is a list of cells, or a string of them. */
export type Row = string | readonly unknown[];

export interface FoundGrid {
  readonly path: JsonPath;
  readonly rows: readonly Row[];
  /** True if each row is an item of its own in the file, and so has a line of its own. */
  readonly hasRowItems: boolean;
}

const MOST_VALUES_SEARCHED = 2000;
const NO_MAZE = /solution|answer|path|route|visited|explored|dist|cost|weight|colou?r/i;

export const WIDTH = /^(?:w|width|(?:n|num)_?col\w*|cols|columns|size)$/i;

export const HEIGHT = /^(?:h|height|(?:n|num)_?rows|rows|size)$/i;

export const numberAt = (object: JsonObject, keys: RegExp): number | undefined =>
  Object.entries(object).find(
    (entry): entry is [string, number] => keys.test(entry[0]) && Number.isInteger(entry[1]),
  )?.[1];

export function placeOf(cell: unknown): [x: number, y: number] | undefined {
  if (!isObject(cell)) return undefined;
  const [x, y] = [numberAt(cell, /^(?:x|c|col|column|j)$/i), numberAt(cell, /^(?:y|r|row|i)$/i)];
  return x !== undefined && y !== undefined ? [x, y] : undefined;
}

/** A cell is a value, a word, an object, or a list of sides. A longer string or list is a row itself. */
const isCell = (cell: unknown): boolean =>
  typeof cell === 'string'
    ? cell.length <= 3 || /^[a-z_]+$/i.test(cell)
    : !Array.isArray(cell) || (cell.length <= 4 && cell.every((side) => typeof side !== 'object'));

/** A row as it is, or the one that an object holds. */
function rowOf(item: unknown): Row | undefined {
  const isRow = (value: unknown): value is Row =>
    typeof value === 'string' || (Array.isArray(value) && value.every(isCell));
  if (!isObject(item)) return isRow(item) ? item : undefined;
  const fields = Object.entries(item).filter(([key]) => !/name|title|id$|wall/i.test(key));
  const rows = fields.map(([, value]) => value).filter(isRow);
  return (
    rows.find(Array.isArray) ??
    rows.find((row) => !/^\p{L}{3,}$|\p{L}{3} /u.test(String(row)) || /(.)\1\1/.test(String(row)))
  );
}

/** Cells that say where they are may come in any order, but must fill their rectangle. */
function placed(cells: readonly unknown[]): Row[] | undefined {
  const places = cells.map(placeOf).filter((place) => place !== undefined);
  if (places.length < Math.max(4, cells.length) || Object.keys(cells[0] as JsonObject).length < 3)
    return undefined;
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((most) => places.reduce((so, place) => most(so, place[axis]), places[0][axis])),
  );
  const { width, height } = createGrid('square', right - left + 1, bottom - top + 1);
  const rows = Array.from({ length: height }, (): unknown[] => []);
  for (const [i, [x, y]] of places.entries()) rows[y - top][x - left] = cells[i];
  const missing = width * height - rows.reduce((sum, row) => sum + Object.keys(row).length, 0);
  if (missing > cells.length / 4) return undefined;
  return missing > 0 ? refuse('cellsMissing', missing, width, height) : rows;
}

/** A data frame saves each row as an object, under the numbers of its columns. */
function withoutColumnKeys(item: unknown): unknown {
  const isRecord = isObject(item) && '1' in item && Object.keys(item).every((key) => /^\d+$/.test(key));
  return isRecord ? Object.values(item) : item;
}

function gridAt(value: unknown, path: JsonPath, parent: unknown): FoundGrid | undefined {
  const found = (rows: readonly Row[] | undefined, hasRowItems = false): FoundGrid | undefined =>
    rows && { path, rows, hasRowItems };
  if (typeof value === 'string')
    return /[\r\n]/.test(value.trim()) ? found(value.split(/\r\n?|\n/)) : undefined;
  const isNumbered = isObject(value) && Object.keys(value).every((key) => /\d$/.test(key));
  const items = isNumbered ? Object.values(value) : Array.isArray(value) ? value.map(withoutColumnKeys) : [];
  if (items.length === 0) return undefined;

  const width = isObject(parent) ? numberAt(parent, WIDTH) : undefined;
  const isFlat = width !== undefined && width > 1 && items.length > width && items.length % width === 0;
  if (placeOf(items[0])) return found(placed(items));
  if (
    isFlat &&
    items.every((item) => isCell(item) && !Array.isArray(item) && !(isObject(item) && rowOf(item)))
  )
    return found(
      Array.from({ length: items.length / width }, (_, y) => items.slice(y * width, (y + 1) * width)),
    );

  if (!items.every((item) => rowOf(item) !== undefined)) return undefined;
  const rows = items.map((item) => rowOf(item) ?? '');
  if (placeOf(rows[0][0])) return found(placed(rows.flat()));
  // Pairs of numbers inside a document are places.
  const isGrid =
    path.length === 0 ||
    (rows.length > 1 && rows.some((row) => row.length > 2 || typeof row[0] !== 'number'));
  return isGrid && rows.some((row) => row.length > 0) ? found(rows, true) : undefined;
}

/** Whatever a document holds that has rows and columns: the likeliest maze first. */
export function gridsIn(root: unknown): FoundGrid[] {
  const grids: FoundGrid[] = [];
  const queue = [{ value: root, path: [] as JsonPath, parent: undefined as unknown }];
  for (const { value, path, parent } of queue) {
    const grid = gridAt(value, path, parent);
    if (grid) grids.push(grid);
    else if (typeof value === 'object' && value !== null) {
      const room = MOST_VALUES_SEARCHED - queue.length;
      const entries = Array.isArray(value) ? [...value.slice(0, 50).entries()] : Object.entries(value);
      for (const [key, inner] of entries.slice(0, room))
        queue.push({ value: inner, path: [...path, key], parent: value });
    }
  }
  const cellsOf = ({ rows }: FoundGrid): number => rows.reduce((sum, row) => sum + row.length, 0);
  const isAside = ({ path }: FoundGrid): number => Number(NO_MAZE.test(path.join()));
  return grids.sort((a, b) => isAside(a) - isAside(b) || cellsOf(b) - cellsOf(a));
}
