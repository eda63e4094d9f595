/*
 * Dead-end filling: seen from above, a dead end cannot be on the route, so fill it in. That may make its
 * neighbor a dead end. What is left in the end is the route, and any loops.
 *
 * Guarantee: a route with the fewest moves, because a breadth-first search picks it from what is left.
 * Cost: it looks at every cell, wherever the goal is.
 */

import type { Containers } from '../../../containers/containers.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Answer, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';
import { breadthFirst } from '../bfs/bfs.ts';

export const LINE = linesNamed('survey', 'loop', 'fill', 'requeue', 'search');
const SEARCH = { begin: LINE.search, take: LINE.search, discover: LINE.search, finish: LINE.search };

export function* deadEndFilling(problem: Problem, make: Containers): Steps<Answer> {
  const queue = make.queue('queue');
  const filled = make.set('filled');
  const waysLeft = (cell: Cell): Cell[] => problem.ways(cell).filter((next) => !filled.has(next));

  function queueDeadEnds(cells: Cell[]): Cell[] {
    const added = cells.filter(
      (cell) =>
        !queue.has(cell) && waysLeft(cell).length <= 1 && cell !== problem.start && !problem.isGoal(cell),
    );
    for (const cell of added) queue.add(cell);
    return added;
  }

  const floor = Array.from(problem.maze.cells()).filter((cell) => problem.maze.isFloor(cell));
  yield {
    type: 'survey',
    line: LINE.survey,
    cell: problem.start,
    added: queueDeadEnds(floor),
    count: floor.length,
  };

  while (queue.size > 0) {
    const cell = queue.take();
    filled.add(cell);
    const added = queueDeadEnds(waysLeft(cell));
    yield { type: 'fill', line: added.length > 0 ? LINE.requeue : LINE.fill, cell, added };
  }

  return yield* breadthFirst(problem, make, SEARCH, filled);
}
