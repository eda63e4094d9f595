/*
 * Depth-first search: always look next at the cell that was discovered last.
 *
 * Guarantee: it finds a route if there is one, but with loops often a very long one.
 * Cost: it looks at each cell at most once, and is quick only by luck.
 */

import { SearchTree } from '../../../containers/search-tree.ts';
import type { Answer, SolverEntry, Steps } from '../../algorithm.ts';
import { VISITED_LIST } from '../../display.ts';
import type { Problem } from '../../problem.ts';
import { announce } from '../announce.ts';

const LINE = { begin: 0, take: 2, finish: 3, discover: 5 };

function* steps(problem: Problem): Steps<Answer> {
  const tree = new SearchTree(problem.cellCount);
  const visited = new Uint8Array(problem.cellCount);
  const stack = [problem.start];
  let wasStuck = false;
  yield tree.discover(problem.start, problem.start, 0, LINE.begin);

  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    // A cell that was discovered twice has been visited from the later discovery.
    if (visited[cell]) continue;
    visited[cell] = 1;
    yield { type: 'visit', line: LINE.take, cell, count: Number(wasStuck) };
    wasStuck = true;
    if (problem.isGoal(cell)) return yield* announce(tree.pathTo(cell), LINE.finish);

    for (const next of problem.ways(cell)) {
      if (visited[next]) continue;
      stack.push(next);
      wasStuck = false;
      yield tree.discover(next, cell, tree.costOf(cell) + 1, LINE.discover);
    }
  }
  return 'no-route';
}

export const dfs: SolverEntry = {
  steps,
  guarantee: 'a-route',
  display: {
    values: ['distance'],
    lists: [{ name: 'stack', source: 'frontier', order: 'newest' }, VISITED_LIST],
    counters: ['lookedAt', 'frontier'],
    legend: ['frontier', 'visited', 'cameFrom', 'route'],
  },
};
