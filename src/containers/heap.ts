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
  private readonly counts: Counts;
  /** It keeps a cell's older entries too, until they come up. */
  private readonly order = new BinaryHeap();
  private readonly members: Layer;
  private readonly entries: RecordedEntries | undefined;

  constructor(storage: Storage) {
    this.counts = storage.counts;
    this.members = storage.layer('members', wordsForBits(storage.cellCount));
    const [slots, keys] = [storage.layerToShow('slots', 0), storage.layerToShow('numbers', 0)];
    this.entries = slots && keys && new RecordedEntries(slots, keys, storage.cellCount);
  }

  get size(): number {
    return this.counts.size;
  }

  /** The key of the cell that `take` would give; infinite if there is none. */
  get lowestKey(): number {
    if (this.size === 0) return Number.POSITIVE_INFINITY;
    while (!this.has(this.order.next)) this.order.take();
    return this.order.lowestPriority;
  }

  has(cell: Cell): boolean {
    return hasBit(this.members.words, cell);
  }

  add(cell: Cell, key: number, tieBreaker = 0): void {
    const isNew = !this.has(cell);
    if (isNew) {
      this.members.flipBit(cell);
      this.counts.setEnd(this.counts.end + 1);
    }
    this.order.add(cell, key, tieBreaker);
    if (this.entries === undefined) return;
    this.entries.put(cell, key, tieBreaker, isNew);
    this.counts.notePeak();
  }

  take(): Cell {
    let cell = this.order.take();
    while (!this.has(cell)) cell = this.order.take();
    this.members.flipBit(cell);
    this.counts.setEnd(this.counts.end - 1);
    this.entries?.drop(cell);
    return cell;
  }
}

/**
 * The entries with their exact keys, each in a slot where it stays. That fixes their order, at a few words for
 * each; recording how they move about in the binary heap would take dozens.
 */
class RecordedEntries {
  private readonly slotOf: Int32Array;
  private readonly freeSlots: number[] = [];
  private slotsUsed = 0;

  constructor(
    /** The cell plus 1, or 0 for a free slot. */
    private readonly slots: Layer,
    private readonly keys: Layer,
    cellCount: number,
  ) {
    this.slotOf = new Int32Array(cellCount);
  }

  put(cell: Cell, key: number, tieBreaker: number, isNew: boolean): void {
    if (isNew) this.slotOf[cell] = this.freeSlots.pop() ?? this.newSlot();
    const slot = this.slotOf[cell];
    this.slots.set(slot, cell + 1);
    this.keys.setNumber(2 * slot, key);
    this.keys.setNumber(2 * slot + 1, tieBreaker);
  }

  drop(cell: Cell): void {
    this.slots.set(this.slotOf[cell], 0);
    this.freeSlots.push(this.slotOf[cell]);
  }

  private newSlot(): number {
    this.slots.reach(this.slotsUsed);
    this.keys.reach(4 * this.slotsUsed + 3);
    return this.slotsUsed++;
  }
}
