/*
 * A*: always look next at the cell with the lowest f = g + h, where g is the cost of getting there and h
 * estimates the cost from there to the goal.
 *
 * Guarantee: a cheapest route, as long as h never overestimates.
 * Cost: a heap operation per cell; the better the estimate, the fewer cells it looks at.
 */

import { Heap } from '../../../containers/heap.ts';
import { SearchTree } from '../../../containers/search-tree.ts';
import type { Answer, SolverEntry, Steps } from '../../algorithm.ts';
import { VISITED_LIST } from '../../display.ts';
import { MOST_WAYS, type Problem } from '../../problem.ts';
import { announce } from '../announce.ts';

const LINE = { begin: 0, take: 2, finish: 3, discover: 5 };

function* steps(problem: Problem): Steps<Answer> {
  const { start } = problem;
  const tree = new SearchTree(problem.cellCount);
  const open = new Heap();
  const ways = new Int32Array(MOST_WAYS);

  open.add(start, problem.estimate(start));
  yield tree.discover(start, start, 0, LINE.begin);

  while (open.size > 0) {
    const cell = open.take();
    if (!tree.close(cell)) continue;
    if (problem.showsLook()) yield { type: 'visit', line: LINE.take, cell };
    if (problem.isGoal(cell)) return yield* announce(tree.pathTo(cell), LINE.finish);

    for (let i = 0, count = problem.loadWays(cell, ways); i < count; i++) {
      const next = ways[i];
      const g = tree.costOf(cell) + problem.moveCost(cell, next);
      if (!tree.improves(next, g)) continue;
      const h = problem.estimate(next);
      // Between equal f, the cell nearer the goal goes first.
      open.add(next, g + h, h);
      tree.attach(next, cell, g);
      if (problem.isWatched) yield { type: 'discover', line: LINE.discover, from: cell, to: next, value: g };
    }
  }
  return 'no-route';
}

export const astar: SolverEntry = {
  steps,
  guarantee: 'cheapest',
  reads: ['heuristic'],
  display: {
    values: ['f', 'g', 'h'],
    lists: [{ name: 'openSet', source: 'frontier', order: 'f' }, VISITED_LIST],
    counters: ['lookedAt', 'frontier'],
    legend: ['frontier', 'visited', 'cameFrom', 'route'],
  },
};
