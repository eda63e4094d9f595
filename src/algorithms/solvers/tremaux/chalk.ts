import type { Numbers } from '../../../containers/numbers.ts';
import type { Cell, Grid } from '../../../maze/grids/grid.ts';
import { directionOf } from '../../../maze/moves.ts';
import { marksToward } from '../../common/display.ts';

/** The marks on each passage, kept at both of its ends. */
export class Chalk {
  constructor(
    private readonly grid: Grid,
    private readonly marks: Numbers,
  ) {}

  marksOn(from: Cell, to: Cell): number {
    return marksToward(this.marks.get(from), directionOf(this.grid, from, to));
  }

  mark(from: Cell, to: Cell, times: number): void {
    this.markEnd(from, to, times);
    this.markEnd(to, from, times);
  }

  private markEnd(cell: Cell, toward: Cell, times: number): void {
    const before = this.marks.has(cell) ? this.marks.get(cell) : 0;
    this.marks.set(cell, before + (times << (2 * directionOf(this.grid, cell, toward))));
  }
}
