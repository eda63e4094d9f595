import type { CellSet } from '../../containers/cell-set.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { movesFrom, WayList } from '../../maze/moves.ts';
import { createEstimate, type Heuristic } from './heuristics.ts';

export interface Terms {
  readonly start: Cell;
  readonly goals: readonly Cell[];
  readonly diagonal: boolean;
  readonly heuristic: Heuristic;
}

/** A maze as a solver sees it: where to begin and end, which moves there are, and what they cost. */
export class Problem {
  readonly cellCount: number;
  readonly start: Cell;
  readonly goals: readonly Cell[];
  readonly diagonal: boolean;
  /** Estimates the cost from a cell to the nearest goal, and never overestimates. */
  readonly estimate: (cell: Cell) => number;
  /** The straight-line distance to the nearest goal, whatever the heuristic. */
  readonly straightToGoal: (cell: Cell) => number;
  private readonly wayList: WayList;
  /** Flags the goals if there are several. A single goal is compared directly, which spares a memory read per cell. */
  private readonly goalFlags: Uint8Array | undefined;

  constructor(
    readonly maze: Maze,
    { start, goals, diagonal, heuristic }: Terms,
  ) {
    this.cellCount = maze.cellCount;
    this.wayList = new WayList(maze, diagonal);
    this.start = start;
    this.goals = goals;
    this.diagonal = diagonal;
    this.estimate = createEstimate(heuristic, maze.grid, goals, diagonal);
    this.straightToGoal = createEstimate('euclidean', maze.grid, goals, diagonal);
    if (goals.length === 1) return;
    this.goalFlags = new Uint8Array(maze.cellCount);
    for (const goal of goals) this.goalFlags[goal] = 1;
  }

  isGoal(cell: Cell): boolean {
    return this.goalFlags ? this.goalFlags[cell] === 1 : cell === this.goals[0];
  }

  /** The cells one move away: across each side clockwise, then along the diagonals. */
  ways(cell: Cell): Cell[] {
    return movesFrom(this.maze, cell, this.diagonal);
  }

  /** Like `ways`, less some cells and without a new array, for a search's inner loop. The next call reuses the list. */
  waysExcept(cell: Cell, except: CellSet): WayList {
    this.wayList.fillFrom(cell, except);
    return this.wayList;
  }

  /** The cost of the cell entered, times the length of the move. */
  moveCost(from: Cell, to: Cell): number {
    const isDiagonal = this.diagonal && this.maze.grid.sideToward(from, to) === NONE;
    return isDiagonal ? this.maze.costOf(to) * Math.SQRT2 : this.maze.costOf(to);
  }

  routeCost(path: readonly Cell[]): number {
    let cost = 0;
    for (let i = 1; i < path.length; i++) cost += this.moveCost(path[i - 1], path[i]);
    return cost;
  }
}
