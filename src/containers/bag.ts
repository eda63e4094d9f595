import type { Cell } from '../maze/grids/grid.ts';
import type { Random } from '../maze/random.ts';
import { Sequence } from './sequence.ts';

/** Distinct cells in no order, of which any can be drawn. */
export class Bag extends Sequence {
  static readonly kind = 'bag';

  add(cell: Cell): void {
    this.append(cell);
  }

  /** Picks one of the bag's cells, each with equal chance. The cell stays in the bag. */
  draw(random: Random): Cell {
    return this.slots.words[random.below(this.end.value)];
  }

  remove(cell: Cell): void {
    const slot = this.places[cell] - 1;
    const last = this.end.value - 1;
    this.release(slot);
    if (slot < last) this.move(last, slot);
    this.end.set(last);
  }
}
