import { waysOf } from '../../../maze/crossings.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import { Board } from '../../../timeline/board/board.ts';
import { MARK, Mark, plainLooks } from '../../../timeline/board/look.ts';

/** A player's progress: the colored cells, and the way from the start to where the player stands. */
export class Walk {
  readonly board: Board;
  head: Cell;
  /** The moves into cells that were not yet colored. */
  walked = 0;
  /** The cell from which each colored cell was entered, and NONE for the others. */
  private readonly cameFrom: Int32Array;
  /** Each cell's index in the route plus 1, or 0 for a cell that is not on it. */
  private readonly placeInRoute: Int32Array;
  private readonly route: Cell[] = [];

  constructor(readonly maze: Maze) {
    this.board = new Board(plainLooks(maze), maze.cellCount);
    this.cameFrom = new Int32Array(maze.cellCount).fill(NONE);
    this.placeInRoute = new Int32Array(maze.cellCount);
    this.head = maze.start;
    this.cameFrom[maze.start] = maze.start;
    this.placeInRoute[maze.start] = this.route.push(maze.start);
    this.board.set(maze.start, MARK, Mark.walked);
    this.board.route = this.route;
  }

  get hasWon(): boolean {
    return this.maze.goals.includes(this.head);
  }

  isColored(cell: Cell): boolean {
    return this.cameFrom[cell] !== NONE;
  }

  /** A pointer that follows a tunnel passes over its bridge, and must not step onto it. */
  isUnder(cell: Cell): boolean {
    const { grid } = this.maze;
    return Boolean(grid.bridges?.[cell]) && waysOf(grid, cell)[0].includes(this.head);
  }

  /** Goes to a cell that is colored, or that a passage joins to a colored one. Returns false for any other cell. */
  reach(cell: Cell): boolean {
    if (cell === this.head || this.hasWon) return false;
    if (!this.isColored(cell)) {
      const colored = this.maze.passages(cell).filter((next) => this.isColored(next));
      if (colored.length === 0) return false;
      this.cameFrom[cell] = colored.includes(this.head) ? this.head : colored[0];
      this.board.set(cell, MARK, Mark.walked);
      this.walked++;
    }
    this.head = cell;
    this.redrawRoute();
    return true;
  }

  /** Replaces only the part after the last cell that the old route and the new one share. */
  private redrawRoute(): void {
    const { route, placeInRoute } = this;
    const branch: Cell[] = [];
    let fork = this.head;
    for (; placeInRoute[fork] === 0; fork = this.cameFrom[fork]) branch.push(fork);
    const keep = placeInRoute[fork];
    for (const cell of route.splice(keep)) placeInRoute[cell] = 0;
    for (const cell of branch.reverse()) placeInRoute[cell] = route.push(cell);
  }
}
