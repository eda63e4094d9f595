import type { Cell } from '../../maze/grids/grid.ts';
import type { Random } from '../../maze/random.ts';
import type { Pool } from '../common/chooser.ts';

/** Cells that are each drawn once, in random order. The array is shuffled as they are drawn. */
export class Deck implements Pool {
  private dealt = 0;

  constructor(private readonly cells: Int32Array) {}

  get size(): number {
    return this.cells.length - this.dealt;
  }

  entries(): Int32Array {
    return this.cells.subarray(this.dealt);
  }

  draw(random: Random): Cell {
    return random.deal(this.cells, this.dealt++);
  }
}
