/*
 * The wall follower: keep one hand on the wall and walk.
 *
 * Guarantee: it reaches a goal that lies along the wall it began on, as every goal does in a maze without
 *            loops. Otherwise it comes back to where it began, and gives up.
 * Cost: it walks each passage at most twice, and needs no memory.
 */

import { Trail } from '../../../containers/trail.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import { message } from '../../../messages/message.ts';
import type { Answer, SolverEntry, Steps } from '../../algorithm.ts';
import type { Problem } from '../../problem.ts';

const LINE = { start: 0, findWall: 1, follow: 4 };

function* steps(problem: Problem): Steps<Answer> {
  const { maze } = problem;
  // Only to report the route: the walker never consults it.
  const trail = new Trail(problem.cellCount);
  let here = problem.start;
  trail.walkTo(here);
  yield { type: 'start', line: LINE.start, cell: here };

  while (!problem.isGoal(here) && wallToTouch(maze, here) === undefined) {
    const from = here;
    // On every grid, ever higher cells lead to the border.
    here = Math.max(...problem.ways(from));
    trail.walkTo(here);
    yield { type: 'move', line: LINE.findWall, from, to: here };
  }

  let behind = wallToTouch(maze, here) ?? 0;
  const first = { from: here, to: nextAlongWall(problem, here, behind) };
  while (!problem.isGoal(here)) {
    if (first.to === NONE) return 'no-route';
    const from = here;
    here = nextAlongWall(problem, from, behind);
    behind = maze.grid.sideToward(here, from);
    const cellsRetraced = trail.walkTo(here);
    yield { type: 'move', line: LINE.follow, from, to: here, count: cellsRetraced };
    if (here === first.from && nextAlongWall(problem, here, behind) === first.to) return 'gave-up';
  }
  return trail.cells;
}

/** A shut side of the cell: the maze's border if it is there, else any wall. */
function wallToTouch(maze: Maze, cell: Cell): number | undefined {
  const shut = maze.grid.sides(cell).filter((side) => maze.through(cell, side) === NONE);
  return shut.find((side) => maze.neighbor(cell, side) === NONE) ?? shut[0];
}

/** The first way out, sweeping from the side behind the walker past its hand. */
function nextAlongWall({ maze, rules }: Problem, cell: Cell, behind: number): Cell {
  const { sideCount } = maze.grid;
  const sweep = rules.hand === 'left' ? 1 : sideCount - 1;
  for (let turn = 1; turn <= sideCount; turn++) {
    const next = maze.through(cell, (behind + turn * sweep) % sideCount);
    if (next !== NONE) return next;
  }
  return NONE;
}

export const wallFollower: SolverEntry = {
  steps,
  guarantee: 'none',
  objection: ({ diagonal }) => (diagonal ? message('followsWallsOnly') : undefined),
  reads: ['hand'],
  display: {
    looksAgain: true,
    walker: true,
    lists: [{ name: 'route', source: 'route', order: 'newest' }],
    counters: ['moves'],
    legend: ['walker', 'route', 'abandoned'],
  },
};
