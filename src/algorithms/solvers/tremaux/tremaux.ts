/*
 * Trémaux's method, for a person with a piece of chalk: mark every passage that you walk, prefer unmarked
 * ones, turn back when a new passage leads somewhere you have been, and never walk one a third time.
 *
 * Guarantee: it finds a route if there is one, but not the shortest. The passages marked once are the route.
 * Cost: it walks each passage at most twice.
 */
import { CellSet } from '../../../containers/cell-set.ts';
import { Numbers } from '../../../containers/numbers.ts';
import { Stack } from '../../../containers/stack.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import {
  type Answer,
  type Deciding,
  linesNamed,
  type Searching,
  type Steps,
} from '../../common/algorithm.ts';
import { ORDER, type Ordering, pickWay } from '../way-order.ts';
import { mark, marksOn } from './chalk.ts';

export const LINE = linesNamed('start', 'loop', 'look', 'walk', 'turnBack', 'retreat');
export const KEEPS = { chalk: Numbers, visited: CellSet, route: Stack };
export const DIALS = ORDER;

export default function* tremaux(searching: Searching<typeof KEEPS, typeof DIALS>): Steps<Answer> {
  const { maze, problem, chalk, visited, route } = searching;

  route.push(problem.start);
  visited.add(problem.start);
  yield { type: 'start', line: LINE.start, cell: problem.start };

  while (!problem.isGoal(route.top)) {
    const here = route.top;
    const ways = unmarkedWays(searching, here);
    const next = ways.length > 0 ? pickWay(searching, ways) : undefined;
    if (next === undefined) {
      if (route.size === 1) return 'no-route';
      route.pop();
      mark(maze.grid, chalk, here, route.top, 1);
      yield { type: 'backtrack', line: LINE.retreat, from: here, to: route.top };
    } else if (visited.has(next)) {
      mark(maze.grid, chalk, here, next, 2);
      yield { type: 'turn-back', line: LINE.turnBack, from: here, to: next };
    } else {
      mark(maze.grid, chalk, here, next, 1);
      route.push(next);
      visited.add(next);
      yield { type: 'move', line: LINE.walk, from: here, to: next };
    }
  }
  return Array.from(route.entries());
}

/** The passages without chalk, clockwise, which is the walker's fixed order. */
export const unmarkedWays = (
  { maze, problem, chalk }: Ordering & Deciding<typeof KEEPS>,
  here: Cell,
): Cell[] => problem.ways(here).filter((way) => marksOn(maze.grid, chalk, here, way) === 0);
