import type { Cell } from '../maze/grids/grid.ts';
import { Stack } from './stack.ts';

/** A walk with its loops cut out as they close. */
export class Trail extends Stack {
  /** Walks on to a cell, and returns true if that closed a loop. */
  walkTo(cell: Cell): boolean {
    const closesLoop = this.has(cell);
    if (closesLoop) this.popTo(cell);
    else this.push(cell);
    return closesLoop;
  }
}
