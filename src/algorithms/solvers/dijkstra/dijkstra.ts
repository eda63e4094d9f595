/*
 * Dijkstra's algorithm: always look next at the cell that is cheapest to reach.
 *
 * Guarantee: a cheapest route, whatever the cells cost.
 * Cost: it looks at every cell that is cheaper to reach than the goal, with a heap operation for each.
 */
import { roundedCost } from '../../../maze/costs.ts';
import { type Answer, linesNamed, type Searching, type Steps } from '../../common/algorithm.ts';
import { announce, BEST_FIRST_KEEPS, discover } from '../search.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'finish', 'neighbors', 'discover');
export const KEEPS = BEST_FIRST_KEEPS;

export default function* dijkstra(searching: Searching<typeof KEEPS>): Steps<Answer> {
  const { problem, choose, openSet, visited, tree, route } = searching;
  const { start } = problem;

  openSet.add(start, 0);
  yield discover(tree, start, start, 0, LINE.begin);

  while (openSet.size > 0) {
    const cell = choose.lowest(openSet);
    visited.add(cell);
    yield { type: 'visit', line: LINE.take, cell };
    if (problem.isGoal(cell)) return yield* announce(route, tree.pathTo(cell), LINE.finish);

    for (let i = 0, ways = problem.waysExcept(cell, visited); i < ways.length; i++) {
      const next = ways.at(i);
      const cost = tree.costOf(cell) + problem.moveCost(cell, next);
      if (!tree.improves(next, cost)) continue;
      openSet.add(next, roundedCost(cost));
      yield discover(tree, cell, next, cost, LINE.discover);
    }
  }
  return 'no-route';
}
