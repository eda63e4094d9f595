/*
 * Depth-first search: always look next at the cell that was discovered last.
 *
 * Guarantee: it finds a route if there is one, but with loops often a very long one.
 * Cost: it looks at each cell at most once, and is quick only by luck.
 */
import type { Containers } from '../../../containers/containers.ts';
import { type Answer, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';
import { announce, discover } from '../search.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'finish', 'neighbors', 'discover');

export function* depthFirst(problem: Problem, make: Containers): Steps<Answer> {
  const { start } = problem;
  const stack = make.stack('stack');
  const visited = make.set('visited');
  const tree = make.searchTree('tree');

  stack.push(start);
  yield discover(tree, start, start, 0, LINE.begin);

  while (stack.size > 0) {
    const cell = stack.pop();
    visited.add(cell);
    yield { type: 'visit', line: LINE.take, cell };
    if (problem.isGoal(cell)) return yield* announce(make, tree.pathTo(cell), LINE.finish);

    for (const next of problem.eachWay(cell)) {
      if (visited.has(next)) continue;
      // A cell that is found again moves to the top.
      if (stack.has(next)) stack.remove(next);
      stack.push(next);
      yield discover(tree, cell, next, tree.costOf(cell) + 1, LINE.discover);
    }
  }
  return 'no-route';
}
