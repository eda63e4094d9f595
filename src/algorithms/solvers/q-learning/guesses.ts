import { type Numbers, WAYS_PER_CELL, type WayNumbers } from '../../../containers/numbers.ts';
import type { Tree } from '../../../containers/tree.ts';
import { type Cell, type Grid, NONE } from '../../../maze/grids/grid.ts';
import { directionOf } from '../../../maze/moves.ts';
import type { Deciding } from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';

// What Q-learning reads from its table of guesses.

type Now = Deciding<{ guesses: typeof WayNumbers; values: typeof Numbers; best: typeof Tree }> & {
  readonly problem: Problem;
  readonly dials: { readonly explore: number };
};

export const slotOf = (grid: Grid, from: Cell, to: Cell): number =>
  WAYS_PER_CELL * from + directionOf(grid, from, to);

/** The guess for a way is 0 until the way has been taken. */
export function guessOf({ maze, guesses }: Now, from: Cell, to: Cell): number {
  const guess = guesses.numberAt(slotOf(maze.grid, from, to));
  return Number.isFinite(guess) ? guess : 0;
}

/** Any way if the agent explores, and otherwise one of those with the lowest guess. */
export function nextWay(now: Now, here: Cell): Cell {
  const { choose, dials, problem, values } = now;
  const ways = problem.ways(here);
  const explores = choose.chance(dials.explore);
  return choose.one(
    explores ? ways : ways.filter((way) => guessOf(now, here, way) < values.numberAt(here) + 1e-9),
  );
}

/** The route that the best moves give, once the start's value has come so near its cost that none can be cheaper. */
export function learnedRoute({ problem, values, best }: Now): Cell[] | undefined {
  const path = [problem.start];
  for (let cell = problem.start; !problem.isGoal(cell); path.push(cell)) {
    cell = best.parentOf(cell);
    if (cell === NONE || path.length === problem.cellCount) return undefined;
  }
  // Whole costs differ by at least 1, but sums of √2 can be very close.
  const margin = problem.diagonal ? 1e-6 : 0.5;
  return problem.routeCost(path) - values.numberAt(problem.start) < margin ? path : undefined;
}
