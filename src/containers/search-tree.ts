import { isCheaper } from '../maze/costs.ts';
import { type Cell, NONE } from '../maze/grids/grid.ts';
import { codeOfOffset, FAR, offsetOfCode } from '../maze/offsets.ts';
import { hasBit, type Layer, wordsForBits } from './layer.ts';
import { Numbers } from './numbers.ts';
import type { Storage } from './storage.ts';
import { Tree } from './tree.ts';

/*
 * A large search spends most of its time waiting for memory, so the usual cell takes a single word of the layer `nodes`:
 * its cost plus 1, above the code of the offset to its parent. A cell with a fraction for its cost, or with a parent
 * that is far away, has the word UNUSUAL, and is kept in a plain tree and plain numbers instead.
 */
const CODE_BITS = 4;
const CODE_MASK = (1 << CODE_BITS) - 1;
const LARGEST_USUAL_COST = 2 ** 26 - 2;
const UNUSUAL = FAR;

/** A usual node holds both its cell's cost and its parent, so no other layer need be read. */
export const isUsual = (node: number): boolean => node > UNUSUAL;

export const usualCost = (node: number): number => (node >> CODE_BITS) - 1;

/** A root is written as its own parent. */
export function usualParent(node: number, cell: Cell, width: number): Cell {
  const offset = offsetOfCode(node & CODE_MASK, width);
  return offset === 0 ? NONE : cell + offset;
}

/** Holds the parent and the cost of each cell that a search has reached. */
export class SearchTree {
  static readonly kind = 'tree';
  private readonly width: number;
  private readonly nodes: Layer;
  private readonly unusualParents: Tree;
  private readonly unusualCosts: Numbers;
  /** A bit for each reached cell. `nodes` says the same, but these bits fit in the processor's cache. */
  private readonly reached: Int32Array;

  constructor(storage: Storage) {
    const { width, cellCount } = storage.maze;
    this.width = width;
    this.nodes = storage.layer('nodes', cellCount);
    this.unusualParents = new Tree(storage);
    this.unusualCosts = new Numbers(storage);
    this.reached = new Int32Array(wordsForBits(cellCount));
  }

  has(cell: Cell): boolean {
    return hasBit(this.reached, cell);
  }

  /** A cell's parent, or NONE for a root. */
  parentOf(cell: Cell): Cell {
    const node = this.nodes.words[cell];
    return isUsual(node) ? usualParent(node, cell, this.width) : this.unusualParents.parentOf(cell);
  }

  /** The cost of reaching a cell; infinite until it is reached. */
  costOf(cell: Cell): number {
    const node = this.nodes.words[cell];
    return isUsual(node) ? usualCost(node) : this.unusualCosts.numberAt(cell);
  }

  improves(cell: Cell, cost: number): boolean {
    return !this.has(cell) || isCheaper(cost, this.costOf(cell));
  }

  attach(cell: Cell, parent: Cell, cost: number): void {
    const code = codeOfOffset(parent === NONE ? 0 : parent - cell, this.width);
    const fits = code !== FAR && (cost | 0) === cost && cost <= LARGEST_USUAL_COST;
    const node = fits ? ((cost + 1) << CODE_BITS) | code : this.keepUnusual(cell, parent, cost);
    if (this.has(cell)) this.nodes.set(cell, node);
    else this.nodes.setFresh(cell, node);
    this.reached[cell >>> 5] |= 1 << cell;
  }

  /** The cells from the root to `cell`. */
  pathTo(cell: Cell): Cell[] {
    const path: Cell[] = [];
    for (let at = cell; at !== NONE; at = this.parentOf(at)) path.push(at);
    return path.reverse();
  }

  /** Stores a parent and a cost that do not fit in one word, and returns the word that marks the cell so. */
  private keepUnusual(cell: Cell, parent: Cell, cost: number): number {
    this.unusualParents.point(cell, parent);
    this.unusualCosts.set(cell, cost);
    return UNUSUAL;
  }
}
