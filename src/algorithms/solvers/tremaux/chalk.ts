import type { Numbers } from '../../../containers/numbers.ts';
import type { Cell, Grid } from '../../../maze/grids/grid.ts';
import { directionOf } from '../../../maze/moves.ts';
import { marksToward } from '../../common/display.ts';

// The marks on each passage are kept at both of its ends.

export const marksOn = (grid: Grid, chalk: Pick<Numbers, 'numberAt'>, from: Cell, to: Cell): number =>
  marksToward(chalk.numberAt(from), directionOf(grid, from, to));

export function mark(grid: Grid, chalk: Numbers, from: Cell, to: Cell, times: number): void {
  markEnd(grid, chalk, from, to, times);
  markEnd(grid, chalk, to, from, times);
}

function markEnd(grid: Grid, chalk: Numbers, cell: Cell, toward: Cell, times: number): void {
  const before = chalk.has(cell) ? chalk.numberAt(cell) : 0;
  chalk.set(cell, before + (times << (2 * directionOf(grid, cell, toward))));
}
