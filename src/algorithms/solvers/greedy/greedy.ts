/*
 * Greedy best-first search: always look next at the cell that seems nearest to the goal, however long
 * the way to it was.
 *
 * Guarantee: it finds a route if there is one, but not the shortest.
 * Cost: very few cells in open terrain; a wall in the way makes it fill the pocket behind it.
 */

import { Heap } from '../../../containers/heap.ts';
import { SearchTree } from '../../../containers/search-tree.ts';
import type { Answer, SolverEntry, Steps } from '../../algorithm.ts';
import { VISITED_LIST } from '../../display.ts';
import type { Problem } from '../../problem.ts';
import { announce } from '../announce.ts';

const LINE = { begin: 0, take: 2, finish: 3, discover: 5 };

function* steps(problem: Problem): Steps<Answer> {
  const tree = new SearchTree(problem.cellCount);
  const open = new Heap();
  open.add(problem.start, problem.estimate(problem.start));
  yield tree.discover(problem.start, problem.start, 0, LINE.begin);

  while (open.size > 0) {
    const nearest = open.take();
    yield { type: 'visit', line: LINE.take, cell: nearest };
    if (problem.isGoal(nearest)) return yield* announce(tree.pathTo(nearest), LINE.finish);

    for (const next of problem.ways(nearest)) {
      if (tree.has(next)) continue;
      open.add(next, problem.estimate(next));
      yield tree.discover(
        next,
        nearest,
        tree.costOf(nearest) + problem.moveCost(nearest, next),
        LINE.discover,
      );
    }
  }
  return 'no-route';
}

export const greedy: SolverEntry = {
  steps,
  guarantee: 'a-route',
  reads: ['heuristic'],
  display: {
    values: ['h', 'g'],
    lists: [{ name: 'openSet', source: 'frontier', order: 'h' }, VISITED_LIST],
    counters: ['lookedAt', 'frontier'],
    legend: ['frontier', 'visited', 'cameFrom', 'route'],
  },
};
