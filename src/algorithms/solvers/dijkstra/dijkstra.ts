/*
 * Dijkstra's algorithm: always look next at the cell that is cheapest to reach.
 *
 * Guarantee: a cheapest route, whatever the cells cost.
 * Cost: it looks at every cell that is cheaper to reach than the goal, with a heap operation for each.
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
  open.add(problem.start, 0);
  yield tree.discover(problem.start, problem.start, 0, LINE.begin);

  while (open.size > 0) {
    const cheapest = open.take();
    if (!tree.close(cheapest)) continue;
    yield { type: 'visit', line: LINE.take, cell: cheapest };
    if (problem.isGoal(cheapest)) return yield* announce(tree.pathTo(cheapest), LINE.finish);

    for (const next of problem.ways(cheapest)) {
      const cost = tree.costOf(cheapest) + problem.moveCost(cheapest, next);
      if (!tree.improves(next, cost)) continue;
      open.add(next, cost);
      yield tree.discover(next, cheapest, cost, LINE.discover);
    }
  }
  return 'no-route';
}

export const dijkstra: SolverEntry = {
  steps,
  guarantee: 'cheapest',
  display: {
    values: ['g'],
    lists: [{ name: 'openSet', source: 'frontier', order: 'g' }, VISITED_LIST],
    counters: ['lookedAt', 'frontier'],
    legend: ['frontier', 'visited', 'cameFrom', 'route'],
  },
};
