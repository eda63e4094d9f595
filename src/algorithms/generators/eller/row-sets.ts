import { Count } from '../../../containers/count.ts';
import { type Layer, wordsForBits } from '../../../containers/layer.ts';
import { logOfJoins, Regions } from '../../../containers/regions.ts';
import type { Storage } from '../../../containers/storage.ts';
import type { Cell } from '../../../maze/grids/grid.ts';

/** Which cells of the current row, and of the one below it, are connected. A set goes by its last cell. */
export class RowSets {
  static readonly kind = 'disjoint-sets';
  /** How many sets the whole maze has. */
  size: number;
  /** How far ahead another cell of the same set lies, for each cell from `first` on; 0 for a set's last cell. */
  private readonly ahead: Int32Array;
  private first: Cell = 0;
  /** The picture colors the sets of the rows above too. Only a recording keeps those. */
  private readonly shown: Regions | undefined;

  constructor(storage: Storage) {
    this.size = storage.maze.cellCount;
    this.ahead = new Int32Array(2 * storage.maze.width);
    const joins = logOfJoins(storage);
    this.shown = joins && new Regions(storage, 0, joins);
  }

  /** Drops the cells before `first`. That is safe because every link leads ahead. */
  forgetBefore(first: Cell): void {
    const dropped = first - this.first;
    this.ahead.copyWithin(0, dropped).fill(0, this.ahead.length - dropped);
    this.first = first;
  }

  find(cell: Cell): Cell {
    const { ahead } = this;
    let last = cell - this.first;
    // Each link is made to skip the next, which keeps the way short.
    do {
      ahead[last] += ahead[last + ahead[last]];
      last += ahead[last];
    } while (ahead[last] !== 0);
    return this.first + last;
  }

  isLast(cell: Cell): boolean {
    return this.ahead[cell - this.first] === 0;
  }

  /** Joins the sets of two cells, which must be in different sets. */
  join(cell: Cell, other: Cell): void {
    const own = this.find(cell);
    const others = this.find(other);
    this.ahead[Math.min(own, others) - this.first] = Math.abs(own - others);
    this.size--;
    this.shown?.join(cell, other);
  }
}

/** The row that is being built: the cells from `first` up to `end`. */
export class CurrentRow {
  static readonly kind = 'queue';
  first: Cell = 0;
  end: Cell = 0;
  readonly peak: Count;
  private readonly members: Layer | undefined;

  constructor(storage: Storage) {
    this.peak = new Count(storage, 'peak');
    this.members = storage.layerToShow('members', wordsForBits(storage.maze.cellCount));
  }

  /** The next row begins where this one ends. */
  advanceTo(end: Cell): void {
    for (let cell = this.first; this.members && cell < end; cell++) this.members.flipBit(cell);
    [this.first, this.end] = [this.end, end];
    this.peak.raiseTo(end - this.first);
  }
}
