import { lowestBit } from '../maze/bits.ts';
import type { Cell } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import { DEALT_AHEAD } from '../maze/random.ts';
import { Count } from './count.ts';
import { SIDE_BITS, SIDE_MASK } from './declaration.ts';
import type { Layer } from './layer.ts';
import type { Regions } from './regions.ts';
import type { Storage } from './storage.ts';
import { cellsOfWall } from './walls.ts';

/** Walls in a fixed order. */
export class WallQueue {
  static readonly kind = 'wall-queue';
  private readonly maze: Maze;
  private readonly head: Count;
  private readonly end: Layer;
  /** The walls whose order is settled so far. */
  private readonly walls: Layer;
  private settleRest: (() => void) | undefined;

  constructor(storage: Storage) {
    this.maze = storage.maze;
    this.head = new Count(storage, 'head');
    this.end = storage.fixedLayer('end');
    this.walls = storage.fixedLayer('slots');
  }

  get size(): number {
    return this.end.words[0] - this.head.value;
  }

  /** With `finishShuffle`, only the first walls are in their places yet. So a huge maze gets its first steps sooner. */
  fill(walls: Int32Array<ArrayBuffer>, finishShuffle?: () => void): void {
    this.end.words = Int32Array.of(walls.length);
    this.walls.words = finishShuffle ? walls.subarray(0, DEALT_AHEAD) : walls;
    if (!finishShuffle) return;
    this.settleRest = () => {
      finishShuffle();
      this.walls.words = walls;
    };
  }

  /** Takes the next wall and returns its two cells. `regions` is prefetched for the walls that follow. */
  take(regions: Regions): { from: Cell; to: Cell } {
    const head = this.head.value;
    this.head.set(head + 1);
    if (head === DEALT_AHEAD) this.settleRest?.();
    if (head % DEALT_AHEAD === 0) this.prefetch(regions, head);
    return cellsOfWall(this.maze.grid, this.walls.words[head]);
  }

  /** Asks for the regions beside the coming walls all at once, instead of waiting for each in turn. */
  private prefetch(regions: Regions, head: number): void {
    const { words } = this.walls;
    for (let at = head, end = Math.min(head + DEALT_AHEAD, words.length); at < end; at++) {
      regions.prefetch(words[at] >> SIDE_BITS);
      regions.prefetch(this.maze.grid.across(words[at] >> SIDE_BITS, words[at] & SIDE_MASK));
    }
  }
}

/** Every wall between two cells of a maze, in reading order. */
export function innerWalls(maze: Maze): Int32Array<ArrayBuffer> {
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
