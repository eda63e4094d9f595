import type { Cell } from '../maze/grids/grid.ts';
import { Sequence } from './sequence.ts';

/** The first cell in is the first one out. */
export class Queue extends Sequence {
  static readonly kind = 'queue';

  add(cell: Cell): void {
    this.places[cell] = this.append(cell) + 1;
  }

  take(): Cell {
    const head = this.head.value;
    this.head.set(head + 1);
    return this.release(head);
  }

  clear(): void {
    for (let slot = this.head.value, end = this.end.value; slot < end; slot++) this.release(slot);
    this.head.set(0);
    this.end.set(0);
  }
}
