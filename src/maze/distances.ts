import type { Cell } from './grids/grid.ts';
import { FLOOR, type Maze } from './maze.ts';

export const UNREACHED = -1;

export interface Distances {
  /** The fewest moves from the source to each cell, or UNREACHED. */
  readonly moves: Int32Array;
  /** The cells that can be reached, nearest first. */
  readonly reached: Int32Array;
}

/** A plain breadth-first sweep, which can be made a part at a time. Diagonals cut no corners, so they reach nothing more. */
export class Sweep implements Distances {
  readonly moves: Int32Array;
  private readonly queue: Int32Array;
  private head = 0;
  private count = 1;

  constructor(
    private readonly maze: Maze,
    source: Cell,
  ) {
    this.moves = new Int32Array(maze.cellCount).fill(UNREACHED);
    this.queue = new Int32Array(maze.cellCount);
    [this.moves[source], this.queue[0]] = [0, source];
  }

  get reached(): Int32Array {
    return this.queue.subarray(0, this.count);
  }

  get isDone(): boolean {
    return this.head === this.count;
  }

  /** Looks around at most this many more cells. */
  advance(cells: number): this {
    const { moves, queue } = this;
    const { grid, open, ground } = this.maze;
    let { head, count } = this;
    for (const end = head + cells; head < count && head < end; head++) {
      const cell = queue[head];
      for (let side = 0, sides = open[cell]; sides !== 0; side++, sides >>= 1) {
        if ((sides & 1) === 0) continue;
        const next = grid.across(cell, side);
        if (moves[next] !== UNREACHED || ground[next] !== FLOOR) continue;
        moves[next] = moves[cell] + 1;
        queue[count++] = next;
      }
    }
    [this.head, this.count] = [head, count];
    return this;
  }
}

export const distancesFrom = (maze: Maze, source: Cell): Distances =>
  new Sweep(maze, source).advance(maze.cellCount);

/** The cells of a shortest way from a cell to a goal, both included; empty if there is no way. */
export function shortestWay(maze: Maze, from: Cell): Cell[] {
  const { moves, reached } = distancesFrom(maze, from);
  const goals = new Set(maze.goals);
  const way: Cell[] = [];
  for (let cell = reached.find((each) => goals.has(each)); cell !== undefined; ) {
    way.push(cell);
    const nearer: number = moves[cell] - 1;
    cell = nearer < 0 ? undefined : maze.passages(cell).find((next) => moves[next] === nearer);
  }
  return way.reverse();
}

/** Cell visits after which the search for the farthest pair settles for the best that it has seen. */
const FARTHEST_PAIR_BUDGET = 12_000_000;

/**
 * The two cells farthest apart among those that `source` can reach. Two sweeps settle it for a maze without
 * loops. With loops, each sweep bounds how far from anything each cell can be, until none can beat the best.
 */
export function farthestPair(maze: Maze, source: Cell, hasLoops: boolean): [Cell, Cell] {
  const atMost = new Int32Array(maze.cellCount).fill(maze.cellCount);
  const atLeast = new Int32Array(maze.cellCount);
  let best = { pair: [source, source] as [Cell, Cell], moves: -1 };
  let from = source;
  for (let sweep = 1; ; sweep++) {
    const { moves, reached } = distancesFrom(maze, from);
    const farthest = reached[reached.length - 1];
    const reach = moves[farthest];
    if (reach > best.moves)
      best = { pair: [Math.min(from, farthest), Math.max(from, farthest)], moves: reach };
    if (sweep >= 2 && (!hasLoops || sweep * reached.length > FARTHEST_PAIR_BUDGET)) return best.pair;

    let outermost = farthest;
    let innermost = farthest;
    for (const cell of reached) {
      atMost[cell] = Math.min(atMost[cell], reach + moves[cell]);
      atLeast[cell] = Math.max(atLeast[cell], moves[cell], reach - moves[cell]);
    }
    for (const cell of reached) {
      if (atMost[cell] > atMost[outermost]) outermost = cell;
      if (atLeast[cell] < atLeast[innermost] && atLeast[cell] < atMost[cell]) innermost = cell;
    }
    if (atMost[outermost] <= best.moves) return best.pair;
    from = sweep % 2 === 1 ? outermost : innermost;
  }
}
