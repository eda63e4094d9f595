/*
 * Greedy best-first search: always look next at the cell that seems nearest to the goal, however long
 * the way to it was.
 *
 * Guarantee: it finds a route if there is one, but not the shortest.
 * Cost: very few cells in open terrain; a wall in the way makes it fill the pocket behind it.
 */

import { roundedCost } from '../../../maze/costs.ts';
import { type Answer, linesNamed, type Searching, type Steps } from '../../common/algorithm.ts';
import { HEURISTIC } from '../../common/heuristics.ts';
import { announce, BEST_FIRST_KEEPS, discover } from '../search.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'finish', 'neighbors', 'discover');
export const KEEPS = BEST_FIRST_KEEPS;
export const DIALS = HEURISTIC;

export default function* greedy(searching: Searching<typeof KEEPS>): Steps<Answer> {
  const { problem, choose, openSet, visited, tree, route } = searching;
  const { start } = problem;

  openSet.add(start, roundedCost(problem.estimate(start)));
  yield discover(tree, start, start, 0, LINE.begin);

  while (openSet.size > 0) {
    const cell = choose.lowest(openSet);
    visited.add(cell);
    yield { type: 'visit', line: LINE.take, cell };
    if (problem.isGoal(cell)) return yield* announce(route, tree.pathTo(cell), LINE.finish);

    for (let i = 0, ways = problem.waysExcept(cell, visited); i < ways.length; i++) {
      const next = ways.at(i);
      if (tree.has(next)) continue;
      openSet.add(next, roundedCost(problem.estimate(next)));
      yield discover(tree, cell, next, tree.costOf(cell) + problem.moveCost(cell, next), LINE.discover);
    }
  }
  return 'no-route';
}
