import { type Cell, NONE } from '../maze/grids/grid.ts';
import type { Random } from '../maze/random.ts';
import { Sequence } from './sequence.ts';

/** The last cell in is the first one out. One can also be taken from the middle, which leaves a gap. */
export class Stack extends Sequence {
  static readonly kind = 'stack';

  /** The cell on top, or NONE if the stack is empty. */
  get top(): Cell {
    const end = this.end.value;
    return end > 0 ? this.slots.words[end - 1] : NONE;
  }

  push(cell: Cell): void {
    this.append(cell);
  }

  pop(): Cell {
    const cell = this.release(this.end.value - 1);
    this.endBefore(this.end.value - 1);
    return cell;
  }

  /** Pops until this cell is on top. */
  popTo(cell: Cell): void {
    let slot = this.end.value - 1;
    for (; slot >= 0 && this.slots.words[slot] !== cell; slot--) {
      if (this.slots.words[slot] === NONE) this.gaps.set(this.gaps.value - 1);
      else this.release(slot);
    }
    this.end.set(slot + 1);
  }

  clear(): void {
    this.popTo(Number.NaN);
  }

  refill(cells: Iterable<Cell>): void {
    this.clear();
    for (const cell of cells) this.push(cell);
  }

  /** Picks one of the stack's cells, each with equal chance. */
  draw(random: Random): Cell {
    for (;;) {
      const cell = this.slots.words[random.below(this.end.value)];
      if (cell !== NONE) return cell;
    }
  }

  remove(cell: Cell): void {
    const slot = this.places[cell] - 1;
    this.release(slot);
    if (slot === this.end.value - 1) this.endBefore(slot);
    else {
      this.slots.set(slot, NONE);
      this.gaps.set(this.gaps.value + 1);
    }
    // The moment at which gaps are closed decides which slot a random number names, so seeds depend on it.
    if (this.end.value > 2 * this.size) this.closeGaps();
  }

  /** Ends the stack before this slot and before any gaps under it, so that the top is never a gap. */
  private endBefore(slot: number): void {
    let end = slot;
    while (end > 0 && this.slots.words[end - 1] === NONE) end--;
    this.gaps.set(this.gaps.value - (slot - end));
    this.end.set(end);
  }

  private closeGaps(): void {
    let end = 0;
    for (let slot = 0; slot < this.end.value; slot++)
      if (this.slots.words[slot] !== NONE) this.move(slot, end++);
    this.end.set(end);
    this.gaps.set(0);
  }
}
