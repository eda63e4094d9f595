/*
 * Crossroads: walk straight on while you can, note each cell where there was a choice, and when stuck
 * go back to the latest of those that still has a way to try. This is backtracking in its plainest form.
 *
 * Guarantee: it finds a route if there is one, but with loops not the shortest.
 * Cost: it enters each cell at most once.
 */
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { Answer, SolverEntry, Steps } from '../../algorithm.ts';
import { VISITED_LIST } from '../../display.ts';
import type { Problem } from '../../problem.ts';
import { chooseWay } from './heading.ts';

const LINE = { start: 0, mark: 3, move: 4, backtrack: 5 };

function* steps(problem: Problem): Steps<Answer> {
  const visited = new Uint8Array(problem.cellCount);
  const isCrossroad = new Uint8Array(problem.cellCount);
  const unvisitedWays = (cell: Cell): Cell[] => problem.ways(cell).filter((way) => !visited[way]);
  const route = [problem.start];
  let here = problem.start;
  let cameFrom = NONE;

  visited[here] = 1;
  yield { type: 'start', line: LINE.start, cell: here };

  while (!problem.isGoal(here)) {
    const from = here;
    const ways = unvisitedWays(from);
    if (ways.length > 1 && !isCrossroad[from]) {
      isCrossroad[from] = 1;
      yield { type: 'mark-crossroad', line: LINE.mark, cell: from, count: ways.length };
    }

    if (ways.length > 0) {
      here = chooseWay(problem.maze.grid, cameFrom, from, ways);
      cameFrom = from;
      visited[here] = 1;
      route.push(here);
      // In a maze with loops, this move can take the last way of any crossroad beside it.
      const spent = problem
        .ways(here)
        .filter((cell) => isCrossroad[cell] && unvisitedWays(cell).length === 0);
      for (const cell of spent) isCrossroad[cell] = 0;
      yield { type: 'move', line: LINE.move, from, to: here, spent };
    } else {
      // Every crossroad lies on the route, so the route serves as their stack.
      const latest = route.findLastIndex((cell) => isCrossroad[cell]);
      if (latest < 0) return 'no-route';
      const abandoned = route.splice(latest + 1);
      here = route[latest];
      cameFrom = NONE;
      yield { type: 'backtrack', line: LINE.backtrack, from, to: here, count: abandoned.length };
    }
  }
  return route;
}

export const crossroads: SolverEntry = {
  steps,
  guarantee: 'a-route',
  display: {
    walker: true,
    lists: [{ name: 'crossroads', source: 'crossroads', order: 'newest' }, VISITED_LIST],
    counters: ['moves', 'crossroads', 'backtracks'],
    legend: ['walker', 'route', 'crossroad', 'abandoned'],
  },
};
