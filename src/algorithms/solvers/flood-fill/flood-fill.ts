/*
 * Flood fill, as a micromouse runs it: assume that there are no walls, number every cell by its distance
 * to the goal, and walk downhill. Walls become known only when the mouse stands beside them; when one
 * proves the numbers wrong, flood them again.
 *
 * Guarantee: it finds a route if there is one. Its first run, shown here, need not be the shortest.
 * Cost: each surprise can renumber much of the maze, so it suits contest sizes and not huge ones.
 */

import { Trail } from '../../../containers/trail.ts';
import { NONE } from '../../../maze/grids/grid.ts';
import { message } from '../../../messages/message.ts';
import type { Answer, SolverEntry, Steps } from '../../algorithm.ts';
import type { Problem } from '../../problem.ts';
import { MouseMap } from './mouse-map.ts';

const LINE = { firstFlood: 0, start: 1, flood: 4, move: 5 };
const MOST_CELLS = 256 * 256;

function* steps(problem: Problem): Steps<Answer> {
  const map = new MouseMap(problem.maze, problem.goals);
  const trail = new Trail(problem.cellCount);
  let here = problem.start;
  yield map.floodEvent(map.floodAll(), here, LINE.firstFlood);

  trail.walkTo(here);
  let surprised = map.lookAround(here);
  yield { type: 'start', line: LINE.start, cell: here, count: surprised.length };

  while (!problem.isGoal(here)) {
    const renumbered = map.floodAgain([here, ...surprised]);
    if (renumbered.length > 0) yield map.floodEvent(renumbered, here, LINE.flood);

    const from = here;
    here = map.downhill(from);
    if (here === NONE) return 'no-route';
    trail.walkTo(here);
    surprised = map.lookAround(here);
    yield { type: 'move', line: LINE.move, from, to: here, count: surprised.length };
  }
  return trail.cells;
}

export const floodFill: SolverEntry = {
  steps,
  guarantee: 'a-route',
  objection({ diagonal, cellCount }) {
    if (diagonal) return message('followsWallsOnly');
    return cellCount > MOST_CELLS ? message('tooLargeToFlood', MOST_CELLS) : undefined;
  },
  display: {
    looksAgain: true,
    walker: true,
    hiddenWalls: true,
    values: ['distance'],
    lists: [{ name: 'route', source: 'route', order: 'newest' }],
    counters: ['moves', 'floods'],
    legend: ['walker', 'route', 'knownWall', 'unknownWall'],
  },
};
