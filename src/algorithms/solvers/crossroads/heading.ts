import { type Cell, type Grid, NONE } from '../../../maze/grids/grid.ts';
import { UPSTAIRS } from '../../../maze/grids/sheets.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../../maze/grids/square.ts';

const WITHOUT_HEADING = [UP, DOWN, RIGHT, LEFT];
const GOING_VERTICALLY = [LEFT, RIGHT];
const GOING_SIDEWAYS = [DOWN, UP];

/**
 * The ways out of `here` in the walker's fixed order: straight on first, then on a square grid the turns above in
 * their order, and then the rest as they are given.
 */
export function inFixedOrder(grid: Grid, cameFrom: Cell, here: Cell, ways: Cell[]): Cell[] {
  if (ways.length === 1) return ways;
  const heading = cameFrom === NONE ? NONE : grid.sideOnward(cameFrom, here);
  const straightOn =
    heading !== NONE ? grid.neighbor(here, heading) : cameFrom === NONE ? NONE : 2 * here - cameFrom;
  const turns = grid.descriptor.hasSquareCells
    ? squareTurns(heading).map((side) => grid.neighbor(here, side))
    : [];
  const preferred = [straightOn, ...turns].filter((cell) => ways.includes(cell));
  return preferred.length === ways.length
    ? preferred
    : [...preferred, ...ways.filter((way) => !preferred.includes(way))];
}

function squareTurns(heading: number): readonly number[] {
  if (heading === NONE || heading >= UPSTAIRS) return WITHOUT_HEADING;
  return heading === UP || heading === DOWN ? GOING_VERTICALLY : GOING_SIDEWAYS;
}
