import type { Regions } from '../../../containers/regions.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';

/** Sees to it that each set of a row goes down into the next. */
export class Descent {
  /** By a set's name as the row began to go down: its rightmost cell, or NONE once it has gone down. */
  private readonly lastChance: Int32Array;
  /** Those names, by column. Going down may change a set's name. */
  private names = new Int32Array(0);
  private firstCell = 0;

  constructor(
    private readonly sets: Regions,
    cellCount: number,
  ) {
    this.lastChance = new Int32Array(cellCount);
  }

  begin(row: readonly Cell[]): void {
    [this.firstCell] = row;
    if (this.names.length < row.length) this.names = new Int32Array(row.length);
    for (let x = 0; x < row.length; x++) {
      this.names[x] = this.sets.find(row[x]);
      this.lastChance[this.names[x]] = row[x];
    }
  }

  /** Whether the cell's set would be cut off unless it goes down here. */
  isLastChance(cell: Cell): boolean {
    return this.lastChance[this.names[cell - this.firstCell]] === cell;
  }

  /** False if that would close a loop, which can happen where two cells share the one below them. */
  goDown(cell: Cell, below: Cell): boolean {
    const name = this.names[cell - this.firstCell];
    this.lastChance[name] = NONE;
    return this.sets.join(name, below);
  }
}
