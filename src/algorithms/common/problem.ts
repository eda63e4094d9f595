import { CellsAcross } from '../../maze/cells-across.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { movesFrom } from '../../maze/moves.ts';
import { createEstimate, type Heuristic } from './heuristics.ts';

export type Hand = 'right' | 'left';

export interface Rules {
  readonly start: Cell;
  readonly goals: readonly Cell[];
  readonly diagonal: boolean;
  readonly heuristic: Heuristic;
  readonly hand: Hand;
}

/** A maze as a solver sees it: where to begin and end, which moves there are, and what they cost. */
export class Problem {
  readonly cellCount: number;
  readonly start: Cell;
  readonly goals: readonly Cell[];
  private readonly diagonal: boolean;
  /** Never more than the real cost from a cell to the nearest goal. */
  readonly estimate: (cell: Cell) => number;
  /** Only for several goals: comparing with one spares a search a trip to memory per cell. */
  private readonly goalFlags: Uint8Array | undefined;

  constructor(
    readonly maze: Maze,
    readonly rules: Rules,
  ) {
    this.cellCount = maze.cellCount;
    this.start = rules.start;
    this.goals = rules.goals;
    this.diagonal = rules.diagonal;
    this.estimate = createEstimate(rules.heuristic, maze.grid, rules.goals, rules.diagonal);
    if (rules.goals.length === 1) return;
    this.goalFlags = new Uint8Array(maze.cellCount);
    for (const goal of rules.goals) this.goalFlags[goal] = 1;
  }

  isGoal(cell: Cell): boolean {
    return this.goalFlags ? this.goalFlags[cell] === 1 : cell === this.goals[0];
  }

  /** The cells one move away: across each side clockwise, then along the diagonals. */
  ways(cell: Cell): Cell[] {
    return movesFrom(this.maze, cell, this.diagonal);
  }

  /** The same, for a loop that takes steps as it goes. */
  eachWay(cell: Cell): Iterable<Cell> {
    return this.diagonal
      ? this.ways(cell)
      : new CellsAcross(this.maze.grid, cell, this.maze.passableSides(cell));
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
