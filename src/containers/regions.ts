import { DisjointSets } from '../maze/disjoint-sets.ts';
import type { Cell } from '../maze/grids/grid.ts';
import type { Layer } from './layer.ts';
import type { Storage } from './storage.ts';

/** Disjoint sets of cells. Joins are recorded; the shortening of paths, which changes no set, is not. */
export class Regions extends DisjointSets {
  /** Never read; it keeps the compiler from dropping `prefetch`. */
  prefetched = 0;
  /** How many sets there are. A masked cell counts as one. */
  size: number;
  private readonly joins: Layer | undefined;

  constructor(storage: Storage, spacing: 0 | 1 = 0) {
    super(storage.cellCount, spacing);
    this.size = storage.cellCount;
    this.joins = storage.layerToShow('parents', storage.cellCount);
  }

  /** Brings what `find` will read into the processor's cache. It has no branch, so many can overlap. */
  prefetch(cell: Cell): void {
    const link = this.links[cell];
    this.prefetched ^= this.links[~link & (link >> 31)];
  }

  protected override absorb(kept: Cell, lost: Cell): void {
    super.absorb(kept, lost);
    this.size--;
    if (this.joins === undefined) return;
    this.joins.set(kept, this.sizeOf(kept) - 1);
    this.joins.set(lost, ~kept);
  }
}
