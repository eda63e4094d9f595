/*
 * Aldous-Broder: walk at random, and carve whenever the walk enters a cell for the first time.
 *
 * Bias: none, unless it is given a grain. Every possible maze is equally likely.
 * Cost: very high. The walk must stumble on every last cell, which takes about n log² n steps.
 */

import { CellSet } from '../../../containers/cell-set.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { GRAIN } from '../../common/leaning.ts';
import { carve } from '../carve.ts';
import { allAround, anyCell } from '../walking.ts';

export const LINE = linesNamed('plant', 'loop', 'step', 'carve');
export const KEEPS = { inMaze: CellSet };
export const DIALS = GRAIN;

export default function* aldousBroder(building: Building<typeof KEEPS>): Steps {
  const { maze, walls, choose, inMaze } = building;

  let here = anyCell(building);
  inMaze.add(here);
  yield { type: 'plant', line: LINE.plant, cell: here };

  for (const cells = maze.countCells(); inMaze.size < cells; ) {
    const from = here;
    here = choose.way(from, allAround(building, from));
    if (inMaze.has(here)) {
      yield { type: 'wander', line: LINE.step, from, to: here };
    } else {
      inMaze.add(here);
      yield carve(walls, from, here, LINE.carve);
    }
  }
}
