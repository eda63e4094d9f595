/*
 * Depth-first search: always look next at the cell that was discovered last.
 *
 * Guarantee: it finds a route if there is one, but with loops often a very long one.
 * Cost: it looks at each cell at most once, and is quick only by luck.
 */
import { Stack } from '../../../containers/stack.ts';
import { type Answer, linesNamed, type Searching, type Steps } from '../../common/algorithm.ts';
import { announce, discover, SEARCH_KEEPS } from '../search.ts';
import { ORDER, pickWay, unvisitedWays } from '../way-order.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'finish', 'neighbors', 'discover');
export const KEEPS = { stack: Stack, ...SEARCH_KEEPS };
export const DIALS = ORDER;

export default function* depthFirst(searching: Searching<typeof KEEPS, typeof DIALS>): Steps<Answer> {
  const { problem, stack, visited, tree, route } = searching;
  const { start } = problem;

  stack.push(start);
  yield discover(tree, start, start, 0, LINE.begin);

  while (stack.size > 0) {
    const cell = stack.pop();
    visited.add(cell);
    yield { type: 'visit', line: LINE.take, cell };
    if (problem.isGoal(cell)) return yield* announce(route, tree.pathTo(cell), LINE.finish);

    for (const ways = unvisitedWays(searching, cell); ways.length > 0; ) {
      // The way that is to be tried first goes on the stack last.
      const next = pickWay(searching, ways, -1);
      ways.splice(ways.indexOf(next), 1);
      // A cell that is found again moves to the top.
      if (stack.has(next)) stack.remove(next);
      stack.push(next);
      yield discover(tree, cell, next, tree.costOf(cell) + 1, LINE.discover);
    }
  }
  return 'no-route';
}
