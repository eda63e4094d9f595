import type { Cell } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import { SIDE_BITS } from './declaration.ts';
import { type Layer, wordsForBits } from './layer.ts';
import type { Storage } from './storage.ts';

/** The walls of a maze that is being built. */
export class Walls {
  /** A bit for each wall that is not as it was at first. */
  private readonly changed: Layer | undefined;

  constructor(
    storage: Storage,
    private readonly maze: Maze,
  ) {
    this.changed = storage.layerToShow('members', wordsForBits(storage.cellCount << SIDE_BITS));
  }

  remove(from: Cell, to: Cell): void {
    if (this.changed !== undefined) this.record(this.changed, from, to, true);
    this.maze.removeWall(from, to);
  }

  add(from: Cell, to: Cell): void {
    if (this.changed !== undefined) this.record(this.changed, from, to, false);
    this.maze.addWall(from, to);
  }

  private record(changed: Layer, from: Cell, to: Cell, opens: boolean): void {
    const cell = Math.min(from, to);
    const side = this.maze.grid.sideFacing(cell, from + to - cell);
    if (this.maze.isOpen(cell, side) !== opens) changed.flipBit((cell << SIDE_BITS) | side);
  }
}
