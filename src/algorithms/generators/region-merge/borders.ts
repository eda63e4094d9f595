import { SIDE_BITS } from '../../../containers/declaration.ts';
import { cellsOfSet, type Regions } from '../../../containers/regions.ts';
import { cellsOfWall } from '../../../containers/walls.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Pool } from '../../common/chooser.ts';

/** A region goes by the name of one of its cells. In a merge the larger keeps its name. */
export type Region = Cell;
/** A wall is one of its cells, shifted by SIDE_BITS, and that cell's side. */
export type Wall = number;

type Sets = Pick<Regions, 'find' | 'sizeOf'>;

/** What a merge can pick from, found by plain searching. The algorithm itself draws from the same with `QuickBorders`. */
export class Borders {
  readonly regions: Pool = { entries: () => this.eligible() };

  constructor(
    readonly maze: Maze,
    private readonly sets: Sets,
    private readonly which: 'any' | 'smallest' | 'largest',
  ) {}

  neighborsOf(region: Region): Pool {
    return { entries: () => [...this.touching(region).keys()] };
  }

  /** Maps each neighbor of a region to one of that neighbor's cells on the border. */
  touching(region: Region): Map<Region, Cell> {
    const { grid } = this.maze;
    const across = this.wallsAround(region).map((wall) => cellsOfWall(grid, wall).to);
    return new Map(across.map((cell) => [this.sets.find(cell), cell]));
  }

  /** The walls between two regions, each written from the side of the first. */
  wallsBetween(region: Region, neighbor: Region): Wall[] {
    const { maze, sets } = this;
    if (sets.sizeOf(region) > sets.sizeOf(neighbor))
      return this.wallsBetween(neighbor, region).map((wall) => turnedRound(maze, wall));
    return this.wallsAround(region).filter((wall) => sets.find(cellsOfWall(maze.grid, wall).to) === neighbor);
  }

  poolOf(walls: readonly Wall[]): Pool {
    return { entries: () => walls };
  }

  /** The regions that the dial allows. */
  protected eligible(
    all: ArrayLike<Region> = this.maze.cells().filter((cell) => this.sets.find(cell) === cell),
  ): Region[] {
    const rankOf = (region: Region): number => RANKS[this.which] * this.sets.sizeOf(region);
    const regions = Array.from(all);
    const best = regions.reduce(
      (lowest, region) => Math.min(lowest, rankOf(region)),
      Number.POSITIVE_INFINITY,
    );
    return regions.filter((region) => rankOf(region) === best);
  }

  private wallsAround(region: Region): Wall[] {
    const { maze, sets } = this;
    const walls: Wall[] = [];
    for (const cell of cellsOfSet(maze, sets, region)) {
      for (let side = 0; side < maze.grid.sideCount; side++) {
        const next = maze.neighbor(cell, side);
        if (next !== NONE && sets.find(next) !== region) walls.push((cell << SIDE_BITS) | side);
      }
    }
    return walls;
  }
}

/** A region's size is multiplied by one of these factors, and the lowest product is picked. */
const RANKS = { any: 0, smallest: 1, largest: -1 };

/** The same wall, from its other side. */
export function turnedRound({ grid }: Maze, wall: Wall): Wall {
  const { from, to } = cellsOfWall(grid, wall);
  return (to << SIDE_BITS) | grid.sideFacing(to, from);
}
