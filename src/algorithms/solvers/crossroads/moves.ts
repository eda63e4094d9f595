import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { directionOf } from '../../../maze/moves.ts';
import type { Shown } from '../../common/algorithm.ts';
import { moveBy } from '../../common/choices.ts';
import type { StepRecord } from '../../common/display.ts';
import { type ORDER, pickWay, unvisitedWays } from '../way-order.ts';
import { type KEEPS, LINE } from './crossroads.ts';
import { inFixedOrder } from './heading.ts';

// How the page finds the walker's heading, which no container holds.

type Now = Shown<typeof KEEPS, typeof ORDER>;

/** The cell that the walker has just come from; NONE after a backtrack, which loses its heading. */
function lastLeft(now: Now): Cell {
  const arrival = now.recordAgo(now.record.line === LINE.mark ? 1 : 0);
  return arrival.line === LINE.move ? arrival.from : NONE;
}

function goesStraightOn(earlier: Now, { from, cell }: StepRecord): boolean {
  const cameFrom = lastLeft(earlier);
  const { grid } = earlier.maze;
  if (cameFrom === NONE) return false;
  const onward = grid.sideOnward(cameFrom, from);
  return (onward === NONE ? directionOf(grid, cameFrom, from) : onward) === directionOf(grid, from, cell);
}

export const nextMove = moveBy<Now>(
  (now, here) => pickWay(now, inFixedOrder(now.maze.grid, lastLeft(now), here, unvisitedWays(now, here))),
  (now, step) => ({ isHabit: now.dials.order === 'fixed' && !goesStraightOn(now, step) }),
);
