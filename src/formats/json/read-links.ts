import { createGrid, MAX_CELLS } from '../../maze/grids/create-grid.ts';
import { type Cell, NONE, type Point, type Size } from '../../maze/grids/grid.ts';
import { Maze } from '../../maze/maze.ts';
import { message } from '../../messages/message.ts';
import { placeEnds } from '../common/place-ends.ts';
import { type Axes, type Hints, noticesAmong, type Reading } from '../common/reading.ts';
import { type FoundGrid, HEIGHT, numberAt, WIDTH } from './find-grid.ts';
import { type FoundLinks, linksIn, type Name, nameOf } from './links.ts';
import { isObject, type JsonObject } from './parse.ts';

/** A way to put a file's cells on a grid. */
interface Layout {
  readonly maze: Maze;
  cellOf(name: Name | undefined): Cell;
}

/**
 * Reads JSON in which each cell lists the cells that it is joined to. Returns undefined for other JSON, or if
 * one of `grids` is the maze.
 */
export function readLinks(root: unknown, grids: readonly FoundGrid[], hints: Hints): Reading | undefined {
  for (const found of linksIn(root)) {
    const isRival = ({ path, rows }: FoundGrid): boolean =>
      found.path.some((step, i) => i < path.length && step !== path[i]) &&
      rows.length > 2 &&
      rows[0].length > 2 &&
      rows.length * rows[0].length >= found.links.length;
    const reading = grids.some(isRival) ? undefined : readingOf(found, fieldsAround(root), hints);
    if (reading) return reading;
  }
  return undefined;
}

/** The size and the ends may stand at the top, or in an object there. */
const fieldsAround = (root: unknown): JsonObject =>
  isObject(root) ? Object.assign({}, ...Object.values(root).slice(0, 50).filter(isObject), root) : {};

function readingOf(found: FoundLinks, fields: JsonObject, hints: Hints): Reading | undefined {
  const stated = { width: numberAt(fields, WIDTH), height: numberAt(fields, HEIGHT) };
  const hasPairs = found.links.some(([, neighbors]) => Array.isArray(neighbors[0]));
  const orders: readonly Axes[] = hasPairs ? ['row-column', 'xy'] : ['row-column'];
  const layouts = orders.flatMap((axes) => {
    const layout = layoutOf(found, axes, stated.width);
    return layout ? [{ ...layout, axes }] : [];
  });
  const isAsStated = ({ width, height }: Size): boolean => width === stated.width && height === stated.height;
  const fitting = layouts.filter(({ maze }) => isAsStated(maze));
  const open = fitting.length > 0 ? fitting : layouts;
  const chosen = layouts.find(({ axes }) => axes === hints.axes) ?? open[0];
  if (!chosen) return undefined;

  const { maze, cellOf, axes } = chosen;
  const endsAt = (keys: RegExp): Cell[] =>
    Object.entries(fields)
      .filter(([key]) => keys.test(key))
      .flatMap(([key, value]) => (/s$/.test(key) && Array.isArray(value) ? value : [value]))
      .map(nameOf)
      .filter((name) => !hasPairs || typeof name !== 'number')
      .map(cellOf)
      .filter((cell) => cell !== NONE);
  const marks = {
    start: endsAt(/^(?:start|entrance|entry|source)/i)[0],
    goals: [...new Set(endsAt(/^(?:goal|end|exit|finish|target)/i))],
  };
  const isAssumed = open.length > 1 || hints.axes === axes;
  return {
    maze,
    summary: message('readNeighbors', maze.width, maze.height),
    notices: noticesAmong(isAssumed && message('axesAssumed', axes), ...placeEnds(maze, marks)),
    alternatives: isAssumed
      ? layouts.filter((each) => each !== chosen).map((each) => ({ ...hints, axes: each.axes }))
      : [],
  };
}

/** Lays linked cells on a grid; returns undefined unless every passage joins two cells that lie side by side. */
function layoutOf(
  { links, columns }: FoundLinks,
  axes: Axes,
  statedWidth: number | undefined,
): Layout | undefined {
  const names = links.flatMap(([cell, neighbors]) => [cell, ...neighbors]);
  const least = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.min(a, b), Infinity);
  const most = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);
  const first = names.includes(0) ? 0 : 1;
  // The numbers of two cells, one above the other, differ by the width.
  const steps = links.flatMap(([cell, neighbors]) =>
    neighbors.map((next) =>
      typeof cell === 'number' && typeof next === 'number' ? Math.abs(cell - next) : 0,
    ),
  );
  const rowLength = columns ?? (most(steps) > 1 ? most(steps) : (statedWidth ?? links.length));
  const pointOf = (name: Name): Point => {
    if (typeof name === 'number')
      return { x: (name - first) % rowLength, y: Math.floor((name - first) / rowLength) };
    if (!Array.isArray(name)) return name;
    return axes === 'xy' ? { x: name[0], y: name[1] } : { x: name[1], y: name[0] };
  };
  const points = names.map(pointOf);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [least(xs), least(ys)];
  const [width, height] = [most(xs) - left + 1, most(ys) - top + 1];
  const passages = names.length - links.length;
  if (width * height < 4 || width * height > Math.min(4 * passages, 2 * MAX_CELLS)) return undefined;
  const isBeside = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
  if (!links.every(([cell, neighbors]) => neighbors.every((next) => isBeside(pointOf(cell), pointOf(next)))))
    return undefined;

  const maze = new Maze(createGrid('square', width, height));
  const cellOf = (name: Name | undefined): Cell =>
    name === undefined ? NONE : maze.grid.cellAt(pointOf(name).x - left, pointOf(name).y - top);
  for (const [cell, neighbors] of links)
    for (const next of neighbors) maze.removeWall(cellOf(cell), cellOf(next));
  return { maze, cellOf };
}
