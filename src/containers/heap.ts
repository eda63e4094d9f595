import type { Cell } from '../maze/grids/grid.ts';
import { BinaryHeap } from './binary-heap.ts';
import { Count } from './count.ts';
import { hasBit, type Layer, wordsForBits } from './layer.ts';
import type { Storage } from './storage.ts';

/** Outdated entries are dropped once a heap has this many entries more than twice those that it must keep. */
const MOST_SPARE_ENTRIES = 256;

/**
 * A priority queue of cells. The lowest key leaves first; ties go to the lowest tie-breaker and then to the
 * lowest cell. A waiting cell may be added again with a lower key, but one that was taken may not come back.
 * Only the heap's members are recorded. Their keys follow from the search's other containers: see
 * `Style.keysOf`.
 */
export class Heap {
  static readonly kind = 'heap';
  size = 0;
  readonly peak: Count;
  /** This heap also keeps a cell's outdated entries, until they come up or become too many. */
  private readonly order = new BinaryHeap();
  private readonly members: Layer;
  /** How many of the entries that the last drop left were outdated ones of waiting cells, which it cannot tell from the newest. */
  private twins = 0;

  constructor(storage: Storage) {
    this.peak = new Count(storage, 'peak');
    this.members = storage.layer('members', wordsForBits(storage.maze.cellCount));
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
      this.peak.raiseTo(++this.size);
    }
    this.order.add(cell, key, tieBreaker);
  }

  take(): Cell {
    if (this.order.size > 2 * (this.size + this.twins) + MOST_SPARE_ENTRIES) {
      this.order.keepOnly(this);
      this.twins = this.order.size - this.size;
    }
    let cell: Cell;
    do cell = this.order.take();
    while (!this.has(cell));
    this.remove(cell);
    return cell;
  }

  remove(cell: Cell): void {
    this.members.flipBit(cell);
    this.size--;
  }

  /** The waiting cells that share the lowest key, in the order in which they would leave. */
  tied(): Cell[] {
    const { order, lowestKey } = this;
    const tieBreakers = new Map<Cell, number>();
    while (order.size > 0 && order.lowestKey === lowestKey) {
      const [tieBreaker, cell] = [order.nextTieBreaker, order.take()];
      if (this.has(cell)) tieBreakers.set(cell, tieBreaker);
    }
    for (const [cell, tieBreaker] of tieBreakers) order.add(cell, lowestKey, tieBreaker);
    return [...tieBreakers.keys()];
  }
}
