import { type Cell, NONE } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import { compareSlots } from './binary-heap.ts';
import {
  COUNTS_LAYER,
  type ContainerKind,
  type Declaration,
  END,
  fetched,
  GAPS,
  HEAD,
  type LayerUse,
  PEAK,
} from './declaration.ts';
import { hasBit } from './layer.ts';

const NOTHING = new Int32Array(0);

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Reads a container from a copy of its layers, at whichever step they are. */
export class ContainerView {
  readonly name: string;
  readonly kind: ContainerKind;

  constructor(
    readonly declaration: Declaration,
    private readonly layers: readonly Int32Array[],
  ) {
    this.name = declaration.name;
    this.kind = declaration.kind;
  }

  get size(): number {
    if (this.kind !== 'set' && this.kind !== 'heap') return this.end - this.count(HEAD) - this.count(GAPS);
    const members = this.words('members');
    let size = 0;
    for (let at = 0; at < members.length; at++) size += bitsIn(members[at]);
    return size;
  }

  /** The most entries that it has held so far. */
  get peak(): number {
    return this.count(PEAK);
  }

  has(cell: Cell): boolean {
    return this.declaration.layers.members === undefined
      ? Number.isFinite(this.numberAt(cell))
      : hasBit(this.words('members'), cell);
  }

  /** Oldest first; a heap's in the order in which they would leave. It may be valid only until the next step. */
  entries(): Int32Array {
    if (this.kind === 'heap') return Int32Array.from(this.heapEntries(), ({ cell }) => cell);
    if (this.kind === 'set') return this.members();
    const slots = this.words('slots').subarray(this.count(HEAD), this.end);
    return slots.length === this.size ? slots : slots.filter((cell) => cell !== NONE);
  }

  heapEntries(): { cell: Cell; keys: [key: number, tieBreaker: number] }[] {
    const keys = new Float64Array(this.words('numbers').buffer);
    const cells = this.words('slots');
    const slots = [...cells.keys()].filter((slot) => cells[slot] !== 0 && this.has(cells[slot] - 1));
    slots.sort((a, b) => compareSlots(keys, cells, a, b));
    // A cell that was added again counts by its best entry.
    const listed = new Set<Cell>();
    return slots
      .filter((slot) => !listed.has(cells[slot]) && listed.add(cells[slot]))
      .map((slot) => ({ cell: cells[slot] - 1, keys: [keys[2 * slot], keys[2 * slot + 1]] }));
  }

  /** A cell's number, or its cost in a search tree; infinite if it has none. A variable is the number of cell 0. */
  numberAt(cell: Cell): number {
    const words = this.words('numbers');
    return words.length === 0
      ? Number.POSITIVE_INFINITY
      : fetched(new Float64Array(words.buffer, 8 * cell, 1)[0]);
  }

  /** In a tree; NONE for a root. */
  parentOf(cell: Cell): Cell {
    return (this.words('parents')[cell] ?? 0) - 1;
  }

  /** Among disjoint sets, the cell that names this one's. */
  setOf(cell: Cell): Cell {
    const links = this.words('parents');
    let name = cell;
    while (links[name] < 0) name = ~links[name];
    return name;
  }

  sizeOfSet(cell: Cell): number {
    return (this.words('parents')[this.setOf(cell)] ?? 0) + 1;
  }

  /** The cells of this one's set, which must hang together. */
  cellsOfSet(cell: Cell, maze: Maze): Cell[] {
    const name = this.setOf(cell);
    const cells = [cell];
    const seen = new Uint8Array(maze.cellCount);
    seen[cell] = 1;
    for (const member of cells) {
      for (const next of maze.neighbors(member)) {
        if (seen[next] === 0 && this.setOf(next) === name) cells.push(next);
        seen[next] = 1;
      }
    }
    return cells;
  }

  words(use: LayerUse): Int32Array {
    return this.layers[this.declaration.layers[use] ?? NONE] ?? NOTHING;
  }

  /** A queue of walls is full from the start. */
  private get end(): number {
    return this.kind === 'wall-queue' ? this.words('slots').length : this.count(END);
  }

  /** In the order in which they came, if that is known and none has left. */
  private members(): Int32Array {
    const [words, arrivals] = [this.words('members'), this.words('slots')];
    const cells = new Int32Array(this.size);
    if (arrivals[cells.length - 1] > 0 && !arrivals[cells.length]) {
      for (let i = 0; i < cells.length; i++) cells[i] = arrivals[i] - 1;
      return cells;
    }
    for (let cell = 0, found = 0; found < cells.length; cell++)
      if (hasBit(words, cell)) cells[found++] = cell;
    return cells;
  }

  private count(which: number): number {
    return this.layers[COUNTS_LAYER]?.[this.declaration.counts + which] ?? 0;
  }
}

/** Stands for a container that has not been made yet. */
export const emptyView = (name: string): ContainerView =>
  new ContainerView({ name, kind: 'set', counts: 0, layers: {} }, []);
