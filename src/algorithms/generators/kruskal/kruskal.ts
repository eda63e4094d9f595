/*
 * Kruskal's algorithm: go through the walls in random order, and remove each one that still separates
 * two regions.
 *
 * Bias: slight, toward short dead ends.
 * Cost: a step for nearly every wall, and a disjoint set for the regions.
 */
import { WallQueue } from '../../../containers/wall-queue.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { carve } from '../carve.ts';

export const LINE = linesNamed('shuffle', 'loop', 'compare', 'remove', 'keep');

export function* kruskal({ maze, walls, random, make }: Building): Steps {
  const regions = make.regions('regions');
  const shuffled = make.custom(
    'nextWalls',
    'wall-queue',
    (storage) => new WallQueue(storage, maze, random, regions),
  );

  // Once all is one region, the walls that are left could only be kept.
  for (let regionsLeft = maze.countCells(); regionsLeft > 1; ) {
    const { from, to } = shuffled.take();
    if (regions.join(from, to)) {
      regionsLeft--;
      yield carve(walls, from, to, LINE.remove);
    } else {
      yield { type: 'wall-keep', line: LINE.keep, from, to };
    }
  }
}
