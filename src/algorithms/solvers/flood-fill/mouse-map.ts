import type { Numbers, Variable } from '../../../containers/numbers.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { MazeEvent } from '../../common/events.ts';
import type { Problem } from '../../common/problem.ts';

const FAR = Number.POSITIVE_INFINITY;

/** What a micromouse believes: the walls that it has seen, and the distances to the goal that follow. */
export class MouseMap {
  private readonly sides: number;
  /** For each side of each cell, the neighbor there; the cell itself where it knows of a wall. */
  private readonly across: Int32Array;
  private readonly maze: Maze;

  constructor(
    private readonly problem: Problem,
    private readonly distances: Numbers,
    private readonly wallsSeen: Variable,
  ) {
    const { maze } = problem;
    this.maze = maze;
    this.sides = maze.grid.sideCount;
    this.across = new Int32Array(this.sides * maze.cellCount).map((_, at) => {
      const cell = Math.floor(at / this.sides);
      const next = maze.neighbor(cell, at % this.sides);
      return next === NONE ? cell : next;
    });
    wallsSeen.value = 0;
  }

  /** Learns the walls of a cell, and returns the neighbors behind those that are new. */
  lookAround(cell: Cell): Cell[] {
    const { maze, across, sides } = this;
    const shutOff: Cell[] = [];
    for (let side = 0; side < sides; side++) {
      const next = across[cell * sides + side];
      if (next === cell || maze.through(cell, side) !== NONE) continue;
      across[cell * sides + side] = cell;
      across[next * sides + maze.grid.sideToward(next, cell)] = next;
      shutOff.push(next);
    }
    this.wallsSeen.value += shutOff.length;
    return shutOff;
  }

  /** A neighbor that is one move nearer to the goal, or NONE. */
  downhill(cell: Cell): Cell {
    const { across, distances, sides } = this;
    for (let at = cell * sides; at < (cell + 1) * sides; at++)
      if (distances.get(across[at]) < distances.get(cell)) return across[at];
    return NONE;
  }

  /** Returns the cells that it numbered. */
  floodAll(): Cell[] {
    for (const goal of this.problem.goals) this.distances.set(goal, 0);
    const cells = Array.from(this.maze.cells());
    this.renumber(cells);
    return cells;
  }

  /** Mends the distances after `suspects` lost ways, and returns the cells whose distance changed. */
  floodAgain(suspects: readonly Cell[]): Cell[] {
    const { across, distances, sides } = this;
    const wrong: Cell[] = [];
    const queue = [...suspects];
    for (const cell of queue) {
      const distance = distances.get(cell);
      if (distance === 0 || distance === FAR || this.downhill(cell) !== NONE) continue;
      distances.set(cell, FAR);
      wrong.push(cell);
      for (let at = cell * sides; at < (cell + 1) * sides; at++)
        if (distances.get(across[at]) === distance + 1) queue.push(across[at]);
    }
    this.renumber(wrong);
    return wrong;
  }

  floodEvent(cells: readonly Cell[], cell: Cell, line: number): MazeEvent {
    const values = cells.map((flooded) => this.distances.get(flooded));
    return { type: 'flood', line, cell, cells, values, count: cells.length };
  }

  /** Floods into `cells` from the numbered cells around them, nearest first. */
  private renumber(cells: readonly Cell[]): void {
    const { across, distances, sides } = this;
    const shore: Cell[] = [];
    for (const cell of cells) {
      for (let at = cell * sides; at < (cell + 1) * sides; at++)
        if (distances.get(across[at]) !== FAR) shore.push(across[at]);
    }
    shore.sort((a, b) => distances.get(b) - distances.get(a));
    // The flood is a queue in order of distance; shore cells join in when it has risen to them.
    const flood: Cell[] = [];
    for (let head = 0; head < flood.length || shore.length > 0; ) {
      const isShoreNext =
        head === flood.length ||
        (shore.length > 0 && distances.get(shore[shore.length - 1]) < distances.get(flood[head]));
      const cell = isShoreNext ? (shore.pop() as Cell) : flood[head++];
      for (let at = cell * sides; at < (cell + 1) * sides; at++) {
        if (distances.get(across[at]) !== FAR) continue;
        distances.set(across[at], distances.get(cell) + 1);
        flood.push(across[at]);
      }
    }
  }
}
