import { type Cell, NONE } from '../maze/grids/grid.ts';
import { Count } from './count.ts';
import { type Layer, wordsForBits } from './layer.ts';
import type { Storage } from './storage.ts';

/** Cells in a row of slots: what stacks, queues and bags have in common. */
export abstract class Sequence {
  readonly peak: Count;
  /** The entries lie in the slots from `head` up to `end`, less the `gaps`. */
  protected readonly head: Count;
  protected readonly end: Count;
  protected readonly gaps: Count;
  protected readonly slots: Layer;
  /** Each cell's slot plus 1, or 0 if it is absent. A cell that is present twice has the slot that will leave last. */
  protected readonly places: Int32Array;
  private readonly members: Layer | undefined;

  constructor(storage: Storage) {
    const { cellCount } = storage.maze;
    this.peak = new Count(storage, 'peak');
    this.head = new Count(storage, 'head');
    this.end = new Count(storage, 'end');
    this.gaps = new Count(storage, 'gaps');
    this.slots = storage.layer('slots', 64);
    this.places = new Int32Array(cellCount);
    this.members = storage.layerToShow('members', wordsForBits(cellCount));
  }

  get size(): number {
    return this.end.value - this.head.value - this.gaps.value;
  }

  has(cell: Cell): boolean {
    return this.places[cell] !== 0;
  }

  /** A copy of the entries, oldest first. */
  entries(): Int32Array {
    const slots = this.slots.words.slice(this.head.value, this.end.value);
    return this.gaps.value === 0 ? slots : slots.filter((cell) => cell !== NONE);
  }

  /** Returns the cell's slot. */
  protected append(cell: Cell): number {
    const slot = this.end.value;
    this.slots.reach(slot);
    this.slots.set(slot, cell);
    if (this.places[cell] === 0) {
      this.places[cell] = slot + 1;
      this.members?.flipBit(cell);
    }
    this.end.set(slot + 1);
    this.peak.raiseTo(this.size);
    return slot;
  }

  /** Returns the cell in a slot that is being given up. */
  protected release(slot: number): Cell {
    const cell = this.slots.words[slot];
    if (this.places[cell] === slot + 1) {
      this.places[cell] = 0;
      this.members?.flipBit(cell);
    }
    return cell;
  }

  protected move(from: number, to: number): void {
    const cell = this.slots.words[from];
    this.slots.set(to, cell);
    if (this.places[cell] === from + 1) this.places[cell] = to + 1;
  }
}
