import { crossingOn, crossingsOf, waysOf } from '../../maze/crossings.ts';
import { type Cell, type Grid, NONE } from '../../maze/grids/grid.ts';

// To weave, a generator need only open the ways of the crossings before anything else can join their ends.

export const crossingWays = (grid: Grid): [from: Cell, to: Cell][] =>
  [...crossingsOf(grid)].flatMap((crossing) => waysOf(grid, crossing));

/** For a walker: of these neighbors, the one through a crossing if there is one. */
export function throughCrossings(grid: Grid, here: Cell, neighbors: Cell[]): Cell[] {
  const through = grid.bridges && neighbors.find((next) => crossingOn(grid, here, next) !== NONE);
  return through === undefined ? neighbors : [through];
}

/** A walker must come to a bridge from one of its ends. */
export const offBridge = (grid: Grid, cell: Cell): Cell => (grid.bridges?.[cell] ? cell - 1 : cell);
