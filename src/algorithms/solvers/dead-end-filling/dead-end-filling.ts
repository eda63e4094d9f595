/*
 * Dead-end filling: seen from above, a dead end cannot be on the route, so fill it in. That may make its
 * neighbor a dead end. What is left in the end is the route, and any loops.
 *
 * Guarantee: a route with the fewest moves, because a breadth-first search picks it from what is left.
 * Cost: it looks at every cell, wherever the goal is.
 */
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Answer, SolverEntry, Steps } from '../../algorithm.ts';

import type { Problem } from '../../problem.ts';
import { breadthFirst } from '../bfs/bfs.ts';

const LINE = { survey: 0, fill: 2, search: 4 };

function* steps(problem: Problem): Steps<Answer> {
  const filled = new Uint8Array(problem.cellCount);
  const waysLeft = new Uint8Array(problem.cellCount);
  const mayFill = (cell: Cell): boolean => cell !== problem.start && !problem.isGoal(cell);

  const floor = problem.maze.cells().filter((cell) => problem.maze.isFloor(cell));
  for (const cell of floor) waysLeft[cell] = problem.ways(cell).length;
  const queue = Array.from(floor.filter((cell) => waysLeft[cell] <= 1 && mayFill(cell)));
  yield { type: 'survey', line: LINE.survey, cell: problem.start, added: [...queue], count: floor.length };

  for (const cell of queue) {
    filled[cell] = 1;
    const neighbors = problem.ways(cell).filter((next) => !filled[next]);
    for (const next of neighbors) waysLeft[next]--;
    const added = neighbors.filter((next) => waysLeft[next] === 1 && mayFill(next));
    queue.push(...added);
    yield { type: 'fill', line: LINE.fill, cell, added, count: added.length };
  }

  const { search } = LINE;
  return yield* breadthFirst(
    problem,
    { begin: search, take: search, discover: search, finish: search },
    filled,
  );
}

export const deadEndFilling: SolverEntry = {
  steps,
  guarantee: 'fewest-moves',
  display: {
    looksAgain: true,
    lists: [{ name: 'queue', source: 'frontier', order: 'oldest' }],
    counters: ['filled', 'frontier'],
    legend: ['queued', 'filled', 'visited', 'route'],
  },
};
