/*
 * Flood fill, as a micromouse runs it: assume that there are no walls, number every cell by its distance
 * to the goal, and walk downhill. Walls become known only when the mouse stands beside them; when one
 * proves the numbers wrong, flood them again.
 *
 * Guarantee: it finds a route if there is one. Its first run, shown here, need not be the shortest.
 * Cost: each surprise can renumber much of the maze, so it suits contest sizes and not huge ones.
 */

import type { Containers } from '../../../containers/containers.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { type Answer, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';
import { MouseMap } from './mouse-map.ts';

export const LINE = linesNamed('firstFlood', 'start', 'loop', 'check', 'flood', 'move');

export function* floodFill(problem: Problem, make: Containers): Steps<Answer> {
  const map = new MouseMap(problem, make.numbers('distances'), make.variable('wallsSeen'));
  const visited = make.set('visited');
  const route = make.trail('route');

  /** Returns the neighbors behind the walls that are new to the mouse. */
  function enter(cell: Cell): Cell[] {
    route.walkTo(cell);
    visited.add(cell);
    return map.lookAround(cell);
  }

  yield map.floodEvent(map.floodAll(), problem.start, LINE.firstFlood);
  let shutOff = enter(problem.start);
  yield { type: 'start', line: LINE.start, cell: problem.start };

  while (!problem.isGoal(route.top)) {
    const from = route.top;
    const renumbered = map.floodAgain([from, ...shutOff]);
    if (renumbered.length > 0) yield map.floodEvent(renumbered, from, LINE.flood);

    const to = map.downhill(from);
    if (to === NONE) return 'no-route';
    shutOff = enter(to);
    yield { type: 'move', line: LINE.move, from, to };
  }
  return route.toArray();
}
