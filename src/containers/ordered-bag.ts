import { type Cell, NONE } from '../maze/grids/grid.ts';
import type { Random } from '../maze/random.ts';

/** Cells in order of arrival, with quick access to the newest and to one at random. */
export class OrderedBag {
  size = 0;
  /** A removed cell leaves NONE behind, so that the others keep their order. */
  private slots: Cell[] = [];

  add(cell: Cell): void {
    this.slots.push(cell);
    this.size++;
  }

  newestSlot(): number {
    return this.slots.length - 1;
  }

  randomSlot(random: Random): number {
    for (;;) {
      const slot = random.below(this.slots.length);
      if (this.slots[slot] !== NONE) return slot;
    }
  }

  at(slot: number): Cell {
    return this.slots[slot];
  }

  remove(slot: number): void {
    this.slots[slot] = NONE;
    this.size--;
    while (this.slots.at(-1) === NONE) this.slots.pop();
    // When this happens decides which slot a random number names, so seeds depend on it.
    if (this.slots.length > 2 * this.size) this.slots = this.slots.filter((cell) => cell !== NONE);
  }
}
