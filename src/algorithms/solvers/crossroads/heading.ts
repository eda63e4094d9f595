import { type Cell, type Grid, NONE } from '../../../maze/grids/grid.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../../maze/grids/square.ts';

const WITHOUT_HEADING = [UP, DOWN, RIGHT, LEFT];
const GOING_VERTICALLY = [LEFT, RIGHT];
const GOING_SIDEWAYS = [DOWN, UP];

/**
 * The way that the crossroads walker takes out of `here`: straight on if it can. Otherwise, on a square
 * grid, the turns above in their order; failing those, the first of `ways`.
 */
export function chooseWay(grid: Grid, cameFrom: Cell, here: Cell, ways: readonly Cell[]): Cell {
  if (ways.length === 1) return ways[0];
  const heading = cameFrom === NONE ? NONE : grid.sideToward(cameFrom, here);
  const isDiagonal = cameFrom !== NONE && heading === NONE;
  if (isDiagonal && ways.includes(2 * here - cameFrom)) return 2 * here - cameFrom;

  const turns = grid.shape === 'square' ? squareTurns(heading) : [];
  const preferred = heading === NONE ? turns : [heading, ...turns];
  return preferred.map((side) => grid.neighbor(here, side)).find((cell) => ways.includes(cell)) ?? ways[0];
}

function squareTurns(heading: number): readonly number[] {
  if (heading === NONE) return WITHOUT_HEADING;
  return heading === UP || heading === DOWN ? GOING_VERTICALLY : GOING_SIDEWAYS;
}
