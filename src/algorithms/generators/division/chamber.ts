import type { Cell, Grid } from '../../../maze/grids/grid.ts';
import type { Given } from '../../common/algorithm.ts';
import { type GRAIN, oddsOf } from '../../common/leaning.ts';

/** A rectangle, by its top left and its bottom right cell. */
export interface Chamber {
  readonly corner: Cell;
  readonly farCorner: Cell;
}

/** A wall across a chamber, by the cells just beyond it: below it, or to its right. */
export interface Cut {
  readonly first: Cell;
  readonly last: Cell;
  readonly door: Cell;
  /** The difference between cell numbers through the wall (`across`) and beside it (`along`). */
  readonly across: number;
  readonly along: number;
}

export const sizeOf = (grid: Grid, { corner, farCorner }: Chamber): [width: number, height: number] => [
  grid.column(farCorner) - grid.column(corner) + 1,
  grid.row(farCorner) - grid.row(corner) + 1,
];

export function cellsOf(grid: Grid, chamber: Chamber): Cell[] {
  const [width, height] = sizeOf(grid, chamber);
  const cellAt = (i: number): Cell => chamber.corner + Math.floor(i / width) * grid.width + (i % width);
  return Array.from({ length: width * height }, (_, i) => cellAt(i));
}

/**
 * Returns above 0 if a chamber is to be cut by an upright wall, and 0 if a coin decides. A grain scales the
 * chamber's height.
 */
export function leanToUpright({ maze, dials }: Given<typeof GRAIN>, chamber: Chamber): number {
  const [width, height] = sizeOf(maze.grid, chamber);
  return width - height * oddsOf(dials.grain);
}

export function chooseCut(given: Given<typeof GRAIN>, chamber: Chamber): Cut {
  const { maze, choose } = given;
  const [width, height] = sizeOf(maze.grid, chamber);
  const lean = leanToUpright(given, chamber);
  const isUpright = lean === 0 ? choose.chance(0.5) : lean > 0;
  const [across, along, depth, length] = isUpright
    ? [1, maze.width, width, height]
    : [maze.width, 1, height, width];
  const first = chamber.corner + (1 + choose.below(depth - 1)) * across;
  return {
    first,
    last: first + (length - 1) * along,
    door: first + choose.below(length) * along,
    across,
    along,
  };
}
