/*
 * Backtracking as the textbooks have it: mark a cell on the way in and unmark it on the way out, so that every route
 * to the goal is found. Count them, and keep the shortest.
 *
 * Guarantee: a shortest route, if it gets through all of them before its limit.
 * Cost: each loop can double the number of routes, so the time grows exponentially with the loops.
 */
import { CellSet } from '../../../containers/cell-set.ts';
import { Numbers, Variable } from '../../../containers/numbers.ts';
import { Stack } from '../../../containers/stack.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import { directionOf } from '../../../maze/moves.ts';
import {
  type Answer,
  type Deciding,
  linesNamed,
  type Searching,
  type Steps,
} from '../../common/algorithm.ts';
import { rangeDial } from '../../common/dials.ts';
import { range } from '../../common/options.ts';
import { ORDER, type Ordering, pickWay } from '../way-order.ts';

export const LINE = linesNamed('start', 'loop', 'count', 'move', 'backtrack', 'finish');
/** `tried` has a bit for each direction that has been taken from a cell of the route. `seen` is only for the limit. */
export const KEEPS = { route: Stack, shortest: Stack, tried: Numbers, seen: CellSet, repeats: Variable };
export const DIALS = {
  ...ORDER,
  limit: rangeDial(
    'Limit',
    range(50_000, 1000, 1_000_000, 'whole'),
    1000,
    'It stops after this many moves into cells that it has been in before.',
  ),
};

export default function* allRoutes(searching: Searching<typeof KEEPS, typeof DIALS>): Steps<Answer> {
  const { maze, problem, dials, route, shortest, tried, seen, repeats } = searching;

  function enter(cell: Cell): void {
    route.push(cell);
    tried.set(cell, 0);
    if (seen.has(cell)) repeats.value++;
    seen.add(cell);
  }

  repeats.value = 0;
  enter(problem.start);
  yield { type: 'start', line: LINE.start, cell: problem.start };

  for (;;) {
    const here = route.top;
    if (problem.isGoal(here)) {
      if (shortest.size === 0 || route.size < shortest.size) shortest.refill(route.entries());
      yield { type: 'route', line: LINE.count, cell: here, path: Array.from(route.entries()) };
    }
    const ways = untriedWays(searching, here);
    if (ways.length === 0 ? route.size === 1 : repeats.value >= dials.limit) break;
    if (ways.length > 0) {
      const next = pickWay(searching, ways);
      tried.set(here, tried.numberAt(here) | (1 << directionOf(maze.grid, here, next)));
      enter(next);
      yield { type: 'move', line: LINE.move, from: here, to: next };
    } else {
      route.pop();
      yield { type: 'backtrack', line: LINE.backtrack, from: here, to: route.top };
    }
  }

  if (shortest.size === 0) return untriedWays(searching, route.top).length > 0 ? 'gave-up' : 'no-route';
  const path = Array.from(shortest.entries());
  route.refill(path);
  yield { type: 'route', line: LINE.finish, cell: route.top, path: path.slice() };
  return path;
}

/** The ways from a cell of the route that are not on it and have not been tried from there. None lead on from a goal. */
export function untriedWays(
  { maze, problem, route, tried }: Ordering & Deciding<typeof KEEPS>,
  here: Cell,
): Cell[] {
  const isNew = (way: Cell): boolean =>
    (tried.numberAt(here) & (1 << directionOf(maze.grid, here, way))) === 0;
  return problem.isGoal(here) ? [] : problem.ways(here).filter((way) => !route.has(way) && isNew(way));
}
