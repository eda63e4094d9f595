import type { Cell } from '../maze/grids/grid.ts';
import { END, HEAD } from './declaration.ts';
import { Sequence } from './sequence.ts';

/** The first cell in is the first one out. */
export class Queue extends Sequence {
  add(cell: Cell): void {
    this.places[cell] = this.append(cell) + 1;
  }

  take(): Cell {
    const head = this.count(HEAD);
    this.setCount(HEAD, head + 1);
    return this.release(head);
  }

  replace(cells: readonly Cell[]): void {
    this.clear();
    for (const cell of cells) this.add(cell);
  }

  clear(): void {
    for (let slot = this.count(HEAD), end = this.count(END); slot < end; slot++) this.release(slot);
    this.setCount(HEAD, 0);
    this.setCount(END, 0);
  }
}
