import { lowestBit } from '../maze/bits.ts';
import { crossingOn } from '../maze/crossings.ts';
import { type Cell, NONE } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import type { Counts } from './counts.ts';
import { SIDE_BITS, SIDE_MASK } from './declaration.ts';
import type { Regions } from './regions.ts';
import type { Storage } from './storage.ts';

const LOOK_AHEAD = 1024;

/** Every inner wall of a maze, in random order. Those of crossings come first, and so all fall. */
export class WallQueue {
  private readonly counts: Counts;
  private readonly walls: Int32Array;

  /** `regions` are those that will be asked about the cells beside each wall. */
  constructor(
    storage: Storage,
    private readonly maze: Maze,
    random: Random,
    private readonly regions: Regions,
  ) {
    this.counts = storage.counts;
    this.walls = innerWalls(maze);
    random.shuffle(this.walls);
    const isPlain = (wall: number): number =>
      Number(crossingOn(maze.grid, wall >> SIDE_BITS, this.behind(wall)) === NONE);
    if (maze.grid.bridges)
      this.walls.set([0, 1].flatMap((turn) => [...this.walls.filter((wall) => isPlain(wall) === turn)]));
    storage.showFixed('slots', this.walls);
  }

  get size(): number {
    return this.walls.length - this.counts.head;
  }

  /** The two cells beside the next wall. */
  take(): { from: Cell; to: Cell } {
    const head = this.counts.head;
    this.counts.setHead(head + 1);
    if (head % LOOK_AHEAD === 0) this.prefetch(head);
    return { from: this.walls[head] >> SIDE_BITS, to: this.behind(this.walls[head]) };
  }

  /** Asks for the regions beside the coming walls all at once, instead of waiting for each in turn. */
  private prefetch(head: number): void {
    for (let at = head, end = Math.min(head + LOOK_AHEAD, this.walls.length); at < end; at++) {
      this.regions.prefetch(this.walls[at] >> SIDE_BITS);
      this.regions.prefetch(this.behind(this.walls[at]));
    }
  }

  private behind(wall: number): Cell {
    return this.maze.grid.across(wall >> SIDE_BITS, wall & SIDE_MASK);
  }
}

function innerWalls(maze: Maze): Int32Array {
  const { grid, cellCount } = maze;
  const walls = new Int32Array((cellCount * grid.sideCount) / 2);
  let count = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    for (let sides = maze.has(cell) ? grid.innerSides(cell) : 0; sides !== 0; sides &= sides - 1) {
      const side = lowestBit(sides);
      const next = grid.across(cell, side);
      if (next > cell && maze.has(next)) walls[count++] = (cell << SIDE_BITS) | side;
    }
  }
  return walls.subarray(0, count);
}
