/*
 * A*: always look next at the cell with the lowest f = g + h, where g is the cost of getting there and h
 * estimates the cost from there to the goal.
 *
 * Guarantee: a cheapest route, as long as h never overestimates.
 * Cost: a heap operation per cell; the better the estimate, the fewer cells it looks at.
 */
import type { Answer, SolverEntry, Steps } from '../algorithm.ts';
import { VISITED_LIST } from '../display.ts';
import { type Field, MOST_WAYS } from '../field.ts';
import { Heap } from '../structures/heap.ts';
import { SearchTree } from '../structures/search-tree.ts';
import { announce } from './announce.ts';

const LINE = { begin: 0, take: 2, finish: 3, discover: 5 };

function* steps(field: Field): Steps<Answer> {
  const { start } = field;
  const tree = new SearchTree(field.cellCount);
  const open = new Heap();
  const ways = new Int32Array(MOST_WAYS);

  open.add(start, field.estimate(start));
  yield tree.discover(start, start, 0, LINE.begin);

  while (open.size > 0) {
    const cell = open.take();
    if (!tree.close(cell)) continue;
    if (field.showsLook()) yield { type: 'visit', line: LINE.take, cell };
    if (field.isGoal(cell)) return yield* announce(tree.pathTo(cell), LINE.finish);

    for (let i = 0, count = field.loadWays(cell, ways); i < count; i++) {
      const next = ways[i];
      const g = tree.costOf(cell) + field.moveCost(cell, next);
      if (!tree.improves(next, g)) continue;
      const h = field.estimate(next);
      // Between equal f, the cell nearer the goal goes first.
      open.add(next, g + h, h);
      tree.attach(next, cell, g);
      if (field.isWatched) yield { type: 'discover', line: LINE.discover, from: cell, to: next, value: g };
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
