/*
 * Breadth-first search: always look next at the cell that was discovered first, so that the search
 * spreads in rings of equal distance.
 *
 * Guarantee: a route with the fewest moves. That is the cheapest only if all moves cost the same.
 * Cost: it looks at every cell that is nearer than the goal.
 */
import type { CellSet } from '../../../containers/cell-set.ts';
import { Queue } from '../../../containers/queue.ts';
import { type Answer, type Lines, linesNamed, type Searching, type Steps } from '../../common/algorithm.ts';
import { announce, discover, SEARCH_KEEPS } from '../search.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'finish', 'neighbors', 'discover');
export const KEEPS = { queue: Queue, ...SEARCH_KEEPS };

/** Dead-end filling reuses this search, and passes the cells that it must not enter as `ruledOut`. */
export default function* breadthFirst(
  { problem, queue, visited, tree, route }: Searching<typeof KEEPS>,
  line: Lines<'begin' | 'take' | 'finish' | 'discover'> = LINE,
  ruledOut?: CellSet,
): Steps<Answer> {
  const { start } = problem;

  queue.add(start);
  yield discover(tree, start, start, 0, line.begin);

  while (queue.size > 0) {
    const cell = queue.take();
    visited.add(cell);
    yield { type: 'visit', line: line.take, cell };
    if (problem.isGoal(cell)) return yield* announce(route, tree.pathTo(cell), line.finish);

    for (let i = 0, ways = problem.waysExcept(cell, visited); i < ways.length; i++) {
      const next = ways.at(i);
      if (tree.has(next) || ruledOut?.has(next)) continue;
      queue.add(next);
      yield discover(tree, cell, next, tree.costOf(cell) + 1, line.discover);
    }
  }
  return 'no-route';
}
