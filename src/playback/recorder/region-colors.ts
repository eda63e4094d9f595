import type { Cell } from '../../maze/grids/grid.ts';
import { REGION_TINTS, TINT } from '../look.ts';
import type { Tape } from './tape.ts';

/**
 * Colors regions as they merge: a lone cell has no color, and the larger region keeps its own.
 * Each array holds a difference from how things begin, so that the first step needs no setting up.
 */
export class RegionColors {
  /** From each cell to the cell that names its region. */
  private readonly toName: Int32Array;
  /** From each cell to the next in its region's ring. */
  private readonly toNext: Int32Array;
  /** For a cell that names a region, how many others are in it. */
  private readonly others: Int32Array;
  private colorsUsed = 0;

  constructor(
    private readonly tape: Tape,
    cellCount: number,
  ) {
    this.toName = new Int32Array(cellCount);
    this.toNext = new Int32Array(cellCount);
    this.others = new Int32Array(cellCount);
  }

  merge(first: Cell, second: Cell): void {
    const { toName, toNext, others, tape } = this;
    const a = this.nameOf(first);
    const b = this.nameOf(second);
    const kept = others[a] >= others[b] ? a : b;
    const lost = a + b - kept;
    if (others[kept] === 0) tape.set(kept, TINT, 1 + (this.colorsUsed++ % REGION_TINTS));
    const tint = tape.get(kept, TINT);

    let member = lost;
    do {
      // Recoloring a whole run of a row at once lets the trace store it as one change.
      let cell = member;
      while (this.nameOf(cell) === lost && cell > 0 && this.nameOf(cell - 1) === lost) cell--;
      for (; cell < toName.length && this.nameOf(cell) === lost; cell++) {
        toName[cell] = kept - cell;
        tape.set(cell, TINT, tint);
      }
      member += toNext[member];
    } while (member !== lost);

    // Swapping the successors of two cells splices their rings into one.
    const afterKept = kept + toNext[kept];
    toNext[kept] = lost + toNext[lost] - kept;
    toNext[lost] = afterKept - lost;
    others[kept] += others[lost] + 1;
  }

  private nameOf(cell: Cell): Cell {
    return cell + this.toName[cell];
  }
}
