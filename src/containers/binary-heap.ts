/**
 * A binary heap of numbers. The lowest priority leaves first; ties go to the lowest tie-breaker and then
 * to the lowest item, so the order never depends on the heap's layout.
 */
export class BinaryHeap {
  private size = 0;
  /** Priority, tie-breaker and item of each entry. */
  private entries = new Float64Array(3 * 64);
  /**
   * `take` leaves the root empty. A search usually adds an item next that belongs at or near the top,
   * and sinking that one from the root is far cheaper than sinking the last entry and raising the new one.
   */
  private isRootEmpty = false;

  get lowestPriority(): number {
    this.fillRoot();
    return this.entries[0];
  }

  get next(): number {
    this.fillRoot();
    return this.entries[2];
  }

  add(item: number, priority: number, tieBreaker = 0): void {
    this.size++;
    if (this.isRootEmpty) this.sink(priority, tieBreaker, item);
    else this.raise(priority, tieBreaker, item);
  }

  take(): number {
    const first = this.next;
    this.size--;
    this.isRootEmpty = true;
    return first;
  }

  private fillRoot(): void {
    const last = 3 * this.size;
    if (this.isRootEmpty) this.sink(this.entries[last], this.entries[last + 1], this.entries[last + 2]);
  }

  /** Puts an entry in the empty root, or as far below it as it belongs. */
  private sink(priority: number, tieBreaker: number, item: number): void {
    const { entries, size } = this;
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      const at = 3 * child;
      if (child + 1 < size)
        child += comesBefore(entries, at + 3, entries[at], entries[at + 1], entries[at + 2]);
      if (!comesBefore(entries, 3 * child, priority, tieBreaker, item)) break;
      put(entries, 3 * hole, entries[3 * child], entries[3 * child + 1], entries[3 * child + 2]);
      hole = child;
    }
    put(entries, 3 * hole, priority, tieBreaker, item);
    this.isRootEmpty = false;
  }

  /** Puts an entry in the last place, or as far above it as it belongs. */
  private raise(priority: number, tieBreaker: number, item: number): void {
    if (3 * this.size > this.entries.length) this.grow();
    const { entries } = this;
    let hole = this.size - 1;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (comesBefore(entries, 3 * parent, priority, tieBreaker, item)) break;
      put(entries, 3 * hole, entries[3 * parent], entries[3 * parent + 1], entries[3 * parent + 2]);
      hole = parent;
    }
    put(entries, 3 * hole, priority, tieBreaker, item);
  }

  private grow(): void {
    const larger = new Float64Array(2 * this.entries.length);
    larger.set(this.entries);
    this.entries = larger;
  }
}

/** 1 or 0, worked out without branching: which of two entries is first is a coin toss to the processor. */
export function comesBefore(
  entries: Float64Array,
  at: number,
  priority: number,
  tieBreaker: number,
  item: number,
): number {
  const winsTie =
    +(entries[at + 1] < tieBreaker) | (+(entries[at + 1] === tieBreaker) & +(entries[at + 2] < item));
  return +(entries[at] < priority) | (+(entries[at] === priority) & winsTie);
}

function put(entries: Float64Array, at: number, priority: number, tieBreaker: number, item: number): void {
  entries[at] = priority;
  entries[at + 1] = tieBreaker;
  entries[at + 2] = item;
}
