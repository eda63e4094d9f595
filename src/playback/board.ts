import type { Cell } from '../maze/grids/grid.ts';
import { type BitField, fieldOf, withField } from './look.ts';

/** The board's arrays. Those from `route` on are lists, which hold a cell plus 1 in each slot, or 0. */
export const Layer = {
  look: 0,
  value: 1,
  peak: 2,
  route: 3,
  frontier: 4,
  visited: 5,
  crossroads: 6,
} as const;
export type ListName = 'route' | 'frontier' | 'visited' | 'crossroads';

/** Everything that is true at one step of a run. */
export class Board {
  readonly layers: readonly Uint32Array[];
  /** A number per cell, whose meaning is the algorithm's own. */
  readonly values: Float32Array;
  /** By layer, the entries in each list. */
  readonly sizes = new Int32Array(8);
  private changedFrom = 0;
  private changedTo: number;

  constructor(
    readonly looks: Uint32Array,
    cellCount: number,
  ) {
    // Memory that is never written costs nothing, so an algorithm pays only for the layers it uses.
    const [value, ...lists] = Array.from({ length: 5 }, () => new Uint32Array(cellCount));
    this.layers = [looks, value, new Uint32Array(1), ...lists];
    this.values = new Float32Array(value.buffer);
    this.changedTo = cellCount;
  }

  /** The most entries that the algorithm's own list has held so far. */
  get peak(): number {
    return this.layers[Layer.peak][0];
  }

  size(list: ListName): number {
    return this.sizes[Layer[list]];
  }

  /** A list's entries, oldest first, each a cell plus 1. It may be a view, valid until the board changes. */
  entries(list: ListName): Uint32Array {
    const slots = this.layers[Layer[list]];
    const size = this.size(list);
    // Only the frontier and the crossroads lose entries from their middle.
    if (list === 'route' || list === 'visited') return slots.subarray(0, size);
    const entries = new Uint32Array(size);
    for (let slot = 0, found = 0; found < size; slot++) if (slots[slot] !== 0) entries[found++] = slots[slot];
    return entries;
  }

  get(cell: Cell, field: BitField): number {
    return fieldOf(this.looks[cell], field);
  }

  /** For what no trace records: highlights, the heat map, and the editor's and player's own boards. */
  set(cell: Cell, field: BitField, value: number): void {
    this.looks[cell] = withField(this.looks[cell], field, value);
    this.noteChange(cell, cell + 1);
  }

  /** Likewise: makes the route's first `keep` cells go on with `cells`. */
  setRoute(cells: readonly Cell[], keep = 0): void {
    const slots = this.layers[Layer.route];
    for (let i = 0; i < cells.length; i++) slots[keep + i] = cells[i] + 1;
    this.sizes[Layer.route] = keep + cells.length;
  }

  noteChange(from: Cell, to: Cell): void {
    if (from < this.changedFrom) this.changedFrom = from;
    if (to > this.changedTo) this.changedTo = to;
  }

  /** The span of looks that changed since the last call. */
  takeChanges(): { from: Cell; to: Cell } | undefined {
    const { changedFrom: from, changedTo: to } = this;
    this.changedFrom = this.looks.length;
    this.changedTo = 0;
    return from < to ? { from, to } : undefined;
  }
}
