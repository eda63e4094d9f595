import type { DisjointSets } from '../../../maze/disjoint-sets.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import { DEALT_AHEAD, type Random } from '../../../maze/random.ts';

const SIDE_BITS = 3;
const SIDE_MASK = 7;

/** A maze's inner walls, dealt in random order. */
export class WallDeck {
  private readonly walls: Int32Array;
  private turn = 0;

  constructor(
    private readonly maze: Maze,
    private readonly random: Random,
    private readonly regions: DisjointSets,
  ) {
    this.walls = innerWalls(maze);
  }

  /** The two cells beside the next wall. */
  deal(): { from: Cell; to: Cell } {
    const wall = this.random.deal(this.walls, this.turn);
    if (this.turn++ % DEALT_AHEAD === 0) this.prefetch();
    return { from: this.before(wall), to: this.behind(wall) };
  }

  /** Asks for the regions beside the coming walls all at once, instead of waiting for each in turn. */
  private prefetch(): void {
    const end = Math.min(this.turn + DEALT_AHEAD - 1, this.walls.length);
    for (let turn = this.turn; turn < end; turn++) {
      this.regions.prefetch(this.before(this.walls[turn]));
      this.regions.prefetch(this.behind(this.walls[turn]));
    }
  }

  private before(wall: number): Cell {
    return wall >> SIDE_BITS;
  }

  private behind(wall: number): Cell {
    return this.maze.grid.across(wall >> SIDE_BITS, wall & SIDE_MASK);
  }
}

/** Each wall once, as the cell before it and that cell's side. */
function innerWalls(maze: Maze): Int32Array {
  const { sideCount } = maze.grid;
  const walls = new Int32Array((maze.cellCount * sideCount) / 2);
  let count = 0;
  for (let cell = 0; cell < maze.cellCount; cell++) {
    const sides = maze.has(cell) ? maze.innerSides(cell) : 0;
    for (let side = 0; side < sideCount; side++) {
      if (sides & (1 << side) && maze.grid.across(cell, side) > cell)
        walls[count++] = (cell << SIDE_BITS) | side;
    }
  }
  return walls.subarray(0, count);
}
