import { type Cell, distanceBetween, type Grid, NONE, type Point } from './grids/grid.ts';

const PROBE_SPACING = 0.1;

/** Points along a line, both ends included, much closer together than cells are. */
export function pointsAlong(from: Point, to: Point): Point[] {
  const pieces = Math.max(1, Math.ceil(distanceBetween(from, to) / PROBE_SPACING));
  return Array.from({ length: pieces + 1 }, (_, i) => ({
    x: from.x + ((to.x - from.x) * i) / pieces,
    y: from.y + ((to.y - from.y) * i) / pieces,
  }));
}

/** The cells that a line crosses, in order. Each touches the one before by a side, unless the line left the grid. */
export function cellsAlong(grid: Grid, from: Point, to: Point): Cell[] {
  const cells: Cell[] = [];
  let last = NONE;
  for (const point of leapsSeam(grid, from, to) ? [from, to] : pointsAlong(from, to)) {
    const cell = grid.locate(point.x, point.y);
    if (cell !== NONE && cell !== last)
      cells.push(...(last === NONE ? [cell] : aroundCorner(grid, last, cell, point)));
    last = cell;
  }
  return cells;
}

/** A pointer that crosses a seam of a solid leaps across the flat drawing, and has been nowhere in between. */
function leapsSeam(grid: Grid, from: Point, to: Point): boolean {
  const [a, b] = [from, to].map(({ x, y }) => grid.locate(x, y));
  if (!grid.descriptor.isSpace || a === NONE || b === NONE) return false;
  return distanceBetween(grid.center(a), grid.center(b)) > 1.5 * grid.straightMoves(a, b);
}

/** The short way to a cell that is a neighbor, or that shares only a corner; of two ways, the one nearer `point`. */
function aroundCorner(grid: Grid, from: Cell, to: Cell, point: Point): Cell[] {
  const ways = [[from]];
  for (const way of ways) {
    const end = way[way.length - 1];
    if (grid.sideToward(end, to) !== NONE) return [...way.slice(1), to];
    if (way.length > 2) continue;
    const next = Array.from({ length: grid.sideCount }, (_, side) => grid.neighbor(end, side)).filter(
      (cell) => cell !== NONE,
    );
    next.sort((a, b) => distanceBetween(grid.center(a), point) - distanceBetween(grid.center(b), point));
    ways.push(...next.map((cell) => [...way, cell]));
  }
  return [to];
}
