/*
 * Crossroads: walk straight on while you can, note each cell where there was a choice, and when stuck
 * go back to the latest of those that still has a way to try. This is backtracking in its plainest form.
 *
 * Guarantee: it finds a route if there is one, but with loops not the shortest.
 * Cost: it enters each cell at most once.
 */
import { CellSet } from '../../../containers/cell-set.ts';
import { Stack } from '../../../containers/stack.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { type Answer, linesNamed, type Searching, type Steps } from '../../common/algorithm.ts';
import { ORDER, pickWay, unvisitedWays } from '../way-order.ts';
import { inFixedOrder } from './heading.ts';

export const LINE = linesNamed('start', 'loop', 'look', 'mark', 'move', 'backtrack');
export const KEEPS = { crossroads: Stack, visited: CellSet, route: Stack };
export const DIALS = ORDER;

export default function* crossroads(searching: Searching<typeof KEEPS, typeof DIALS>): Steps<Answer> {
  const { maze, problem, crossroads: stack, visited, route } = searching;
  const isSpent = (cell: Cell): boolean => stack.has(cell) && unvisitedWays(searching, cell).length === 0;

  route.push(problem.start);
  visited.add(problem.start);
  yield { type: 'start', line: LINE.start, cell: problem.start };

  for (let cameFrom = NONE; !problem.isGoal(route.top); ) {
    const here = route.top;
    const ways = unvisitedWays(searching, here);
    if (ways.length > 1 && !stack.has(here)) {
      stack.push(here);
      yield { type: 'mark-crossroad', line: LINE.mark, cell: here };
    }

    if (ways.length > 0) {
      const next = pickWay(searching, inFixedOrder(maze.grid, cameFrom, here, ways));
      route.push(next);
      visited.add(next);
      cameFrom = here;
      // In a maze with loops, this move can take the last way of any crossroad beside it.
      for (const cell of problem.ways(next)) if (isSpent(cell)) stack.remove(cell);
      yield { type: 'move', line: LINE.move, from: here, to: next };
    } else {
      if (stack.size === 0) return 'no-route';
      route.popTo(stack.top);
      cameFrom = NONE;
      yield { type: 'backtrack', line: LINE.backtrack, from: here, to: stack.top };
    }
  }
  return Array.from(route.entries());
}
