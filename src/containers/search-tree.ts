import type { MazeEvent } from '../algorithms/events.ts';
import type { Cell } from '../maze/grids/grid.ts';

/** For each cell that a search has reached: where from, and at what cost. */
export class SearchTree {
  /** A root is its own parent. */
  private readonly parents: Int32Array;
  /** The cost plus 1, so that fresh memory means "not reached"; negative once closed. A search reads nothing else. */
  private readonly costs: Float64Array;

  constructor(cellCount: number) {
    this.parents = new Int32Array(cellCount);
    this.costs = new Float64Array(cellCount);
  }

  has(cell: Cell): boolean {
    return this.costs[cell] !== 0;
  }

  parentOf(cell: Cell): Cell {
    return this.parents[cell];
  }

  costOf(cell: Cell): number {
    return Math.abs(this.costs[cell]) - 1;
  }

  /** Sums of √2 differ in their last bits by the order of adding; that is no improvement. */
  improves(cell: Cell, cost: number): boolean {
    const known = this.costs[cell];
    return known === 0 || cost + 1 < known - 1e-7;
  }

  /** Makes the cell's cost final, so that nothing improves on it. False if it was closed already. */
  close(cell: Cell): boolean {
    const known = this.costs[cell];
    this.costs[cell] = -Math.abs(known);
    return known > 0;
  }

  isClosed(cell: Cell): boolean {
    return this.costs[cell] < 0;
  }

  attach(cell: Cell, parent: Cell, cost: number): void {
    this.parents[cell] = parent;
    this.costs[cell] = cost + 1;
  }

  /** Attaches the cell, and returns the event that says so. */
  discover(cell: Cell, parent: Cell, cost: number, line: number): MazeEvent {
    this.attach(cell, parent, cost);
    return { type: 'discover', line, from: parent, to: cell, value: cost };
  }

  /** From the root to `cell`. */
  pathTo(cell: Cell): Cell[] {
    const path = [cell];
    for (let at = cell; this.parentOf(at) !== at; at = this.parentOf(at)) path.push(this.parentOf(at));
    return path.reverse();
  }
}
