import type { Cell, Grid } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import { SIDE_BITS, SIDE_MASK } from './declaration.ts';
import { type Layer, wordsForBits } from './layer.ts';
import type { Storage } from './storage.ts';

/** The cells on the two sides of a wall that is written as one number. */
export const cellsOfWall = (grid: Grid, wall: number): { from: Cell; to: Cell } => ({
  from: wall >> SIDE_BITS,
  to: grid.across(wall >> SIDE_BITS, wall & SIDE_MASK),
});

/** A wall's bit in the layer of changed walls: the lower of its cells, and that cell's side. */
export function bitOfWall(grid: Grid, from: Cell, to: Cell): number {
  const cell = Math.min(from, to);
  return (cell << SIDE_BITS) | grid.sideFacing(cell, from + to - cell);
}

/** The walls of a maze that is being built. */
export class Walls {
  static readonly kind = 'walls';
  private readonly maze: Maze;
  /** A bit for each wall that is not as it was at first. */
  private readonly changed: Layer | undefined;

  constructor(storage: Storage) {
    this.maze = storage.maze;
    this.changed = storage.layerToShow('members', wordsForBits(this.maze.cellCount << SIDE_BITS));
  }

  /** Tells whether there is a passage between two cells, which must be neighbors. */
  isOpen(from: Cell, to: Cell): boolean {
    return this.maze.isOpen(from, this.maze.grid.sideFacing(from, to));
  }

  remove(from: Cell, to: Cell): void {
    if (this.changed !== undefined && !this.isOpen(from, to))
      this.changed.flipBit(bitOfWall(this.maze.grid, from, to));
    this.maze.removeWall(from, to);
  }

  add(from: Cell, to: Cell): void {
    if (this.changed !== undefined && this.isOpen(from, to))
      this.changed.flipBit(bitOfWall(this.maze.grid, from, to));
    this.maze.addWall(from, to);
  }
}
