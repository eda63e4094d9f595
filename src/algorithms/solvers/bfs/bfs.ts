/*
 * Breadth-first search: always look next at the cell that was discovered first, so that the search
 * spreads in rings of equal distance.
 *
 * Guarantee: a route with the fewest moves. That is the cheapest only if all moves cost the same.
 * Cost: it looks at every cell that is nearer than the goal.
 */

import { SearchTree } from '../../../containers/search-tree.ts';
import type { Answer, SolverEntry, Steps } from '../../algorithm.ts';
import { VISITED_LIST } from '../../display.ts';
import type { Problem } from '../../problem.ts';
import { announce } from '../announce.ts';

const LINE = { begin: 0, take: 2, finish: 3, discover: 5 };

/** It never enters the cells that are set in `ruledOut`. */
export function* breadthFirst(problem: Problem, lines = LINE, ruledOut?: Uint8Array): Steps<Answer> {
  const tree = new SearchTree(problem.cellCount);
  const queue = [problem.start];
  yield tree.discover(problem.start, problem.start, 0, lines.begin);

  for (const cell of queue) {
    yield { type: 'visit', line: lines.take, cell };
    if (problem.isGoal(cell)) return yield* announce(tree.pathTo(cell), lines.finish);

    for (const next of problem.ways(cell)) {
      if (tree.has(next) || ruledOut?.[next]) continue;
      queue.push(next);
      yield tree.discover(next, cell, tree.costOf(cell) + 1, lines.discover);
    }
  }
  return 'no-route';
}

export const bfs: SolverEntry = {
  steps: breadthFirst,
  guarantee: 'fewest-moves',
  display: {
    values: ['distance'],
    lists: [{ name: 'queue', source: 'frontier', order: 'oldest' }, VISITED_LIST],
    counters: ['lookedAt', 'frontier'],
    legend: ['frontier', 'visited', 'cameFrom', 'route'],
  },
};
