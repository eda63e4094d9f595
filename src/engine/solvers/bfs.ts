/*
 * Breadth-first search: always look next at the cell that was discovered first, so that the search
 * spreads in rings of equal distance.
 *
 * Guarantee: a route with the fewest moves. That is the cheapest only if all moves cost the same.
 * Cost: it looks at every cell that is nearer than the goal.
 */
import type { Answer, SolverEntry, Steps } from '../algorithm.ts';
import { VISITED_LIST } from '../display.ts';
import type { Field } from '../field.ts';
import { SearchTree } from '../structures/search-tree.ts';
import { announce } from './announce.ts';

const LINE = { begin: 0, take: 2, finish: 3, discover: 5 };

/** It never enters the cells that are set in `ruledOut`. */
export function* breadthFirst(field: Field, lines = LINE, ruledOut?: Uint8Array): Steps<Answer> {
  const tree = new SearchTree(field.cellCount);
  const queue = [field.start];
  yield tree.discover(field.start, field.start, 0, lines.begin);

  for (const cell of queue) {
    yield { type: 'visit', line: lines.take, cell };
    if (field.isGoal(cell)) return yield* announce(tree.pathTo(cell), lines.finish);

    for (const next of field.ways(cell)) {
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
