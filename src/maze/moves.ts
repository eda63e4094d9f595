import { lowestBit } from './bits.ts';
import { type Cell, type Grid, NONE } from './grids/grid.ts';
import { FLOOR, type Maze } from './maze.ts';

/*
 * A direction is a side or, on a square grid, one of four diagonals: direction 4 + n lies between side n
 * and the next side clockwise.
 */
const DIAGONAL = 4;
const DIRECTION_BY_OFFSET = [7, 0, 4, 3, NONE, 1, 6, 2, 5];

/** The cells one move away. */
export function movesFrom(maze: Maze, cell: Cell, diagonal: boolean): Cell[] {
  const cells = maze.passages(cell);
  if (!diagonal || cells.length < 2) return cells;
  for (let side = 0; side < DIAGONAL; side++) {
    const corner = cornerFrom(maze, cell, side);
    if (corner !== NONE) cells.push(corner);
  }
  return cells;
}

/** The cell that the diagonal move after this side leads to, or NONE. The move needs both cells beside it free: it cuts no corner. */
function cornerFrom(maze: Maze, cell: Cell, side: number): Cell {
  const first = maze.through(cell, side);
  const nextSide = (side + 1) % DIAGONAL;
  return first === NONE || maze.through(cell, nextSide) === NONE ? NONE : maze.through(first, nextSide);
}

/** The cells one move from a cell, in a list that is filled again and again. Loop over it by index: an iterator that lives across a `yield` is slow. */
export class WayList {
  length = 0;
  private readonly cells = new Int32Array(2 * DIAGONAL);
  private readonly areSquareBlocks: boolean;

  constructor(
    private readonly maze: Maze,
    private readonly diagonal: boolean,
  ) {
    this.areSquareBlocks = maze.kind === 'blocks' && maze.grid.descriptor.isSquareLattice;
  }

  at(index: number): Cell {
    return this.cells[index];
  }

  /** Fills the list as `movesFrom` would for a cell of floor, leaving out the cells in `except`. */
  fillFrom(cell: Cell, except: { has(cell: Cell): boolean }): void {
    const { cells, maze } = this;
    const { grid, ground } = maze;
    // Square blocks are open on all their inner sides, and working those out is quicker than waiting for memory.
    const open = this.areSquareBlocks ? grid.innerSides(cell) : maze.open[cell];
    let length = 0;
    // Arithmetic replaces a branch here, because the processor cannot predict where the rock is.
    for (let sides = open; sides !== 0; sides &= sides - 1) {
      const next = grid.across(cell, lowestBit(sides));
      cells[length] = next;
      length += +(ground[next] === FLOOR) & +!except.has(next);
    }
    for (let side = 0; this.diagonal && side < DIAGONAL; side++) {
      cells[length] = cornerFrom(maze, cell, side);
      length += +(cells[length] !== NONE && !except.has(cells[length]));
    }
    this.length = length;
  }
}

/** The direction from one cell to another. Square cells may be far apart along a row, a column or a diagonal. */
export function directionOf(grid: Grid, from: Cell, to: Cell): number {
  const side = grid.sideToward(from, to);
  if (side !== NONE || !grid.descriptor.isSquareLattice) return side;
  const dx = Math.sign(grid.column(to) - grid.column(from));
  const dy = Math.sign(grid.row(to) - grid.row(from));
  return DIRECTION_BY_OFFSET[3 * (dy + 1) + dx + 1];
}

export function cellInDirection(grid: Grid, cell: Cell, direction: number): Cell {
  if (direction < grid.sideCount) return grid.neighbor(cell, direction);
  return grid.neighbor(grid.neighbor(cell, direction - DIAGONAL), (direction + 1) % DIAGONAL);
}
