/*
 * Trémaux's method, for a person with a piece of chalk: mark every passage that you walk, prefer unmarked
 * ones, turn back when a new passage leads somewhere you have been, and never walk one a third time.
 *
 * Guarantee: it finds a route if there is one, but not the shortest. The passages marked once are the route.
 * Cost: it walks each passage at most twice.
 */
import type { Cell } from '../../../maze/grids/grid.ts';
import { directionOf } from '../../../maze/moves.ts';
import type { Answer, SolverEntry, Steps } from '../../algorithm.ts';

import type { Problem } from '../../problem.ts';

const LINE = { start: 0, walk: 3, turnBack: 4, retreat: 5 };

function* steps(problem: Problem): Steps<Answer> {
  // For each cell, one bit per passage with chalk on it.
  const chalk = new Uint8Array(problem.cellCount);
  const passage = (from: Cell, to: Cell): number => 1 << directionOf(problem.maze.grid, from, to);
  const markedOnce = [problem.start];
  yield { type: 'start', line: LINE.start, cell: problem.start };

  for (;;) {
    const here = markedOnce[markedOnce.length - 1];
    if (problem.isGoal(here)) return markedOnce;
    const next = problem.ways(here).find((way) => (chalk[here] & passage(here, way)) === 0);

    if (next === undefined) {
      markedOnce.pop();
      if (markedOnce.length === 0) return 'no-route';
      yield { type: 'backtrack', line: LINE.retreat, from: here, to: markedOnce[markedOnce.length - 1] };
      continue;
    }

    const beenThere = chalk[next] !== 0;
    chalk[here] |= passage(here, next);
    chalk[next] |= passage(next, here);
    if (beenThere) {
      yield { type: 'turn-back', line: LINE.turnBack, from: here, to: next };
    } else {
      markedOnce.push(next);
      yield { type: 'move', line: LINE.walk, from: here, to: next };
    }
  }
}

export const tremaux: SolverEntry = {
  steps,
  guarantee: 'a-route',
  display: {
    looksAgain: true,
    walker: true,
    passageMarks: true,
    lists: [{ name: 'route', source: 'route', order: 'newest' }],
    counters: ['moves', 'backtracks'],
    legend: ['walker', 'route', 'markedOnce', 'markedTwice'],
  },
};
