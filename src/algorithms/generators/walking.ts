import type { CellSet } from '../../containers/cell-set.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Given } from '../common/algorithm.ts';
import type { Chooser, Pool } from '../common/chooser.ts';

// The candidates that many generators pick from.

type Growing = Pick<Given, 'maze'> & { readonly inMaze: Pick<CellSet, 'has'> };

export const anyCell = ({ maze, choose }: Given): Cell => choose.one(maze.cells());

export const allAround = ({ maze }: Given, cell: Cell): Cell[] => maze.neighbors(cell);

export const unvisitedAround = ({ maze, inMaze }: Growing, cell: Cell): Cell[] =>
  maze.neighbors(cell).filter((next) => !inMaze.has(next));

export const visitedAround = ({ maze, inMaze }: Growing, cell: Cell): Cell[] =>
  maze.neighbors(cell).filter((next) => inMaze.has(next));

/** Draws a cell from a pool, and then one of the neighbors that it can be attached to. */
export function drawAndAttach(
  choose: Chooser,
  pool: Pool,
  anchorsOf: (cell: Cell) => Cell[],
): { from: Cell; cell: Cell } {
  const { leaning } = choose;
  // With a grain, a cell counts as much as the likeliest of its walls.
  const cell = choose.among(
    pool,
    leaning && ((each) => Math.max(...anchorsOf(each).map((from) => leaning.ofWall(from, each)))),
  );
  return { from: choose.way(cell, anchorsOf(cell)), cell };
}
