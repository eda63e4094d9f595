/*
 * The wall follower: keep one hand on the wall and walk.
 *
 * Guarantee: it reaches a goal that lies along the wall it began on, as every goal does in a maze without
 *            loops. Otherwise it comes back to where it began, and gives up.
 * Cost: it walks each passage at most twice, and needs no memory.
 */
import { CellSet } from '../../../containers/cell-set.ts';
import { Trail } from '../../../containers/trail.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { type Answer, linesNamed, type Searching, type Steps } from '../../common/algorithm.ts';
import type { MazeEvent } from '../../common/events.ts';
import { DIALS, wallToTouch, waysPastHand } from './hand.ts';

export const LINE = linesNamed('start', 'findWall', 'loop', 'turn', 'follow');
/** These containers only show where the walker went; it consults neither. */
export const KEEPS = { visited: CellSet, route: Trail };
export { DIALS };

export default function* wallFollower(searching: Searching<typeof KEEPS, typeof DIALS>): Steps<Answer> {
  const { maze, problem, visited, route } = searching;

  function move(to: Cell, line: number): MazeEvent {
    const from = route.top;
    route.walkTo(to);
    visited.add(to);
    return from === NONE ? { type: 'start', line, cell: to } : { type: 'move', line, from, to };
  }

  yield move(problem.start, LINE.start);
  while (!problem.isGoal(route.top) && wallToTouch(maze, route.top) === undefined) {
    // Ever higher cells lead to the border. A grid that has none may have no wall at all.
    const onward = Math.max(...problem.ways(route.top));
    if (onward < route.top) return 'gave-up';
    yield move(onward, LINE.findWall);
  }

  const first = route.top;
  const [second] = waysPastHand(searching, first, wallToTouch(maze, first) ?? 0);
  for (let next = second; !problem.isGoal(route.top); ) {
    if (next === undefined) return 'no-route';
    const from = route.top;
    yield move(next, LINE.follow);
    [next] = waysPastHand(searching, route.top, maze.grid.sideToward(route.top, from));
    if (route.top === first && next === second) return 'gave-up';
  }
  return Array.from(route.entries());
}
