import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Tape } from './tape.ts';

/** One of the board's lists of distinct cells. A removal leaves a gap, so it costs one change. */
export class TapedList {
  size = 0;
  private end = 0;
  /** For each cell, its slot plus 1. */
  private readonly slots: Int32Array;

  constructor(
    private readonly tape: Tape,
    private readonly layer: number,
    cellCount: number,
  ) {
    this.slots = new Int32Array(cellCount);
  }

  /** The newest entry, or NONE. */
  get last(): Cell {
    return this.end === 0 ? NONE : this.tape.read(this.layer, this.end - 1) - 1;
  }

  has(cell: Cell): boolean {
    return this.slots[cell] !== 0;
  }

  /** A cell that is listed already moves to the end. */
  add(cell: Cell): void {
    this.remove(cell);
    if (this.end === this.slots.length || this.end > 4 * this.size + 64) this.closeGaps();
    this.append(cell);
    this.size++;
  }

  remove(cell: Cell): void {
    if (!this.has(cell)) return;
    this.tape.write(this.layer, this.slots[cell] - 1, 0);
    this.slots[cell] = 0;
    this.size--;
    while (this.end > 0 && this.last === NONE) this.end--;
  }

  private append(cell: Cell): void {
    this.tape.write(this.layer, this.end++, cell + 1);
    this.slots[cell] = this.end;
  }

  /** Keeps reading the list about as cheap as it is long. */
  private closeGaps(): void {
    const oldEnd = this.end;
    this.end = 0;
    for (let slot = 0; slot < oldEnd; slot++) {
      const cell = this.tape.read(this.layer, slot) - 1;
      if (cell === NONE) continue;
      if (slot !== this.end) this.tape.write(this.layer, slot, 0);
      this.append(cell);
    }
  }
}
