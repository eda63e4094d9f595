import type { Cell } from '../maze/grids/grid.ts';
import type { Random } from '../maze/random.ts';
import { Sequence } from './sequence.ts';

/** Distinct cells in no order, of which any can be drawn. */
export class Bag extends Sequence {
  add(cell: Cell): void {
    this.append(cell);
  }

  /** Takes one out, each with equal chance. */
  draw(random: Random): Cell {
    const last = this.counts.end - 1;
    const slot = random.below(last + 1);
    const cell = this.release(slot);
    if (slot < last) this.move(last, slot);
    this.counts.setEnd(last);
    return cell;
  }
}
