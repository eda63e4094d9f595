import type { Point } from '../../maze/grids/grid.ts';
import { sidesOf } from './cells.ts';
import { placeOf } from './find-grid.ts';
import { isObject, type JsonPath } from './parse.ts';

/** How a file names a cell: by its number, by two numbers in an unknown order, or by its x and y. */
export type Name = number | [number, number] | Point;

/** A cell, and those that it has passages to. */
export type Links = readonly [cell: Name, neighbors: readonly Name[]];

export interface FoundLinks {
  readonly path: JsonPath;
  readonly links: readonly Links[];
  /** The grid's width, set where cells are known only by their position in a list of rows. */
  readonly columns?: number;
}

const NEIGHBORS = /neighbo|adj|link|connect|edge|passage/i;
const MOST_NEIGHBORS = 4;
const DEEPEST = 2;
const MOST_KEYS_SEARCHED = 50;

/** Reads a cell's name: 7, "7", "1,2", "(1, 2)", [1, 2], {"x": 2, "y": 1} or {"id": 7}. */
export function nameOf(value: unknown): Name | undefined {
  const place = placeOf(value);
  if (isObject(value)) return place ? { x: place[0], y: place[1] } : nameOf(value.id);
  const numbers = (typeof value === 'string' ? value.match(/\d+/g)?.map(Number) : [value].flat()) ?? [];
  if (numbers.length > 2 || !numbers.every((each): each is number => Number.isInteger(each)))
    return undefined;
  return numbers.length === 2 ? [numbers[0], numbers[1]] : numbers[0];
}

/** Reads a list of names. One string may hold several, as "0,0/0,2" does. */
function namesOf(list: unknown): Name[] | undefined {
  const items = typeof list === 'string' ? [list] : list;
  if (!Array.isArray(items) || items.length > MOST_NEIGHBORS) return undefined;
  const names = items
    .flatMap((item) => (typeof item === 'string' ? (item.match(/[^/;|]+/g) ?? []) : [item]))
    .map(nameOf);
  const isSet = new Set(names.map((name) => JSON.stringify(name))).size === names.length;
  return isSet && names.every((name) => name !== undefined) ? names : undefined;
}

/** A cell that tells of its walls is read by those: its neighbors may be all that it touches. */
function neighborsOf(cell: unknown): Name[] | undefined {
  if (!isObject(cell)) return namesOf(cell);
  const keys = Object.keys(cell);
  const key = keys.find((each) => NEIGHBORS.test(each));
  const names = key === undefined ? undefined : namesOf(cell[key]);
  const hasWalls = keys.some((each) => /wall/i.test(each)) || (names?.length !== 0 && sidesOf(cell));
  return hasWalls ? undefined : names;
}

/** The search for links gives up at the first item of another form, so that a large grid of another kind costs nothing. */
function linksOf<Item>(
  items: readonly Item[],
  read: (item: Item, index: number) => readonly [Name | undefined, readonly Name[] | undefined],
): Links[] | undefined {
  const links: Links[] = [];
  for (const [index, item] of items.entries()) {
    const [cell, neighbors] = read(item, index);
    if (cell === undefined || !neighbors) return undefined;
    links.push([cell, neighbors]);
  }
  return links;
}

function passageOf(item: unknown): [Name | undefined, Name[] | undefined] {
  const ends = isObject(item) ? [item.source ?? item.from, item.target ?? item.to] : item;
  const [from, to] = Array.isArray(ends) && ends.length === 2 ? ends.map(nameOf) : [];
  return [from, to === undefined ? undefined : [to]];
}

/** Yields each way in which a value can be understood as cells and their neighbors. */
function* formsOf(value: unknown, key: string): Generator<{ links: Links[] | undefined; columns?: number }> {
  if (isObject(value))
    yield { links: linksOf(Object.entries(value), ([name, cell]) => [nameOf(name), neighborsOf(cell)]) };
  if (!Array.isArray(value)) return;
  const ownName = (cell: unknown, index: number): Name =>
    (isObject(cell) ? nameOf(cell) : undefined) ?? index;
  yield { links: linksOf(value, (cell, index) => [ownName(cell, index), neighborsOf(cell)]) };
  const [first] = value;
  if (Array.isArray(first) && neighborsOf(first[0]) && value.every((row) => row?.length === first.length)) {
    const links = linksOf(value.flat(), (cell, index) => [ownName(cell, index), neighborsOf(cell)]);
    yield { links, columns: first.length };
  }
  if (NEIGHBORS.test(key)) yield { links: linksOf(value, passageOf) };
}

/** Whatever in a document may be lists of neighbors, or a list of passages. */
export function* linksIn(value: unknown, path: JsonPath = []): Generator<FoundLinks> {
  for (const { links, columns } of formsOf(value, String(path.at(-1)))) {
    if (links && links.length > 2) yield { path, links, columns };
  }
  if (!isObject(value) || path.length === DEEPEST) return;
  for (const key of Object.keys(value).slice(0, MOST_KEYS_SEARCHED))
    yield* linksIn(value[key], [...path, key]);
}
