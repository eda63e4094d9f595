/*
 * Dijkstra's algorithm: always look next at the cell that is cheapest to reach.
 *
 * Guarantee: a cheapest route, whatever the cells cost.
 * Cost: it looks at every cell that is cheaper to reach than the goal, with a heap operation for each.
 */
import type { Containers } from '../../../containers/containers.ts';
import { type Answer, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';
import { announce, discover } from '../search.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'finish', 'neighbors', 'discover');

export function* dijkstra(problem: Problem, make: Containers): Steps<Answer> {
  const { start } = problem;
  const open = make.heap('openSet');
  const visited = make.set('visited');
  const tree = make.searchTree('tree');

  open.add(start, 0);
  yield discover(tree, start, start, 0, LINE.begin);

  while (open.size > 0) {
    const cell = open.take();
    visited.add(cell);
    yield { type: 'visit', line: LINE.take, cell };
    if (problem.isGoal(cell)) return yield* announce(make, tree.pathTo(cell), LINE.finish);

    for (const next of problem.eachWay(cell)) {
      const cost = tree.costOf(cell) + problem.moveCost(cell, next);
      if (!tree.improves(next, cost)) continue;
      open.add(next, cost);
      yield discover(tree, cell, next, cost, LINE.discover);
    }
  }
  return 'no-route';
}
