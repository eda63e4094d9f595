import type { Cell } from '../maze/grids/grid.ts';
import { BinaryHeap } from './binary-heap.ts';
import type { Counts } from './counts.ts';
import { hasBit, type Layer, wordsForBits } from './layer.ts';
import type { Storage } from './storage.ts';

/** An entry's slot rides along as the fraction of its cell. */
const SLOTS_PER_CELL = 2 ** 28;

/**
 * A priority queue of cells. The lowest key leaves first; ties go to the lowest tie-breaker and then to the
 * lowest cell. A waiting cell may be added again with a lower key, but one that was taken may not come back.
 */
export class Heap {
  size = 0;
  private readonly counts: Counts;
  /** It keeps a cell's older entries too, until they come up. */
  private readonly order = new BinaryHeap();
  private readonly members: Layer;
  private readonly entries: RecordedEntries | undefined;

  constructor(storage: Storage) {
    this.counts = storage.counts;
    this.members = storage.layer('members', wordsForBits(storage.cellCount));
    const [slots, keys] = [storage.layerToShow('slots', 0), storage.layerToShow('numbers', 0)];
    this.entries = slots && keys && new RecordedEntries(slots, keys);
  }

  /** The key of the cell that `take` would give; infinite if there is none. */
  get lowestKey(): number {
    if (this.size === 0) return Number.POSITIVE_INFINITY;
    while (!this.has(this.order.next | 0)) this.takeEntry();
    return this.order.lowestPriority;
  }

  has(cell: Cell): boolean {
    return hasBit(this.members.words, cell);
  }

  add(cell: Cell, key: number, tieBreaker = 0): void {
    const { entries } = this;
    if (!this.has(cell)) {
      this.members.flipBit(cell);
      this.counts.notePeak(++this.size);
    }
    const slot = entries === undefined ? 0 : entries.put(cell, key, tieBreaker);
    this.order.add(cell + slot / SLOTS_PER_CELL, key, tieBreaker);
  }

  take(): Cell {
    let cell: Cell;
    do cell = this.takeEntry();
    while (!this.has(cell));
    this.members.flipBit(cell);
    this.size--;
    return cell;
  }

  private takeEntry(): Cell {
    const entry = this.order.take();
    const cell = entry | 0;
    this.entries?.freeSlots.push(((entry - cell) * SLOTS_PER_CELL) | 0);
    return cell;
  }
}

/**
 * The entries with their exact keys, each in a slot where it stays until the slot is used again. With the heap's
 * members that fixes their order, at a few words for each; recording how they move about would take dozens.
 */
class RecordedEntries {
  readonly freeSlots: number[] = [];
  private slotsUsed = 0;

  constructor(
    /** The cell plus 1. */
    private readonly slots: Layer,
    private readonly keys: Layer,
  ) {}

  /** Returns its slot. */
  put(cell: Cell, key: number, tieBreaker: number): number {
    const slot = this.freeSlots.pop() ?? this.newSlot();
    this.slots.set(slot, cell + 1);
    this.keys.setNumber(2 * slot, key);
    this.keys.setNumber(2 * slot + 1, tieBreaker);
    return slot;
  }

  private newSlot(): number {
    this.slots.reach(this.slotsUsed);
    this.keys.reach(4 * this.slotsUsed + 3);
    return this.slotsUsed++;
  }
}
