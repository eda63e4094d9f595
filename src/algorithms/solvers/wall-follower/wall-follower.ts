/*
 * The wall follower: keep one hand on the wall and walk.
 *
 * Guarantee: it reaches a goal that lies along the wall it began on, as every goal does in a maze without
 *            loops. Otherwise it comes back to where it began, and gives up.
 * Cost: it walks each passage at most twice, and needs no memory.
 */

import type { Containers } from '../../../containers/containers.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { type Answer, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { MazeEvent } from '../../common/events.ts';
import { choice } from '../../common/options.ts';
import type { Problem } from '../../common/problem.ts';
import { wallToTouch, waysPastHand } from './hand.ts';

export const LINE = linesNamed('start', 'findWall', 'loop', 'turn', 'follow');
export const OPTIONS = { hand: choice(['right', 'left']) };

export function* wallFollower(problem: Problem, make: Containers): Steps<Answer> {
  const { maze } = problem;
  // Only to report where it went: the walker consults neither.
  const visited = make.set('visited');
  const route = make.trail('route');

  function move(to: Cell, line: number): MazeEvent {
    const from = route.top;
    route.walkTo(to);
    visited.add(to);
    return from === NONE ? { type: 'start', line, cell: to } : { type: 'move', line, from, to };
  }

  yield move(problem.start, LINE.start);
  // On every grid, ever higher cells lead to the border.
  while (!problem.isGoal(route.top) && wallToTouch(maze, route.top) === undefined)
    yield move(Math.max(...problem.ways(route.top)), LINE.findWall);

  const first = route.top;
  const [second] = waysPastHand(problem, first, wallToTouch(maze, first) ?? 0);
  for (let next = second; !problem.isGoal(route.top); ) {
    if (next === undefined) return 'no-route';
    const from = route.top;
    yield move(next, LINE.follow);
    [next] = waysPastHand(problem, route.top, maze.grid.sideToward(route.top, from));
    if (route.top === first && next === second) return 'gave-up';
  }
  return route.toArray();
}
