/*
 * The Pledge algorithm: walk in one compass direction. At a wall, follow it with one hand and count the turns, and let go
 * of it only when they add up to nothing. Unlike the wall follower, it is never trapped on an island.
 *
 * Guarantee: it reaches a goal that lies along the outer wall, from anywhere. It may miss one on an island.
 * Cost: its only memory is one number.
 */
import { CellSet } from '../../../containers/cell-set.ts';
import { Variable } from '../../../containers/numbers.ts';
import { Trail } from '../../../containers/trail.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { type Answer, type Given, linesNamed, type Searching, type Steps } from '../../common/algorithm.ts';
import { choiceDial } from '../../common/dials.ts';
import { DIALS as HAND } from '../wall-follower/hand.ts';
import { Laps } from './laps.ts';

export const LINE = linesNamed('start', 'loop', 'straight', 'follow', 'leave');
/** `turns` counts the quarter turns away from the hand, less those toward it. The others only show where the walker went. */
export const KEEPS = { turns: Variable, visited: CellSet, route: Trail };
export const DIALS = {
  heading: choiceDial(
    'Heading',
    { east: 'East', south: 'South', west: 'West', north: 'North' },
    'The direction that it walks in while it has no wall to follow.',
  ),
  ...HAND,
};

export default function* pledge(searching: Searching<typeof KEEPS, typeof DIALS>): Steps<Answer> {
  const { problem, turns, visited, route } = searching;
  const laps = new Laps();

  turns.value = 0;
  route.push(problem.start);
  visited.add(problem.start);
  yield { type: 'start', line: LINE.start, cell: problem.start };

  while (!problem.isGoal(route.top)) {
    const [from, before] = [route.top, turns.value];
    const [way] = waysInTurn(searching, from, before);
    if (way === undefined) return 'no-route';
    if (laps.isStuck(way.cell, way.turns)) return 'gave-up';
    turns.value = way.turns;
    route.walkTo(way.cell);
    visited.add(way.cell);
    const line = way.turns > 0 ? LINE.follow : before > 0 ? LINE.leave : LINE.straight;
    yield { type: 'move', line, from, to: way.cell };
  }
  return Array.from(route.entries());
}

/** The open ways, each with the count that it leads to. With a hand on a wall, the turn toward that hand comes first. */
export function waysInTurn(
  { maze, dials }: Given<typeof DIALS>,
  here: Cell,
  count: number,
): { cell: Cell; turns: number }[] {
  const heading = 1 + DIALS.heading.choices.indexOf(dials.heading);
  const away = dials.hand === 'left' ? 1 : -1;
  return [0, 1, 2, 3].flatMap((more) => {
    const turns = Math.max(0, count - 1) + more;
    const cell = maze.through(here, (heading + away * turns) & 3);
    return cell === NONE ? [] : { cell, turns };
  });
}
