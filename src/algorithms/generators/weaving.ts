import { cellsOfWall } from '../../containers/walls.ts';
import { crossingOn, crossingsOf, waysOf } from '../../maze/crossings.ts';
import { type Cell, type Grid, NONE } from '../../maze/grids/grid.ts';

// To weave, a generator need only open the ways of the crossings before anything else can join their ends.

export const crossingWays = (grid: Grid): [from: Cell, to: Cell][] =>
  [...crossingsOf(grid)].flatMap((crossing) => waysOf(grid, crossing));

/** Reorders a list of walls so that those of the crossings come first, which makes sure that all of them fall. */
export function crossingsFirst(grid: Grid, walls: Int32Array<ArrayBuffer>): Int32Array<ArrayBuffer> {
  if (!grid.bridges) return walls;
  const isPlain = (wall: number): boolean => {
    const { from, to } = cellsOfWall(grid, wall);
    return crossingOn(grid, from, to) === NONE;
  };
  const [crossing, plain] = [walls.filter((wall) => !isPlain(wall)), walls.filter(isPlain)];
  walls.set(crossing);
  walls.set(plain, crossing.length);
  return walls;
}

/** Narrows a walker's neighbors to the one through a crossing, if there is one. */
export function throughCrossings(grid: Grid, here: Cell, neighbors: Cell[]): Cell[] {
  const through = grid.bridges && neighbors.find((next) => crossingOn(grid, here, next) !== NONE);
  return through === undefined ? neighbors : [through];
}

/** Moves a first cell off a bridge, since a walker must come to a bridge from one of its ends. */
export const offBridge = (grid: Grid, cell: Cell): Cell => (grid.bridges?.[cell] ? cell - 1 : cell);
