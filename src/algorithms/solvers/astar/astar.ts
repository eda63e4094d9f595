/*
 * A*: always look next at the cell with the lowest f = g + h, where g is the cost of getting there and h
 * estimates the cost from there to the goal.
 *
 * Guarantee: a cheapest route, as long as h never overestimates.
 * Cost: a heap operation per cell; the better the estimate, the fewer cells it looks at.
 */
import type { Containers } from '../../../containers/containers.ts';
import { type Answer, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';
import { announce, discover } from '../search.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'finish', 'neighbors', 'discover');

export function* astar(problem: Problem, make: Containers): Steps<Answer> {
  const { start } = problem;
  const open = make.heap('openSet');
  const visited = make.set('visited');
  const tree = make.searchTree('tree');

  open.add(start, problem.estimate(start), problem.estimate(start));
  yield discover(tree, start, start, 0, LINE.begin);

  while (open.size > 0) {
    const cell = open.take();
    visited.add(cell);
    yield { type: 'visit', line: LINE.take, cell };
    if (problem.isGoal(cell)) return yield* announce(make, tree.pathTo(cell), LINE.finish);

    for (const next of problem.eachWay(cell)) {
      if (visited.has(next)) continue;
      const g = tree.costOf(cell) + problem.moveCost(cell, next);
      if (!tree.improves(next, g)) continue;
      const h = problem.estimate(next);
      // Between equal f, the cell nearer the goal goes first.
      open.add(next, g + h, h);
      yield discover(tree, cell, next, g, LINE.discover);
    }
  }
  return 'no-route';
}
