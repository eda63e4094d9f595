/*
 * Kruskal's algorithm: go through the walls in random order, and remove each one that still separates
 * two regions.
 *
 * Bias: slight, toward short dead ends.
 * Cost: a step for nearly every wall, and a disjoint set for the regions.
 */

import { Regions } from '../../../containers/regions.ts';
import { innerWalls, WallQueue } from '../../../containers/wall-queue.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { GRAIN, wallWeights } from '../../common/leaning.ts';
import { carve } from '../carve.ts';
import { crossingsFirst } from '../weaving.ts';

export const LINE = linesNamed('shuffle', 'loop', 'compare', 'remove', 'keep');
export const KEEPS = { regions: Regions, nextWalls: WallQueue };
export const DIALS = GRAIN;

export default function* kruskal(building: Building<typeof KEEPS>): Steps {
  const { maze, walls, regions, nextWalls } = building;
  shuffleWalls(building);

  // Once all is one region, the walls that are left could only be kept.
  for (let regionsLeft = maze.countCells(); regionsLeft > 1; ) {
    const { from, to } = nextWalls.take(regions);
    if (regions.join(from, to)) {
      regionsLeft--;
      yield carve(walls, from, to, LINE.remove);
    } else {
      yield { type: 'wall-keep', line: LINE.keep, from, to };
    }
  }
}

function shuffleWalls({ maze, choose, nextWalls }: Building<typeof KEEPS>): void {
  const walls = innerWalls(maze);
  if (!choose.leaning && !maze.grid.bridges) nextWalls.fill(walls, choose.beginShuffle(walls));
  else {
    choose.shuffle(walls, wallWeights(maze.grid, choose.leaning));
    nextWalls.fill(crossingsFirst(maze.grid, walls));
  }
}
