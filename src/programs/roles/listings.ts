import type { Point } from '../../maze/grids/grid.ts';
import type { Axes } from '../cells/axes.ts';
import { plainPair } from '../cells/pairs.ts';
import { isHeapObject, isList, type Value } from '../memory/values.ts';

export const MOST_ROUTES = 500;
const MOST_PARTS = 6;

/** What may be a route, as the program spells it: the cells in turn, or the offset of each move. */
export interface Listing {
  readonly of: 'cells' | 'moves';
  readonly points: readonly Point[];
}

const HEADINGS = new Map<string, Point>(
  (
    [
      ['u n up north ↑ ^', 0, -1],
      ['d s down south ↓ v', 0, 1],
      ['l w left west ← <', -1, 0],
      ['r e right east → >', 1, 0],
    ] as const
  ).flatMap(([words, x, y]) => words.split(' ').map((word) => [word, { x, y }])),
);

export const keyOfPoint = ({ x, y }: Point): string => `${x},${y}`;
export const isAt = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** Reads words as moves; returns undefined unless there are several, and all of them are directions. */
export function movesOf(words: readonly string[]): Listing | undefined {
  const points = words.map((word) => HEADINGS.get(word.toLowerCase()));
  return points.length > 1 && points.every((point) => point !== undefined)
    ? { of: 'moves', points }
    : undefined;
}

/** The routes in a value, or in one part of it, which then has its key as a label. */
export interface Part {
  readonly label: string;
  readonly listings: readonly Listing[];
}

/** A value may be a route, or hold one among its parts, as (route, cost) and { path, visited } do. */
export function partsOf(value: Value, axes: Axes): Part[] {
  const listings = listingsIn(value, axes);
  if (listings.length > 0) return [{ label: '', listings }];
  if (!isHeapObject(value) || value.size > MOST_PARTS) return [];
  return [...value.items.map((item) => ['', item] as const), ...value.entries]
    .map(([key, part]) => ({ label: typeof key === 'string' ? key : '', listings: listingsIn(part, axes) }))
    .filter((part) => part.listings.length > 0);
}

/** The one route that a value may be, or the routes that it lists. */
function listingsIn(value: Value, axes: Axes): Listing[] {
  const single = listingOf(value, axes);
  if (single) return [single];
  // A tuple, such as (route, visited), holds different things.
  if (!isList(value) || value.type === 'tuple') return [];
  return everyOf(value.items.slice(0, MOST_ROUTES), (item) => listingOf(item, axes)) ?? [];
}

function listingOf(value: Value, axes: Axes): Listing | undefined {
  if (typeof value === 'string')
    return movesOf(/[\s,-]/.test(value) ? value.split(/\s*->\s*|[\s,-]+/).filter(Boolean) : [...value]);
  if (!isHeapObject(value) || value.size === 0 || !['list', 'set'].includes(value.kind)) return undefined;
  const items = value.kind === 'set' ? [...value.entries.keys()] : value.items;
  if (typeof items[0] === 'string' && !plainPair(items[0]))
    return items.every((item) => typeof item === 'string') ? movesOf(items) : undefined;
  // A list of paths is no route through their ends.
  const isPath = (item: Value): boolean =>
    isList(item) &&
    item.type !== 'tuple' &&
    plainPair(item.items[0]) !== undefined &&
    !item.items.some((part) => typeof part === 'string' && !plainPair(part));
  const points = everyOf(items, (item) => (isPath(item) ? undefined : axes.pointOf(item)));
  return points && cellsOrMoves(points);
}

/** No route of three cells stays one move from the origin, so such a list is of offsets. */
export function cellsOrMoves(points: readonly Point[]): Listing {
  const areOffsets = points.length > 2 && points.every(({ x, y }) => Math.abs(x) + Math.abs(y) === 1);
  return { of: areOffsets ? 'moves' : 'cells', points };
}

/** Maps all the items, or gives up at the first that has no result. */
function everyOf<Result>(
  items: readonly Value[],
  map: (item: Value) => Result | undefined,
): Result[] | undefined {
  const results: Result[] = [];
  for (const item of items) {
    const result = map(item);
    if (result === undefined) return undefined;
    results.push(result);
  }
  return results;
}
