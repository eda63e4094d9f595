import { DisjointSets } from '../maze/disjoint-sets.ts';
import { type Cell, NONE } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import type { ChangeLog } from './change-log.ts';
import type { Storage } from './storage.ts';

/** The log that joins are written to; undefined if the run is not recorded. */
export const logOfJoins = (storage: Storage): ChangeLog | undefined =>
  storage.layerToShow('links', storage.maze.cellCount)?.log;

/** Disjoint sets of cells. Joins are recorded; the shortening of paths, which changes no set, is not. */
export class Regions extends DisjointSets {
  static readonly kind = 'disjoint-sets';
  /** Nothing reads this field; writing it keeps the compiler from dropping `prefetch`. */
  prefetched = 0;
  /** How many sets there are. A masked cell counts as one. */
  size: number;

  constructor(
    storage: Storage,
    spacing: 0 | 1 = 0,
    private readonly joins = logOfJoins(storage),
  ) {
    super(storage.maze.cellCount, spacing);
    this.size = storage.maze.cellCount;
  }

  /** Brings what `find` will read into the processor's cache. It has no branch, so many can overlap. */
  prefetch(cell: Cell): void {
    const link = this.links[cell];
    this.prefetched ^= this.links[~link & (link >> 31)];
  }

  protected override absorb(kept: Cell, lost: Cell): void {
    super.absorb(kept, lost);
    this.size--;
    this.joins?.noteValue(lost, kept);
  }
}

/** Marks the cells that `cellsOfSet` has found. It is all 0 between calls, so a small set costs little in a large maze. */
let isFound = new Uint8Array(0);

/** The cells in the same set as `cell`. The set must be connected in the grid. */
export function cellsOfSet(maze: Maze, sets: Pick<Regions, 'find'>, cell: Cell): Cell[] {
  if (isFound.length < maze.cellCount) isFound = new Uint8Array(maze.cellCount);
  const name = sets.find(cell);
  const cells = [cell];
  isFound[cell] = 1;
  for (const member of cells) {
    for (let side = 0; side < maze.grid.sideCount; side++) {
      const next = maze.neighbor(member, side);
      if (next === NONE || isFound[next] === 1 || sets.find(next) !== name) continue;
      isFound[next] = 1;
      cells.push(next);
    }
  }
  for (const member of cells) isFound[member] = 0;
  return cells;
}
