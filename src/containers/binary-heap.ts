import type { Cell } from '../maze/grids/grid.ts';
import type { Layer } from './layer.ts';
import type { Storage } from './storage.ts';

/**
 * Cells in order of their keys, then of their tie-breakers, then of themselves, so the order never depends on
 * the heap's layout. An entry stays in one slot, and only the slots' numbers move. So a recording needs just
 * the slots, at a few words for each entry; how they move about would take dozens.
 */
export class BinaryHeap {
  /** By slot, the cell plus 1. */
  private readonly cells: Layer;
  /** By slot, the key and the tie-breaker. */
  private readonly keys: Layer;
  /** The heap's slots, and after them those that are free. */
  private order = new Int32Array(0);
  /** Beside each, its entry's rank. */
  private ranks = new Float64Array(0);
  private size = 0;
  /**
   * `take` leaves the root's slot where it is. A search usually adds a cell next that belongs at or near the top,
   * and sinking that one from the root is far cheaper than sinking the last entry and raising the new one.
   */
  private isRootFree = false;

  constructor(storage: Storage) {
    this.cells = storage.layer('slots', 0);
    this.keys = storage.layer('numbers', 0);
  }

  get lowestKey(): number {
    if (this.isRootFree) this.fillRoot();
    return this.keys.numbers[2 * this.order[0]];
  }

  get next(): Cell {
    if (this.isRootFree) this.fillRoot();
    return this.cells.words[this.order[0]] - 1;
  }

  add(cell: Cell, key: number, tieBreaker: number): void {
    const place = this.isRootFree ? 0 : this.size;
    if (place === this.order.length) this.grow();
    const slot = this.order[place];
    this.cells.set(slot, cell + 1);
    this.keys.setNumber(2 * slot, key);
    this.keys.setNumber(2 * slot + 1, tieBreaker);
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

  /** Between equal ranks. */
  private winsTie(slot: number, other: number): boolean {
    return compareSlots(this.keys.numbers, this.cells.words, slot, other) < 0;
  }

  private grow(): void {
    const { order, ranks } = this;
    const length = 2 * order.length + 16;
    this.order = Int32Array.from({ length }, (_, place) => order[place] ?? place);
    this.ranks = new Float64Array(length);
    this.ranks.set(ranks);
    this.cells.lengthen(length);
    this.keys.lengthen(4 * length);
  }
}

/** Negative if the first slot's entry leaves first. */
export const compareSlots = (keys: Float64Array, cells: Int32Array, a: number, b: number): number =>
  keys[2 * a] - keys[2 * b] || keys[2 * a + 1] - keys[2 * b + 1] || cells[a] - cells[b];

/** One number that is far quicker to compare than three. It never contradicts their order, but it may tie. */
const rankOf = (key: number, tieBreaker: number, cell: Cell): number =>
  refined(key, refined(tieBreaker, cell / 2 ** 22) / 2 ** 13);

/** The lower half of each unit orders a whole number by its `tie`, from 0 to 1; fractions share the upper half. */
function refined(value: number, tie: number): number {
  const whole = Math.floor(value);
  if (whole !== value) return whole + (1 + (value - whole)) / 2;
  if (tie > 1) return whole + 0.5;
  return tie > 0 ? whole + tie / 2 : whole;
}
