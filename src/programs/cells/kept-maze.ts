import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';

/** A maze that was found in a store, or in what a script printed. */
export interface KeptMaze {
  readonly id: number;
  readonly name: string;
  readonly form: 'sides' | 'symbols' | 'cells' | 'printed';
  readonly maze: Maze;
  readonly wall?: string;
  /** What each cell is called, for telling the ends. */
  readonly symbols: readonly string[];
  readonly isTransposed: boolean;
  /** The order of the program's pairs, where they are the store's keys. */
  readonly isRowFirst?: boolean;
  readonly oneSided: number;
  /** The script made this maze by chance, and was not given it. */
  readonly carving?: Carving;
}

/** A wall or a block that comes or goes. For a block, `from` is `to`. */
export interface Cut {
  readonly step: number;
  readonly from: Cell;
  readonly to: Cell;
  readonly isOpen: boolean;
}

/** How a script made its maze. */
export interface Carving {
  readonly first: Maze;
  readonly cuts: readonly Cut[];
  /** The first step that is no part of the making; 0 if the maze was never seen unfinished. */
  readonly until: number;
}
