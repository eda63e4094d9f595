import type { Cell } from '../maze/grids/grid.ts';

/** A walk with its loops cut out as they close. */
export class Trail {
  readonly cells: Cell[] = [];
  private readonly onTrail: Uint8Array;

  constructor(cellCount: number) {
    this.onTrail = new Uint8Array(cellCount);
  }

  /** Returns how many cells were cut. */
  walkTo(cell: Cell): number {
    if (this.onTrail[cell]) return this.cutTo(this.cells.lastIndexOf(cell) + 1).length;
    this.onTrail[cell] = 1;
    this.cells.push(cell);
    return 0;
  }

  /** Shortens the trail and returns what was cut off. */
  cutTo(length: number): Cell[] {
    const cut = this.cells.splice(length);
    for (const cell of cut) this.onTrail[cell] = 0;
    return cut;
  }
}
