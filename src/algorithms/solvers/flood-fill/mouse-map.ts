import type { Numbers, Variable } from '../../../containers/numbers.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { MazeEvent } from '../../common/events.ts';
import type { Problem } from '../../common/problem.ts';

/** This limit lets a cell and its distance fit in one word. */
export const MOST_CELLS = 256 * 256;
const FAR = 1 << 29;

/** What a micromouse believes: the walls that it has seen, and the distances to the goal that follow. */
export class MouseMap {
  private readonly sides: number;
  /** The neighbor across each side of each cell, or the cell itself where the mouse knows of a wall. */
  private readonly across: Int32Array;
  private readonly maze: Maze;
  /** A flood works on this copy of the distances, which has FAR for none, and hands on only its result. */
  private readonly distances: Int32Array;
  // Preallocated lists for one flood.
  private readonly suspects: Int32Array;
  private readonly wrong: Int32Array;
  private readonly shore: Uint32Array;
  private readonly flood: Int32Array;

  constructor(
    private readonly problem: Problem,
    private readonly numbers: Numbers,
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
    this.distances = new Int32Array(maze.cellCount).fill(FAR);
    this.suspects = new Int32Array(this.sides * (maze.cellCount + 2));
    this.wrong = new Int32Array(maze.cellCount);
    this.shore = new Uint32Array(maze.cellCount);
    this.flood = new Int32Array(maze.cellCount);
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

  /** Numbers every cell by its distance to a goal, and returns the cells. */
  floodAll(): Int32Array {
    for (const goal of this.problem.goals) this.distances[goal] = 0;
    const cells = this.maze.cells();
    this.renumber(cells);
    return cells;
  }

  /** Mends the distances after some cells lost ways, and returns the cells whose distance changed. */
  floodAgain(losers: readonly Cell[]): Int32Array {
    const { across, distances, sides, suspects, wrong } = this;
    suspects.set(losers);
    let count = 0;
    for (let head = 0, end = losers.length; head < end; head++) {
      const cell = suspects[head];
      const distance = distances[cell];
      if (distance === 0 || distance === FAR || this.lowestAround(cell) < distance) continue;
      distances[cell] = FAR;
      wrong[count++] = cell;
      for (let at = cell * sides; at < (cell + 1) * sides; at++) {
        suspects[end] = across[at];
        end += +(distances[across[at]] === distance + 1);
      }
    }
    const cells = wrong.subarray(0, count);
    if (count > 0) this.renumber(cells);
    return cells;
  }

  floodEvent(flooded: Int32Array, cell: Cell, line: number): MazeEvent {
    const cells = new Array<Cell>(flooded.length);
    const values = new Array<number>(flooded.length);
    for (let i = 0; i < flooded.length; i++) {
      cells[i] = flooded[i];
      values[i] = this.numbers.numberAt(flooded[i]);
    }
    return { type: 'flood', line, cell, cells, values, count: cells.length };
  }

  private lowestAround(cell: Cell): number {
    const { across, distances, sides } = this;
    let lowest = FAR;
    for (let at = cell * sides; at < (cell + 1) * sides; at++)
      lowest = Math.min(lowest, distances[across[at]]);
    return lowest;
  }

  /** Floods into `cells` from the numbered cells around them, nearest first. */
  private renumber(cells: Int32Array): void {
    const { across, distances, sides, flood } = this;
    const shore = this.shoreOf(cells);
    // The flood is a queue in order of distance; a shore cell joins in when it has risen to that cell.
    for (let head = 0, end = 0, ashore = 0; head < end || ashore < shore.length; ) {
      const isShoreNext =
        ashore < shore.length && (head === end || shore[ashore] >>> 16 <= distances[flood[head]]);
      if (isShoreNext) {
        const distance = shore[ashore] >>> 16;
        const cell = shore[ashore++] & 0xffff;
        if (distances[cell] !== FAR) continue;
        distances[cell] = distance + 1;
        flood[end++] = cell;
      } else {
        const cell = flood[head++];
        for (let at = cell * sides; at < (cell + 1) * sides; at++) {
          if (distances[across[at]] !== FAR) continue;
          distances[across[at]] = distances[cell] + 1;
          flood[end++] = across[at];
        }
      }
    }
    for (let i = 0; i < cells.length; i++) {
      if (distances[cells[i]] === FAR) this.numbers.set(cells[i], Number.POSITIVE_INFINITY);
      else this.numbers.set(cells[i], distances[cells[i]]);
    }
  }

  /** Lists the given cells that touch a numbered cell, nearest first. Each word has that distance above the cell. */
  private shoreOf(cells: Int32Array): Uint32Array {
    let length = 0;
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      const lowest = this.lowestAround(cell);
      if (lowest !== FAR && this.distances[cell] === FAR) this.shore[length++] = (lowest << 16) | cell;
    }
    return this.shore.subarray(0, length).sort();
  }
}
