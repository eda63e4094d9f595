import { type Cell, type Grid, NONE } from './grids/grid.ts';
import type { Maze } from './maze.ts';

/*
 * A direction is a side or, on a square grid, one of four diagonals: direction 4 + n lies between side n
 * and the next side clockwise.
 */
const DIAGONAL = 4;
const DIRECTION_BY_OFFSET = [7, 0, 4, 3, NONE, 1, 6, 2, 5];

/** The cells one move away. A diagonal move needs both cells beside it free: it cuts no corner. */
export function movesFrom(maze: Maze, cell: Cell, diagonal: boolean): Cell[] {
  const cells = maze.passages(cell);
  if (!diagonal || cells.length < 2) return cells;
  for (let side = 0; side < DIAGONAL; side++) {
    const first = maze.through(cell, side);
    const nextSide = (side + 1) % DIAGONAL;
    if (first === NONE || maze.through(cell, nextSide) === NONE) continue;
    const corner = maze.through(first, nextSide);
    if (corner !== NONE) cells.push(corner);
  }
  return cells;
}

/** On a square grid the cells may be far apart along a row, a column or a diagonal. */
export function directionOf(grid: Grid, from: Cell, to: Cell): number {
  const side = grid.sideToward(from, to);
  if (side !== NONE || grid.shape !== 'square') return side;
  const dx = Math.sign(grid.column(to) - grid.column(from));
  const dy = Math.sign(grid.row(to) - grid.row(from));
  return DIRECTION_BY_OFFSET[3 * (dy + 1) + dx + 1];
}

export function cellInDirection(grid: Grid, cell: Cell, direction: number): Cell {
  if (direction < grid.sideCount) return grid.neighbor(cell, direction);
  return grid.neighbor(grid.neighbor(cell, direction - DIAGONAL), (direction + 1) % DIAGONAL);
}
