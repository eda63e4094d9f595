import type { Cell } from '../maze/grids/grid.ts';
import type { Layer } from './layer.ts';
import type { Storage } from './storage.ts';

/** Each cell may point to another, its parent. */
export class Tree {
  static readonly kind = 'tree';
  /** Each cell's parent plus 1. */
  private readonly parents: Layer;

  constructor(storage: Storage) {
    this.parents = storage.layer('parents', storage.maze.cellCount);
  }

  /** A cell's parent, or NONE for a root. */
  parentOf(cell: Cell): Cell {
    return this.parents.words[cell] - 1;
  }

  point(cell: Cell, parent: Cell): void {
    this.parents.set(cell, parent + 1);
  }
}
