/*
 * Dead-end filling: seen from above, a dead end cannot be on the route, so fill it in. That may make its
 * neighbor a dead end. What is left in the end is the route, and any loops.
 *
 * Guarantee: a route with the fewest moves, because a breadth-first search picks it from what is left.
 * Cost: it looks at every cell, wherever the goal is.
 */
import type { Cell } from '../../maze/grids/grid.ts';
import type { Answer, SolverEntry, Steps } from '../algorithm.ts';

import type { Field } from '../field.ts';
import { breadthFirst } from './bfs.ts';

const LINE = { survey: 0, fill: 2, search: 4 };

function* steps(field: Field): Steps<Answer> {
  const filled = new Uint8Array(field.cellCount);
  const waysLeft = new Uint8Array(field.cellCount);
  const mayFill = (cell: Cell): boolean => cell !== field.start && !field.isGoal(cell);

  const floor = field.maze.cells().filter((cell) => field.maze.isFloor(cell));
  for (const cell of floor) waysLeft[cell] = field.ways(cell).length;
  const queue = Array.from(floor.filter((cell) => waysLeft[cell] <= 1 && mayFill(cell)));
  yield { type: 'survey', line: LINE.survey, cell: field.start, added: [...queue], count: floor.length };

  for (const cell of queue) {
    filled[cell] = 1;
    const neighbors = field.ways(cell).filter((next) => !filled[next]);
    for (const next of neighbors) waysLeft[next]--;
    const added = neighbors.filter((next) => waysLeft[next] === 1 && mayFill(next));
    queue.push(...added);
    yield { type: 'fill', line: LINE.fill, cell, added, count: added.length };
  }

  const { search } = LINE;
  return yield* breadthFirst(
    field,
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
