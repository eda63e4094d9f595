import { type Cell, NONE } from '../maze/grids/grid.ts';
import { FLOOR, type Maze } from '../maze/maze.ts';
import { movesFrom } from '../maze/moves.ts';
import { createEstimate, type Heuristic } from './heuristics.ts';

export const MOST_WAYS = 8;

const LOOKS_BETWEEN_PAUSES = 16_384;

export const HANDS = ['right', 'left'] as const;
export type Hand = (typeof HANDS)[number];

export interface Rules {
  readonly start: Cell;
  readonly goals: readonly Cell[];
  readonly diagonal: boolean;
  readonly heuristic: Heuristic;
  readonly hand: Hand;
}

/** A maze as a solver sees it: where to begin and end, which moves there are, and what they cost. */
export class Problem {
  /** False when only the result is wanted. A solver may then leave out the steps that look at no cell. */
  isWatched = true;
  /** Cells that were looked at without a step; see `showsLook`. */
  unshownLooks = 0;
  private looks = 0;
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

  /**
   * Whether the look at one more cell needs its step. Unwatched, only a few do, so that the caller can still
   * pause; the others are counted here, which is much quicker than yielding.
   */
  showsLook(): boolean {
    if (this.isWatched || ++this.looks % LOOKS_BETWEEN_PAUSES === 0) return true;
    this.unshownLooks++;
    return false;
  }

  isGoal(cell: Cell): boolean {
    return this.goalFlags ? this.goalFlags[cell] === 1 : cell === this.goals[0];
  }

  /** The cells one move away: across each side clockwise, then along the diagonals. */
  ways(cell: Cell): Cell[] {
    return movesFrom(this.maze, cell, this.diagonal);
  }

  /**
   * The same as `ways`, in a buffer that the next call overwrites; returns how many there are.
   * For a search that asks millions of times, and is done with one cell before the next.
   */
  loadWays(cell: Cell, buffer: Int32Array): number {
    if (this.diagonal) {
      const ways = this.ways(cell);
      buffer.set(ways);
      return ways.length;
    }
    const { grid, open, ground } = this.maze;
    let count = 0;
    for (let side = 0, sides = open[cell]; sides !== 0; side++, sides >>= 1) {
      if ((sides & 1) === 0) continue;
      buffer[count] = grid.across(cell, side);
      // Counting instead of branching: in a maze the processor cannot guess where the walls are.
      count += Number(ground[buffer[count]] === FLOOR);
    }
    return count;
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
