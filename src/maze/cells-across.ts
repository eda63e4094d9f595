import { lowestBit } from './bits.ts';
import type { Cell, Grid } from './grids/grid.ts';

/**
 * The cells across some sides of a cell, clockwise. It is its own iterator and its own result: a loop with a
 * `yield` in it makes new objects at every turn through an array, and none through this.
 */
export class CellsAcross implements IterableIterator<Cell> {
  value: Cell = 0;
  done = false;

  constructor(
    private readonly grid: Grid,
    private readonly cell: Cell,
    /** One bit for each. */
    private sides: number,
  ) {}

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<Cell> {
    const { sides } = this;
    this.done = sides === 0;
    this.sides = sides & (sides - 1);
    if (sides !== 0) this.value = this.grid.across(this.cell, lowestBit(sides));
    return this;
  }
}
