import { lowestBit } from '../maze/bits.ts';
import { type Cell, NONE } from '../maze/grids/grid.ts';
import { hasBit, type Layer, wordsForBits } from './layer.ts';
import type { Storage } from './storage.ts';

export class CellSet {
  size = 0;
  private readonly members: Layer;
  /** Each cell plus 1, as it came. */
  private readonly arrivals: Layer | undefined;
  private arrived = 0;

  /** `keepsOrder` is for a set that is listed in the order in which its cells came. */
  constructor(storage: Storage, keepsOrder: boolean) {
    this.members = storage.layer('members', wordsForBits(storage.cellCount));
    this.arrivals = keepsOrder ? storage.layerToShow('slots', 64) : undefined;
  }

  has(cell: Cell): boolean {
    return hasBit(this.members.words, cell);
  }

  add(cell: Cell): void {
    if (this.has(cell)) return;
    this.members.flipBit(cell);
    this.size++;
    if (this.arrivals === undefined) return;
    this.arrivals.reach(this.arrived);
    this.arrivals.setFresh(this.arrived++, cell + 1);
  }

  delete(cell: Cell): void {
    if (!this.has(cell)) return;
    this.members.flipBit(cell);
    this.size--;
  }

  /** Reads the cells in order from this one on, 32 at a time, up to the first that it holds; NONE if there is none. */
  scanFrom(first: Cell): Cell {
    const { words } = this.members;
    for (let at = first >>> 5, bits = words[at] & (-1 << first); at < words.length; bits = words[++at])
      if (bits !== 0) return 32 * at + lowestBit(bits);
    return NONE;
  }
}
