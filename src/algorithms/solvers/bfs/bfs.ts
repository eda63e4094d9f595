/*
 * Breadth-first search: always look next at the cell that was discovered first, so that the search
 * spreads in rings of equal distance.
 *
 * Guarantee: a route with the fewest moves. That is the cheapest only if all moves cost the same.
 * Cost: it looks at every cell that is nearer than the goal.
 */

import type { CellSet } from '../../../containers/cell-set.ts';
import type { Containers } from '../../../containers/containers.ts';
import type { Lines } from '../../common/algorithm.ts';
import { type Answer, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';
import { announce, discover } from '../search.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'finish', 'neighbors', 'discover');

/** It never enters the cells that are `ruledOut`. */
export function* breadthFirst(
  problem: Problem,
  make: Containers,
  line: Lines<'begin' | 'take' | 'finish' | 'discover'> = LINE,
  ruledOut?: CellSet,
): Steps<Answer> {
  const { start } = problem;
  const queue = make.queue('queue');
  const visited = make.set('visited');
  const tree = make.searchTree('tree');

  queue.add(start);
  yield discover(tree, start, start, 0, line.begin);

  while (queue.size > 0) {
    const cell = queue.take();
    visited.add(cell);
    yield { type: 'visit', line: line.take, cell };
    if (problem.isGoal(cell)) return yield* announce(make, tree.pathTo(cell), line.finish);

    for (const next of problem.eachWay(cell)) {
      if (tree.has(next) || ruledOut?.has(next)) continue;
      queue.add(next);
      yield discover(tree, cell, next, tree.costOf(cell) + 1, line.discover);
    }
  }
  return 'no-route';
}
