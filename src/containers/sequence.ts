import { type Cell, NONE } from '../maze/grids/grid.ts';
import type { Counts } from './counts.ts';
import { type Layer, wordsForBits } from './layer.ts';
import type { Storage } from './storage.ts';

/** Cells in a row of slots: what stacks, queues and bags have in common. */
export abstract class Sequence {
  protected readonly counts: Counts;
  protected readonly slots: Layer;
  /** For each cell, its slot plus 1. Of a cell that is in it twice, the one that will leave last. */
  protected readonly places: Int32Array;
  private readonly members: Layer | undefined;

  constructor(storage: Storage) {
    this.counts = storage.counts;
    this.slots = storage.layer('slots', 64);
    this.places = new Int32Array(storage.cellCount);
    this.members = storage.layerToShow('members', wordsForBits(storage.cellCount));
  }

  get size(): number {
    return this.counts.size;
  }

  has(cell: Cell): boolean {
    return this.places[cell] !== 0;
  }

  /** Oldest first. */
  toArray(): Cell[] {
    const cells: Cell[] = [];
    for (let slot = this.counts.head, end = this.counts.end; slot < end; slot++)
      if (this.slots.words[slot] !== NONE) cells.push(this.slots.words[slot]);
    return cells;
  }

  /** Returns its slot. */
  protected append(cell: Cell): number {
    const slot = this.counts.end;
    this.slots.reach(slot);
    this.occupy(slot, cell);
    this.counts.setEnd(slot + 1);
    this.counts.notePeak(this.size);
    return slot;
  }

  protected occupy(slot: number, cell: Cell): void {
    this.slots.set(slot, cell);
    if (this.places[cell] !== 0) return;
    this.places[cell] = slot + 1;
    this.members?.flipBit(cell);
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
