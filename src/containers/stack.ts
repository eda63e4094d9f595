import { type Cell, NONE } from '../maze/grids/grid.ts';
import type { Random } from '../maze/random.ts';
import { Sequence } from './sequence.ts';

/** The last cell in is the first one out. One can also be taken from the middle, which leaves a gap. */
export class Stack extends Sequence {
  /** NONE if it is empty. */
  get top(): Cell {
    const end = this.counts.end;
    return end > 0 ? this.slots.words[end - 1] : NONE;
  }

  push(cell: Cell): void {
    this.append(cell);
  }

  pop(): Cell {
    const cell = this.release(this.counts.end - 1);
    this.endBefore(this.counts.end - 1);
    return cell;
  }

  /** Pops until this cell is on top. */
  popTo(cell: Cell): void {
    let slot = this.counts.end - 1;
    for (; slot >= 0 && this.slots.words[slot] !== cell; slot--) {
      if (this.slots.words[slot] === NONE) this.counts.setGaps(this.counts.gaps - 1);
      else this.release(slot);
    }
    this.counts.setEnd(slot + 1);
  }

  clear(): void {
    this.popTo(Number.NaN);
  }

  /** Any of its cells, each with equal chance. */
  pick(random: Random): Cell {
    for (;;) {
      const cell = this.slots.words[random.below(this.counts.end)];
      if (cell !== NONE) return cell;
    }
  }

  remove(cell: Cell): void {
    const slot = this.places[cell] - 1;
    this.release(slot);
    if (slot === this.counts.end - 1) this.endBefore(slot);
    else {
      this.slots.set(slot, NONE);
      this.counts.setGaps(this.counts.gaps + 1);
    }
    // When this happens decides which slot a random number names, so seeds depend on it.
    if (this.counts.end > 2 * this.size) this.closeGaps();
  }

  /** The top is never a gap. */
  private endBefore(slot: number): void {
    let end = slot;
    while (end > 0 && this.slots.words[end - 1] === NONE) end--;
    this.counts.setGaps(this.counts.gaps - (slot - end));
    this.counts.setEnd(end);
  }

  private closeGaps(): void {
    let end = 0;
    for (let slot = 0; slot < this.counts.end; slot++)
      if (this.slots.words[slot] !== NONE) this.move(slot, end++);
    this.counts.setEnd(end);
    this.counts.setGaps(0);
  }
}
