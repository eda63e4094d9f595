import { lowestBit } from '../maze/bits.ts';
import { type Cell, NONE } from '../maze/grids/grid.ts';
import { hasBit, type Layer, wordsForBits } from './layer.ts';
import type { Storage } from './storage.ts';

export class CellSet {
  static readonly kind = 'set';
  size = 0;
  private readonly members: Layer;

  constructor(storage: Storage) {
    this.members = storage.layer('members', wordsForBits(storage.maze.cellCount));
  }

  has(cell: Cell): boolean {
    return hasBit(this.members.words, cell);
  }

  add(cell: Cell): void {
    if (this.has(cell)) return;
    this.members.flipBit(cell);
    this.size++;
  }

  delete(cell: Cell): void {
    if (!this.has(cell)) return;
    this.members.flipBit(cell);
    this.size--;
  }

  /** The first member of the set from this cell on, or NONE. The scan reads 32 cells at a time. */
  scanFrom(first: Cell): Cell {
    const { words } = this.members;
    for (let at = first >>> 5, bits = words[at] & (-1 << first); at < words.length; bits = words[++at])
      if (bits !== 0) return 32 * at + lowestBit(bits);
    return NONE;
  }
}
