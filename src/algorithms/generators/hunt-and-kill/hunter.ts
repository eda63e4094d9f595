import type { CellSet } from '../../../containers/cell-set.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import { unvisitedAround } from '../walking.ts';

/** Marks the unvisited cells beside the maze as it grows, so that a hunt need only read the marks. */
export class Hunter {
  private firstUnvisited = 0;

  constructor(
    readonly maze: Maze,
    readonly inMaze: CellSet,
    private readonly besideMaze: CellSet,
  ) {}

  /** Takes a cell into the maze, and returns its unvisited neighbors. */
  visit(cell: Cell): Cell[] {
    this.inMaze.add(cell);
    this.besideMaze.delete(cell);
    const unvisited = unvisitedAround(this, cell);
    for (const next of unvisited) this.besideMaze.add(next);
    return unvisited;
  }

  /** Reads from the first unfinished row on, up to a cell beside the maze. `to` is NONE if there is none. */
  scan(): { from: Cell; to: Cell } {
    const { maze, inMaze, besideMaze } = this;
    if (besideMaze.size === 0) return { from: NONE, to: NONE };
    while (inMaze.has(this.firstUnvisited) || !maze.has(this.firstUnvisited)) this.firstUnvisited++;
    const from = maze.grid.rowStart(maze.grid.row(this.firstUnvisited));
    return { from, to: besideMaze.scanFrom(from) };
  }
}
