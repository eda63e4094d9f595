import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { MazeEvent } from '../events.ts';

const FAR = Number.POSITIVE_INFINITY;

/** What a micromouse believes: the walls that it has seen, and the distances to the goal that follow. */
export class MouseMap {
  /** For each cell, the neighbors that no known wall shuts off. */
  private readonly ways: Cell[][];
  private readonly distances: Float32Array;

  constructor(
    private readonly maze: Maze,
    private readonly goals: readonly Cell[],
  ) {
    this.ways = Array.from({ length: maze.cellCount }, (_, cell) =>
      maze.has(cell) ? maze.neighbors(cell) : [],
    );
    this.distances = new Float32Array(maze.cellCount).fill(FAR);
  }

  /** Learns the walls of a cell, and returns the neighbors behind those that are new. */
  lookAround(cell: Cell): Cell[] {
    const passages = this.maze.passages(cell);
    const shutOff = this.ways[cell].filter((next) => !passages.includes(next));
    this.ways[cell] = passages;
    for (const next of shutOff) this.ways[next] = this.ways[next].filter((way) => way !== cell);
    return shutOff;
  }

  /** A neighbor that is one move nearer to the goal. */
  downhill(cell: Cell): Cell | undefined {
    const distance = this.distances[cell];
    for (const next of this.ways[cell]) if (this.distances[next] < distance) return next;
    return undefined;
  }

  /** Returns the cells that it numbered. */
  floodAll(): Cell[] {
    for (const goal of this.goals) this.distances[goal] = 0;
    const cells = Array.from(this.maze.cells());
    this.renumber(cells);
    return cells;
  }

  /** Mends the distances after `suspects` lost ways, and returns the cells whose distance changed. */
  floodAgain(suspects: readonly Cell[]): Cell[] {
    const { distances } = this;
    const wrong: Cell[] = [];
    const queue = [...suspects];
    for (const cell of queue) {
      const distance = distances[cell];
      if (distance === 0 || distance === FAR || this.downhill(cell) !== undefined) continue;
      distances[cell] = FAR;
      wrong.push(cell);
      for (const next of this.ways[cell]) if (distances[next] === distance + 1) queue.push(next);
    }
    this.renumber(wrong);
    return wrong;
  }

  floodEvent(cells: readonly Cell[], cell: Cell, line: number): MazeEvent {
    const values = cells.map((flooded) => this.distances[flooded]);
    return { type: 'flood', line, cell, cells, values, count: cells.length };
  }

  /** Floods into `cells` from the numbered cells around them, nearest first. */
  private renumber(cells: readonly Cell[]): void {
    const { distances } = this;
    const shore: Cell[] = [];
    for (const cell of cells)
      for (const next of this.ways[cell]) if (distances[next] !== FAR) shore.push(next);
    shore.sort((a, b) => distances[b] - distances[a]);
    // The flood is a queue in order of distance; shore cells join in when it has risen to them.
    const flood: Cell[] = [];
    for (let head = 0; head < flood.length || shore.length > 0; ) {
      const isShoreNext =
        head === flood.length ||
        (shore.length > 0 && distances[shore[shore.length - 1]] < distances[flood[head]]);
      const cell = isShoreNext ? (shore.pop() as Cell) : flood[head++];
      for (const next of this.ways[cell]) {
        if (distances[next] !== FAR) continue;
        distances[next] = distances[cell] + 1;
        flood.push(next);
      }
    }
  }
}
