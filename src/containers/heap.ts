import type { Cell } from '../maze/grids/grid.ts';
import { BinaryHeap } from './binary-heap.ts';
import type { Counts } from './counts.ts';
import { hasBit, type Layer, wordsForBits } from './layer.ts';
import type { Storage } from './storage.ts';

/**
 * A priority queue of cells. The lowest key leaves first; ties go to the lowest tie-breaker and then to the
 * lowest cell. A waiting cell may be added again with a lower key, but one that was taken may not come back.
 */
export class Heap {
  size = 0;
  private readonly counts: Counts;
  /** It keeps a cell's older entries too, until they come up. */
  private readonly order: BinaryHeap;
  private readonly members: Layer;

  constructor(storage: Storage) {
    this.counts = storage.counts;
    this.members = storage.layer('members', wordsForBits(storage.cellCount));
    this.order = new BinaryHeap(storage);
  }

  /** The key of the cell that `take` would give; infinite if there is none. */
  get lowestKey(): number {
    if (this.size === 0) return Number.POSITIVE_INFINITY;
    while (!this.has(this.order.next)) this.order.take();
    return this.order.lowestKey;
  }

  has(cell: Cell): boolean {
    return hasBit(this.members.words, cell);
  }

  add(cell: Cell, key: number, tieBreaker = 0): void {
    if (!this.has(cell)) {
      this.members.flipBit(cell);
      this.counts.notePeak(++this.size);
    }
    this.order.add(cell, key, tieBreaker);
  }

  take(): Cell {
    let cell: Cell;
    do cell = this.order.take();
    while (!this.has(cell));
    this.members.flipBit(cell);
    this.size--;
    return cell;
  }
}
