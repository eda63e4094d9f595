/*
 * A script need not keep its maze as rows of symbols, and it may make the maze as it goes. This folder finds such a maze.
 *
 *   table     a value that has something for each cell: rows, a list of cells that know their place, or keys that are cells
 *   store     one way to read one or two tables as a maze
 *   state     what a store says of one cell: a bit for each open side, or 1 for a block that is floor
 *   carving   the changes by which a store came to hold its maze
 */
import { type Cell, NONE, type Point, type Size } from '../../maze/grids/grid.ts';
import { plainPair } from '../cells/pairs.ts';
import { type HeapObject, isHeapObject, isList, type Value } from '../memory/values.ts';
import { LIMITS } from '../protocol/limits.ts';

const FEWEST_CELLS = 9;
const LONGEST_SIDE = 4096;

/** A table's first index, or the first number of its keys, counts its rows. A store may transpose that. */
export interface Table extends Size {
  readonly id: number;
  readonly name: string;
  readonly layout: 'rows' | 'placed' | 'keyed' | 'members';
  /** What each cell holds when the run has ended. */
  readonly values: readonly (Value | undefined)[];
  /** The cell that a key of an object stands for. In a table of `members`, each item of a list is a key. */
  cellAt(container: HeapObject, key: Value): Cell;
}

const isSized = ({ width, height }: Size): boolean =>
  Math.min(width, height) > 2 &&
  Math.max(width, height) <= LONGEST_SIDE &&
  width * height >= FEWEST_CELLS &&
  width * height <= LIMITS.cells;

const most = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);

export const membersOf = ({ items, entries }: HeapObject): Value[] => [...items, ...entries.keys()];

/** A pair as a place in a table. */
export function placeOf(value: Value | undefined): Point | undefined {
  const pair = plainPair(value);
  return pair && pair.first >= 0 && pair.second >= 0 ? { x: pair.second, y: pair.first } : undefined;
}

export const sizeAround = (places: readonly Point[]): Size => ({
  width: most(places.map(({ x }) => x)) + 1,
  height: most(places.map(({ y }) => y)) + 1,
});

export const cellIn = ({ width, height }: Size, place: Point | undefined): Cell =>
  place && place.x < width && place.y < height ? place.y * width + place.x : NONE;

export function tableOf(root: HeapObject, name: string): Table | undefined {
  if (!isList(root)) return root.kind === 'set' ? undefined : keyedTable(root, name);
  return isList(root.at(0)) ? rowsTable(root, name) : placedTable(root, name);
}

function rowsTable({ id, items }: HeapObject, name: string): Table | undefined {
  const rows = items.filter(isList).filter(({ size }) => size > 0);
  const size = { width: rows[0]?.size ?? 0, height: rows.length };
  if (!isSized(size) || rows.length < items.length - 1 || rows.some((row) => row.size !== size.width))
    return undefined;
  const rowOf = new Map(rows.map((row, y) => [row.id, y]));
  if (rowOf.size < rows.length) return undefined;
  return {
    ...{ id, name, ...size, layout: 'rows', values: rows.flatMap((row) => row.items) },
    cellAt(row, x) {
      const y = rowOf.get(row.id);
      return y === undefined ? NONE : cellIn(size, { x: Number(x), y });
    },
  };
}

/** A flat list of objects that fill a rectangle. Their places may be in pixels. */
function placedTable(root: HeapObject, name: string): Table | undefined {
  if (root.size < FEWEST_CELLS || !isHeapObject(root.at(0)) || !placeOf(root.at(0))) return undefined;
  const places = root.items.flatMap((item) => placeOf(item) ?? []);
  const [columns, rows] = (['x', 'y'] as const).map((axis) =>
    [...new Set(places.map((place) => place[axis]))].sort((a, b) => a - b),
  );
  const size = { width: columns.length, height: rows.length };
  if (!isSized(size) || places.length !== root.size || root.size !== size.width * size.height)
    return undefined;
  const cells = places.map(({ x, y }) => rows.indexOf(y) * size.width + columns.indexOf(x));
  const values: Value[] = [];
  for (const [at, cell] of cells.entries()) values[cell] = root.items[at];
  return {
    ...{ id: root.id, name, ...size, layout: 'placed', values: Array.from(values) },
    cellAt: ({ id }, at) => (id === root.id ? (cells[Number(at)] ?? NONE) : NONE),
  };
}

function keyedTable(root: HeapObject, name: string): Table | undefined {
  const places = placeOf(root.entries.keys().next().value)
    ? membersOf(root).flatMap((key) => placeOf(key) ?? [])
    : [];
  const size = sizeAround(places);
  if (!isSized(size) || places.length < root.size || 2 * places.length < size.width * size.height)
    return undefined;
  const values = new Array<Value | undefined>(size.width * size.height).fill(undefined);
  for (const [key, value] of root.entries) values[cellIn(size, placeOf(key))] = value;
  return {
    ...{ id: root.id, name, ...size, layout: 'keyed', values },
    cellAt: ({ id }, key) => (id === root.id ? cellIn(size, placeOf(key)) : NONE),
  };
}

/** A table that has `true` for each cell that a member of a collection names. */
export function membersTable(
  root: HeapObject,
  name: string,
  size: Size,
  placeOfMember: (member: Value) => Point | undefined,
): Table | undefined {
  if (!isSized(size)) return undefined;
  const named = new Set(membersOf(root).map((member) => cellIn(size, placeOfMember(member))));
  const values = Array.from({ length: size.width * size.height }, (_, cell) => named.has(cell) || undefined);
  return {
    ...{ id: root.id, name, ...size, layout: 'members', values },
    cellAt: ({ id }, member) => (id === root.id ? cellIn(size, placeOfMember(member)) : NONE),
  };
}
