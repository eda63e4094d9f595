/*
 * Greedy best-first search: always look next at the cell that seems nearest to the goal, however long
 * the way to it was.
 *
 * Guarantee: it finds a route if there is one, but not the shortest.
 * Cost: very few cells in open terrain; a wall in the way makes it fill the pocket behind it.
 */
import type { Containers } from '../../../containers/containers.ts';
import { type Answer, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';
import { announce, discover } from '../search.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'finish', 'neighbors', 'discover');

export function* greedy(problem: Problem, make: Containers): Steps<Answer> {
  const { start } = problem;
  const open = make.heap('openSet');
  const visited = make.set('visited');
  const tree = make.searchTree('tree');

  open.add(start, problem.estimate(start));
  yield discover(tree, start, start, 0, LINE.begin);

  while (open.size > 0) {
    const cell = open.take();
    visited.add(cell);
    yield { type: 'visit', line: LINE.take, cell };
    if (problem.isGoal(cell)) return yield* announce(make, tree.pathTo(cell), LINE.finish);

    for (const next of problem.eachWay(cell)) {
      if (tree.has(next)) continue;
      open.add(next, problem.estimate(next));
      yield discover(tree, cell, next, tree.costOf(cell) + problem.moveCost(cell, next), LINE.discover);
    }
  }
  return 'no-route';
}
