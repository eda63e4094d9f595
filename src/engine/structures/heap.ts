import type { Cell } from '../../maze/grids/grid.ts';

/**
 * A binary heap of cells. The lowest priority leaves first; ties go to the lowest tie-breaker and then
 * to the lowest cell, so the order never depends on the heap's layout. A cell may be in it twice.
 */
export class Heap {
  size = 0;
  /** Priority, tie-breaker and cell of each entry. */
  private entries = new Float64Array(3 * 64);

  get lowestPriority(): number {
    return this.entries[0];
  }

  get next(): Cell {
    return this.entries[2] | 0;
  }

  add(cell: Cell, priority: number, tieBreaker = 0): void {
    if (3 * this.size === this.entries.length) this.grow();
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (this.comesBefore(parent, priority, tieBreaker, cell)) break;
      this.copy(parent, hole);
      hole = parent;
    }
    this.put(hole, priority, tieBreaker, cell);
  }

  take(): Cell {
    const { entries } = this;
    const first = this.next;
    const last = 3 * --this.size;
    const priority = entries[last];
    const tieBreaker = entries[last + 1];
    const cell = entries[last + 2];
    let hole = 0;
    for (let child = 1; child < this.size; child = 2 * hole + 1) {
      const at = 3 * child;
      const hasSibling = child + 1 < this.size;
      if (hasSibling && this.comesBefore(child + 1, entries[at], entries[at + 1], entries[at + 2])) child++;
      if (!this.comesBefore(child, priority, tieBreaker, cell)) break;
      this.copy(child, hole);
      hole = child;
    }
    this.put(hole, priority, tieBreaker, cell);
    return first;
  }

  private comesBefore(index: number, priority: number, tieBreaker: number, cell: Cell): boolean {
    const { entries } = this;
    const at = 3 * index;
    if (entries[at] !== priority) return entries[at] < priority;
    return entries[at + 1] !== tieBreaker ? entries[at + 1] < tieBreaker : entries[at + 2] < cell;
  }

  private copy(from: number, to: number): void {
    const { entries } = this;
    this.put(to, entries[3 * from], entries[3 * from + 1], entries[3 * from + 2]);
  }

  private put(index: number, priority: number, tieBreaker: number, cell: Cell): void {
    this.entries[3 * index] = priority;
    this.entries[3 * index + 1] = tieBreaker;
    this.entries[3 * index + 2] = cell;
  }

  private grow(): void {
    const larger = new Float64Array(2 * this.entries.length);
    larger.set(this.entries);
    this.entries = larger;
  }
}
