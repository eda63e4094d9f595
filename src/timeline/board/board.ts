import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { type BitField, fieldOf, GROUND, SOLID_GROUND, withField } from './look.ts';

export type Cells = readonly Cell[] | Int32Array;

/** The picture of a maze: how each cell looks, and the route through them. */
export class Board {
  route: Cells = [];
  /** Whether the cells have been tinted by their distance from the start. */
  hasHeat = false;
  private changedFrom = 0;
  private changedTo: number;

  constructor(
    readonly looks: Uint32Array,
    cellCount: number,
  ) {
    this.changedTo = cellCount;
  }

  get(cell: Cell, field: BitField): number {
    return fieldOf(this.looks[cell], field);
  }

  set(cell: Cell, field: BitField, value: number): void {
    this.looks[cell] = withField(this.looks[cell], field, value);
    this.noteChange(cell, cell + 1);
  }

  /** Tells whether the picture has a way between two neighbors. Among blocks they may touch at a corner. */
  isOpen({ kind, grid }: Maze, from: Cell, to: Cell): boolean {
    if (kind === 'blocks')
      return this.get(from, GROUND) !== SOLID_GROUND && this.get(to, GROUND) !== SOLID_GROUND;
    return (this.looks[from] & (1 << grid.sideFacing(from, to))) !== 0;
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
