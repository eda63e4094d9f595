import { crossingOn } from '../../maze/crossings.ts';
import { type Cell, distanceBetween, type Grid, NONE, type Point } from '../../maze/grids/grid.ts';
import { DOWNSTAIRS, UPSTAIRS } from '../../maze/grids/sheets.ts';
import type { Maze } from '../../maze/maze.ts';

export interface Side {
  readonly cell: Cell;
  readonly side: number;
}

const isSamePoint = (a: Point, b: Point): boolean => distanceBetween(a, b) < 1e-6;

function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => measure(a) - measure(b))[0];
}

export function endsOf(grid: Grid, { cell, side }: Side): [Point, Point] {
  const line = grid.sideLine(cell, side);
  return [line[0], line[line.length - 1]];
}

export function nearestCorner(grid: Grid, point: Point): Point | undefined {
  const cell = grid.locate(point.x, point.y);
  const corners = cell === NONE ? [] : grid.sides(cell).map((side) => grid.sideLine(cell, side)[0]);
  return least(corners, (corner) => distanceBetween(corner, point));
}

export function distanceToSide(grid: Grid, { cell, side }: Side, point: Point): number {
  const line = grid.sideLine(cell, side);
  const toPieces = line.slice(1).map((b, i) => {
    const a = line[i];
    const along =
      ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distanceBetween(a, b) ** 2;
    const share = Math.min(1, Math.max(0, along));
    return distanceBetween(point, { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
  });
  return Math.min(...toPieces);
}

/** The side nearest to a point, unless that is the maze's border or part of a crossing, which are no walls to draw. */
export function nearestWall(maze: Maze, point: Point): Side | undefined {
  const { grid } = maze;
  const cell = grid.locate(point.x, point.y);
  if (!maze.has(cell)) return undefined;
  const stairs = grid.stairs
    ? [UPSTAIRS, DOWNSTAIRS].filter((each) => grid.neighbor(cell, each) !== NONE)
    : [];
  const side = least([...grid.sides(cell), ...stairs], (each) =>
    distanceToSide(grid, { cell, side: each }, point),
  );
  const next = side === undefined ? NONE : maze.neighbor(cell, side);
  return side === undefined || next === NONE || crossingOn(grid, cell, next) !== NONE
    ? undefined
    : { cell, side };
}

/** The fewest sides that lead from one corner to another, among those of a cell and its neighbors. */
export function sidesBetween(grid: Grid, near: Cell, from: Point, to: Point): Side[] {
  const cells = [near, ...grid.sides(near).map((side) => grid.neighbor(near, side))].filter(
    (cell) => cell !== NONE,
  );
  const sides = cells.flatMap((cell) =>
    grid.sides(cell).map((side) => ({ side: { cell, side }, ends: endsOf(grid, { cell, side }) })),
  );
  const reached = [{ corner: from, way: [] as Side[] }];
  for (const { corner, way } of reached) {
    if (isSamePoint(corner, to)) return way;
    for (const { side, ends } of sides) {
      const next = isSamePoint(ends[0], corner)
        ? ends[1]
        : isSamePoint(ends[1], corner)
          ? ends[0]
          : undefined;
      if (next && !reached.some((each) => isSamePoint(each.corner, next)))
        reached.push({ corner: next, way: [...way, side] });
    }
  }
  return [];
}
