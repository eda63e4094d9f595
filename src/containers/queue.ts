import type { Cell } from '../maze/grids/grid.ts';
import { Sequence } from './sequence.ts';

/** The first cell in is the first one out. */
export class Queue extends Sequence {
  add(cell: Cell): void {
    this.places[cell] = this.append(cell) + 1;
  }

  take(): Cell {
    const head = this.counts.head;
    this.counts.setHead(head + 1);
    return this.release(head);
  }

  /** The cells must all differ. */
  replace(cells: readonly Cell[]): void {
    this.clear();
    this.slots.reach(cells.length);
    for (let slot = 0; slot < cells.length; slot++) this.occupy(slot, cells[slot]);
    this.counts.setEnd(cells.length);
    this.counts.notePeak(cells.length);
  }

  clear(): void {
    for (let slot = this.counts.head, end = this.counts.end; slot < end; slot++) this.release(slot);
    this.counts.setHead(0);
    this.counts.setEnd(0);
  }
}
