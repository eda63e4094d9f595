import { type Cell, NONE } from '../maze/grids/grid.ts';
import type { Layer } from './layer.ts';
import { Numbers } from './numbers.ts';
import type { Storage } from './storage.ts';

/** Each cell may point to another, its parent. */
export class Tree {
  /** The parent plus 1. */
  private readonly parents: Layer;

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
  private readonly costs: Numbers;

  constructor(storage: Storage) {
    super(storage);
    this.costs = new Numbers(storage);
  }

  has(cell: Cell): boolean {
    return this.costs.has(cell);
  }

  costOf(cell: Cell): number {
    return this.costs.get(cell);
  }

  /** Sums of √2 differ in their last bits by the order of adding; that is no improvement. */
  improves(cell: Cell, cost: number): boolean {
    return cost < this.costs.get(cell) - 1e-7;
  }

  attach(cell: Cell, parent: Cell, cost: number): void {
    this.point(cell, parent);
    this.costs.set(cell, cost);
  }
}
