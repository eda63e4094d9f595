import { lowestBit } from '../maze/bits.ts';
import { type Cell, NONE } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import type { ContainerKind, Declaration, LayerUse } from './declaration.ts';
import { hasBit } from './layer.ts';
import { readNumber } from './numbers.ts';
import { cellsOfSet } from './regions.ts';
import { isUsual, usualCost, usualParent } from './search-tree.ts';
import { bitOfWall } from './walls.ts';

const NOTHING = new Int32Array(0);

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A copy of a layer, at some step of a recording. */
export interface LayerCopy {
  readonly words: Int32Array;
  /** How many changes have been made by that step. */
  readonly position: number;
  /** The places of the changes from one position up to a later one. */
  placesBetween(first: number, end: number): Int32Array;
}

/**
 * Reads any kind of container from copies of its layers, at whichever step they are. A method that the container
 * itself has too bears the same name.
 */
export class ContainerView {
  readonly name: string;
  readonly kind: ContainerKind;

  /** `maze` is as it was before the first step. */
  constructor(
    readonly declaration: Declaration,
    private readonly layers: readonly LayerCopy[],
    private readonly maze: Maze,
  ) {
    this.name = declaration.name;
    this.kind = declaration.kind;
  }

  get size(): number {
    if (this.isList) return this.count('end') - this.count('head') - this.count('gaps');
    if (this.kind === 'disjoint-sets') return this.maze.cellCount - (this.copyOf('links')?.position ?? 0);
    const members = this.words('members');
    let size = 0;
    for (let at = 0; at < members.length; at++) if (members[at] !== 0) size += bitsIn(members[at]);
    return size;
  }

  /** The most entries that the container has held so far. */
  get largestSize(): number {
    return this.count('peak');
  }

  /** The top of a stack, or NONE if it is empty. */
  get top(): Cell {
    return this.words('slots')[this.count('end') - 1] ?? NONE;
  }

  /** The number in a `Variable`. */
  get value(): number {
    return this.numberAt(0);
  }

  has(cell: Cell): boolean {
    return this.declaration.layers.members === undefined
      ? Number.isFinite(this.costOf(cell))
      : hasBit(this.words('members'), cell);
  }

  /**
   * A list's entries, oldest first, or another container's cells in reading order. The next step may change
   * the array.
   */
  entries(): Int32Array {
    if (!this.isList) return this.members();
    const slots = this.words('slots').subarray(this.count('head'), this.count('end'));
    return this.count('gaps') === 0 ? slots : slots.filter((cell) => cell !== NONE);
  }

  /** A set's cells in the order in which they came. Once any has left, they are in reading order. */
  arrivals(): Int32Array {
    const members = this.copyOf('members');
    return members?.position === this.size ? members.placesBetween(0, members.position) : this.members();
  }

  /** A list's entry at an index, counted from the oldest. */
  at(rank: number): Cell {
    return rank === this.size - 1 ? this.top : this.entries()[rank];
  }

  /** A cell's number; infinite if it has none. */
  numberAt(cell: Cell): number {
    return readNumber(this.words('wholes'), this.words('fractions'), cell);
  }

  /** A cell's cost in a search tree. */
  costOf(cell: Cell): number {
    const node = this.words('nodes')[cell];
    return isUsual(node) ? usualCost(node) : this.numberAt(cell);
  }

  /** A cell's parent in a tree, or NONE for a root. */
  parentOf(cell: Cell): Cell {
    const node = this.words('nodes')[cell];
    return isUsual(node) ? usualParent(node, cell, this.maze.width) : (this.words('parents')[cell] ?? 0) - 1;
  }

  /** The cell that names the disjoint set to which `cell` belongs. */
  find(cell: Cell): Cell {
    const links = this.words('links');
    let name = cell;
    while (links[name] < 0) name = ~links[name];
    return name;
  }

  /** The size of the disjoint set to which `cell` belongs. */
  sizeOf(cell: Cell): number {
    return (this.words('links')[this.find(cell)] ?? 0) + 1;
  }

  cellsOfSet(cell: Cell): Cell[] {
    return cellsOfSet(this.maze, this, cell);
  }

  /** Tells whether a container of walls has a passage between two neighbors. */
  isOpen(from: Cell, to: Cell): boolean {
    const { maze } = this;
    const hasChanged = hasBit(this.words('members'), bitOfWall(maze.grid, from, to));
    return maze.isOpen(from, maze.grid.sideFacing(from, to)) !== hasChanged;
  }

  words(use: LayerUse): Int32Array {
    return this.copyOf(use)?.words ?? NOTHING;
  }

  copyOf(use: LayerUse): LayerCopy | undefined {
    const id = this.declaration.layers[use];
    return id === undefined ? undefined : this.layers[id];
  }

  private get isList(): boolean {
    return this.declaration.layers.slots !== undefined;
  }

  private members(): Int32Array {
    const words = this.words('members');
    const cells = new Int32Array(this.size);
    for (let at = 0, found = 0; found < cells.length; at++)
      for (let bits = words[at]; bits !== 0; bits &= bits - 1) cells[found++] = 32 * at + lowestBit(bits);
    return cells;
  }

  private count(use: 'head' | 'end' | 'gaps' | 'peak'): number {
    return this.words(use)[0] ?? 0;
  }
}

/** Stands for a container of which nothing has arrived yet. */
export const emptyView = (name: string, maze: Maze): ContainerView =>
  new ContainerView({ name, kind: 'set', layers: {} }, [], maze);
