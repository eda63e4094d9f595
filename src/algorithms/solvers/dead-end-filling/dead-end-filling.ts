/*
 * Dead-end filling: seen from above, a dead end cannot be on the route, so fill it in. That may make its
 * neighbor a dead end. What is left in the end is the route, and any loops.
 *
 * Guarantee: a route with the fewest moves, because a breadth-first search picks it from what is left.
 * Cost: it looks at every cell, wherever the goal is.
 */
import { CellSet } from '../../../containers/cell-set.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import {
  type Answer,
  type Deciding,
  linesNamed,
  type Searching,
  type Steps,
} from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';
import breadthFirst, { KEEPS as SEARCH_KEEPS } from '../bfs/bfs.ts';

export const LINE = linesNamed('survey', 'loop', 'fill', 'requeue', 'search');
export const KEEPS = { ...SEARCH_KEEPS, filled: CellSet };
const SEARCH = { begin: LINE.search, take: LINE.search, discover: LINE.search, finish: LINE.search };

export default function* deadEndFilling(searching: Searching<typeof KEEPS>): Steps<Answer> {
  const { maze, problem, queue, filled } = searching;

  function queueDeadEnds(cells: Iterable<Cell>): void {
    for (const cell of cells) {
      const isEnd = cell === problem.start || problem.isGoal(cell);
      if (!isEnd && !queue.has(cell) && waysLeft(searching, cell).length <= 1) queue.add(cell);
    }
  }

  const floor = maze.cells().filter((cell) => maze.isFloor(cell));
  queueDeadEnds(floor);
  yield { type: 'survey', line: LINE.survey, cell: problem.start, count: floor.length };

  while (queue.size > 0) {
    const cell = queue.take();
    const waiting = queue.size;
    filled.add(cell);
    queueDeadEnds(waysLeft(searching, cell));
    yield { type: 'fill', line: queue.size > waiting ? LINE.requeue : LINE.fill, cell };
  }

  return yield* breadthFirst(searching, SEARCH, filled);
}

export const waysLeft = (
  { problem, filled }: Deciding<typeof KEEPS> & { problem: Problem },
  cell: Cell,
): Cell[] => problem.ways(cell).filter((next) => !filled.has(next));
