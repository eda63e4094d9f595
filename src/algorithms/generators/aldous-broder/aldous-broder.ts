/*
 * Aldous-Broder: walk at random, and carve whenever the walk enters a cell for the first time.
 *
 * Bias: none. Every possible maze is equally likely.
 * Cost: very high. The walk must stumble on every last cell, which takes about n log² n steps.
 */
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { carve } from '../carve.ts';

export const LINE = linesNamed('plant', 'loop', 'step', 'carve');

export function* aldousBroder({ maze, walls, random, make }: Building): Steps {
  const inMaze = make.set('inMaze');
  const cells = maze.cells();

  let here = random.pick(cells);
  inMaze.add(here);
  yield { type: 'plant', line: LINE.plant, cell: here };

  while (inMaze.size < cells.length) {
    const from = here;
    here = random.pick(maze.neighbors(from));
    if (inMaze.has(here)) {
      yield { type: 'wander', line: LINE.step, from, to: here };
    } else {
      inMaze.add(here);
      yield carve(walls, from, here, LINE.carve);
    }
  }
}
