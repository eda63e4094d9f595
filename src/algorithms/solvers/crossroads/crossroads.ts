/*
 * Crossroads: walk straight on while you can, note each cell where there was a choice, and when stuck
 * go back to the latest of those that still has a way to try. This is backtracking in its plainest form.
 *
 * Guarantee: it finds a route if there is one, but with loops not the shortest.
 * Cost: it enters each cell at most once.
 */

import type { Containers } from '../../../containers/containers.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { type Answer, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';
import { chooseWay } from './heading.ts';

export const LINE = linesNamed('start', 'loop', 'look', 'mark', 'move', 'backtrack');

export function* crossroads(problem: Problem, make: Containers): Steps<Answer> {
  const stack = make.stack('crossroads');
  const visited = make.set('visited');
  const route = make.stack('route');
  const unvisitedWays = (cell: Cell): Cell[] => problem.ways(cell).filter((way) => !visited.has(way));

  route.push(problem.start);
  visited.add(problem.start);
  yield { type: 'start', line: LINE.start, cell: problem.start };

  for (let cameFrom = NONE; !problem.isGoal(route.top); ) {
    const here = route.top;
    const ways = unvisitedWays(here);
    if (ways.length > 1 && !stack.has(here)) {
      stack.push(here);
      yield { type: 'mark-crossroad', line: LINE.mark, cell: here };
    }

    if (ways.length > 0) {
      const next = chooseWay(problem.maze.grid, cameFrom, here, ways);
      route.push(next);
      visited.add(next);
      cameFrom = here;
      // In a maze with loops, this move can take the last way of any crossroad beside it.
      const spent = problem.ways(next).filter((cell) => stack.has(cell) && unvisitedWays(cell).length === 0);
      for (const cell of spent) stack.remove(cell);
      yield { type: 'move', line: LINE.move, from: here, to: next, spent };
    } else {
      if (stack.size === 0) return 'no-route';
      route.popTo(stack.top);
      cameFrom = NONE;
      yield { type: 'backtrack', line: LINE.backtrack, from: here, to: stack.top };
    }
  }
  return route.toArray();
}
