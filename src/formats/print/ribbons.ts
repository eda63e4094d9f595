import { chain } from '../../maze/chain.ts';
import { crossingsOf } from '../../maze/crossings.ts';
import type { Cell, Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';

// Between single lines a bridge would look like a dead end. So on paper a woven maze's passages are ribbons, each with its own two edges.

/** In cells, from a ribbon's middle to its edge. */
export const HALF_RIBBON = 0.34;
const SIDES = [0, 1, 2, 3];

/** A point of a cell, so far toward one of its sides and so far clockwise along that side. */
function at({ grid }: Maze, cell: Cell, side: number, out: number, along: number): Point {
  const { x, y } = grid.center(cell);
  const [dx, dy] = [
    [along, -out],
    [out, along],
    [-along, out],
    [-out, -along],
  ][side];
  return { x: x + dx, y: y + dy };
}

const isOpenAt = (maze: Maze, cell: Cell, side: number): boolean =>
  maze.isOpen(cell, side) || maze.openings.some((gap) => gap.cell === cell && gap.side === side);

const isMouth = ({ grid }: Maze, cell: Cell, side: number): boolean =>
  (grid.tunnelSides(cell) & (1 << side)) !== 0;

export function ribbonEdges(maze: Maze): Point[][] {
  const lines: Point[][] = [];
  for (const cell of maze.cells()) {
    for (const side of SIDES) {
      const point = (out: number, along: number): Point => at(maze, cell, side, out, along);
      const isOpen = isOpenAt(maze, cell, side);
      if (!isOpen) lines.push([point(HALF_RIBBON, -HALF_RIBBON), point(HALF_RIBBON, HALF_RIBBON)]);
      if (isOpen || isMouth(maze, cell, side))
        lines.push(
          [point(HALF_RIBBON, -HALF_RIBBON), point(0.5, -HALF_RIBBON)],
          [point(0.5, HALF_RIBBON), point(HALF_RIBBON, HALF_RIBBON)],
        );
    }
  }
  return chain(lines);
}

function strip(maze: Maze, cell: Cell, side: number, from: number, to: number, depth = 0.5): Point[] {
  const corners = [
    [HALF_RIBBON, from],
    [depth, from],
    [depth, to],
    [HALF_RIBBON, to],
  ];
  return corners.map(([out, along]) => at(maze, cell, side, out, along));
}

/** The ground between the ribbons. */
export function* ribbonGaps(maze: Maze): Generator<Point[]> {
  for (const cell of maze.cells())
    for (const side of SIDES)
      yield strip(
        maze,
        cell,
        side,
        isOpenAt(maze, cell, side) || isMouth(maze, cell, side) ? HALF_RIBBON : -HALF_RIBBON,
        0.5,
      );
}

/** What a bridge casts on the ribbon under it. */
export function* bridgeShadows(maze: Maze): Generator<Point[]> {
  for (const cell of crossingsOf(maze.grid))
    for (const side of SIDES)
      if (isMouth(maze, cell, side)) yield strip(maze, cell, side, -HALF_RIBBON, HALF_RIBBON, 0.52);
}
