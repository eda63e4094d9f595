import { type Cell, NONE } from '../maze/grids/grid.ts';
import { fetched, stored } from './declaration.ts';
import { hasBit, type Layer, wordsForBits } from './layer.ts';
import type { Storage } from './storage.ts';

/** Each cell may point to another, its parent. */
export class Tree {
  /** The parent plus 1. */
  protected readonly parents: Layer;

  constructor(storage: Storage) {
    this.parents = storage.layer('parents', storage.cellCount);
  }

  /** NONE for a root. */
  parentOf(cell: Cell): Cell {
    return this.parents.words[cell] - 1;
  }

  point(cell: Cell, parent: Cell): void {
    this.parents.set(cell, parent + 1);
  }

  /** From the root to `cell`. */
  pathTo(cell: Cell): Cell[] {
    const path: Cell[] = [];
    for (let at = cell; at !== NONE; at = this.parentOf(at)) path.push(at);
    return path.reverse();
  }
}

/** For each cell that a search has reached: where from, and at what cost. */
export class SearchTree extends Tree {
  private readonly costs: Layer;
  /** The costs say as much, but these bits stay in the processor's cache. */
  private readonly reached: Int32Array;

  constructor(storage: Storage) {
    super(storage);
    this.costs = storage.layer('numbers', 2 * storage.cellCount);
    this.reached = new Int32Array(wordsForBits(storage.cellCount));
  }

  has(cell: Cell): boolean {
    return hasBit(this.reached, cell);
  }

  /** Infinite until it is reached. */
  costOf(cell: Cell): number {
    return fetched(this.costs.numbers[cell]);
  }

  /** Sums of √2 differ in their last bits by the order of adding; that is no improvement. */
  improves(cell: Cell, cost: number): boolean {
    return !this.has(cell) || cost < this.costOf(cell) - 1e-7;
  }

  attach(cell: Cell, parent: Cell, cost: number): void {
    if (this.has(cell)) {
      this.point(cell, parent);
      this.costs.setNumber(cell, stored(cost));
    } else {
      this.reached[cell >>> 5] |= 1 << cell;
      this.parents.setFresh(cell, parent + 1);
      this.costs.setFreshNumber(cell, stored(cost));
    }
  }
}
