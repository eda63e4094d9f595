import type { Cell } from '../../maze/grids/grid.ts';
import { REGION_TINTS, TINT } from '../look.ts';
import type { Tape } from './tape.ts';

/** Colors regions as they merge: a lone cell has no color, and the larger region keeps its own. */
export class RegionColors {
  /** For each cell, the cell that names its region. */
  private readonly names: Int32Array;
  /** The cells of a region form a ring. */
  private readonly next: Int32Array;
  private readonly sizes: Int32Array;
  private colorsUsed = 0;

  constructor(
    private readonly tape: Tape,
    cellCount: number,
  ) {
    this.names = new Int32Array(cellCount);
    for (let cell = 0; cell < cellCount; cell++) this.names[cell] = cell;
    this.next = this.names.slice();
    this.sizes = new Int32Array(cellCount).fill(1);
  }

  merge(first: Cell, second: Cell): void {
    const { names, next, sizes, tape } = this;
    const [a, b] = [names[first], names[second]];
    const kept = sizes[a] >= sizes[b] ? a : b;
    const lost = a + b - kept;
    if (sizes[kept] === 1) tape.set(kept, TINT, 1 + (this.colorsUsed++ % REGION_TINTS));
    const tint = tape.get(kept, TINT);

    let member = lost;
    do {
      // Recoloring a whole run of a row at once lets the trace store it as one change.
      let cell = member;
      while (names[cell] === lost && cell > 0 && names[cell - 1] === lost) cell--;
      for (; cell < names.length && names[cell] === lost; cell++) {
        names[cell] = kept;
        tape.set(cell, TINT, tint);
      }
      member = next[member];
    } while (member !== lost);

    const afterKept = next[kept];
    next[kept] = next[lost];
    next[lost] = afterKept;
    sizes[kept] += sizes[lost];
  }
}
