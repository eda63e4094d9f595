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

  replace(cells: readonly Cell[]): void {
    this.clear();
    for (const cell of cells) this.add(cell);
  }

  clear(): void {
    for (let slot = this.counts.head, end = this.counts.end; slot < end; slot++) this.release(slot);
    this.counts.setHead(0);
    this.counts.setEnd(0);
  }
}
