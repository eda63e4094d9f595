import type { Cell } from '../maze/grids/grid.ts';
import { lengthened } from './change-log.ts';

/**
 * Cells in order of their keys, then of their tie-breakers, then of themselves, so the order never depends on
 * the heap's layout. An entry stays in one slot, and only the slots' numbers and ranks move.
 */
export class BinaryHeap {
  /** The cell in each slot. */
  private cells = new Int32Array(0);
  /** The key and the tie-breaker of each slot, side by side. */
  private keys = new Float64Array(0);
  /** The heap's slots, and after them those that are free. */
  private order = new Int32Array(0);
  /** The rank of each entry of `order`. */
  private ranks = new Float64Array(0);
  size = 0;
  /**
   * `take` leaves the root's slot where it is. A search usually adds a cell next that belongs at or near the top,
   * and sinking that one from the root is far cheaper than sinking the last entry and raising the new one.
   */
  private isRootFree = false;

  get lowestKey(): number {
    if (this.isRootFree) this.fillRoot();
    return this.keys[2 * this.order[0]];
  }

  get nextTieBreaker(): number {
    if (this.isRootFree) this.fillRoot();
    return this.keys[2 * this.order[0] + 1];
  }

  get next(): Cell {
    if (this.isRootFree) this.fillRoot();
    return this.cells[this.order[0]];
  }

  add(cell: Cell, key: number, tieBreaker: number): void {
    const place = this.isRootFree ? 0 : this.size;
    if (place === this.order.length) this.grow();
    const slot = this.order[place];
    this.cells[slot] = cell;
    this.keys[2 * slot] = key;
    this.keys[2 * slot + 1] = tieBreaker;
    this.size++;
    this.ranks[place] = rankOf(key, tieBreaker, cell);
    if (this.isRootFree) this.sink();
    else this.raise(place);
  }

  take(): Cell {
    const first = this.next;
    this.size--;
    this.isRootFree = true;
    return first;
  }

  /** Drops the entries of unwanted cells all at once, which is far quicker than taking them as they come up. */
  keepOnly(wanted: { has(cell: Cell): boolean }): void {
    if (this.isRootFree) this.fillRoot();
    const { order, ranks, cells, size } = this;
    this.size = 0;
    for (let place = 0; place < size; place++) {
      const slot = order[place];
      if (!wanted.has(cells[slot])) continue;
      order[place] = order[this.size];
      order[this.size] = slot;
      ranks[this.size] = ranks[place];
      this.raise(this.size++);
    }
  }

  private fillRoot(): void {
    const { order, ranks, size } = this;
    const free = order[0];
    order[0] = order[size];
    ranks[0] = ranks[size];
    order[size] = free;
    this.sink();
  }

  /** Moves the root as far down as it belongs. */
  private sink(): void {
    const { order, ranks, size } = this;
    const slot = order[0];
    const rank = ranks[0];
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size) {
        if (ranks[child + 1] === ranks[child]) child += +this.winsTie(order[child + 1], order[child]);
        else child += +(ranks[child + 1] < ranks[child]);
      }
      if (rank < ranks[child] || (rank === ranks[child] && this.winsTie(slot, order[child]))) break;
      order[hole] = order[child];
      ranks[hole] = ranks[child];
      hole = child;
    }
    order[hole] = slot;
    ranks[hole] = rank;
    this.isRootFree = false;
  }

  /** Moves the entry in this place as far up as it belongs. */
  private raise(place: number): void {
    const { order, ranks } = this;
    const slot = order[place];
    const rank = ranks[place];
    let hole = place;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (ranks[parent] < rank || (ranks[parent] === rank && this.winsTie(order[parent], slot))) break;
      order[hole] = order[parent];
      ranks[hole] = ranks[parent];
      hole = parent;
    }
    order[hole] = slot;
    ranks[hole] = rank;
  }

  /** Orders two slots whose ranks are equal. */
  private winsTie(a: number, b: number): boolean {
    const { keys, cells } = this;
    return (keys[2 * a] - keys[2 * b] || keys[2 * a + 1] - keys[2 * b + 1] || cells[a] - cells[b]) < 0;
  }

  private grow(): void {
    const { order, ranks, keys } = this;
    const length = 2 * order.length + 16;
    this.order = lengthened(order, length);
    for (let place = order.length; place < length; place++) this.order[place] = place;
    this.ranks = new Float64Array(length);
    this.ranks.set(ranks);
    this.cells = lengthened(this.cells, length);
    this.keys = new Float64Array(2 * length);
    this.keys.set(keys);
  }
}

/** Packs an entry's three sort keys into one number, which is quicker to compare. Ranks keep the order, but may tie. */
const rankOf = (key: number, tieBreaker: number, cell: Cell): number =>
  refined(key, refined(tieBreaker, cell / 2 ** 22) / 2 ** 13);

/** The lower half of each unit orders a whole number by its `tie`, from 0 to 1; fractions share the upper half. */
function refined(value: number, tie: number): number {
  const whole = Math.floor(value);
  if (whole !== value) return whole + (1 + (value - whole)) / 2;
  if (tie > 1) return whole + 0.5;
  return tie > 0 ? whole + tie / 2 : whole;
}
