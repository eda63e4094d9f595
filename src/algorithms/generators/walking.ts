import type { CellSet } from '../../containers/cell-set.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Given } from '../common/algorithm.ts';

// The candidates that many generators pick from.

type Growing = Pick<Given, 'maze'> & { readonly inMaze: Pick<CellSet, 'has'> };

export const anyCell = ({ maze, choose }: Given): Cell => choose.one(maze.cells());

export const allAround = ({ maze }: Given, cell: Cell): Cell[] => maze.neighbors(cell);

export const unvisitedAround = ({ maze, inMaze }: Growing, cell: Cell): Cell[] =>
  maze.neighbors(cell).filter((next) => !inMaze.has(next));

export const visitedAround = ({ maze, inMaze }: Growing, cell: Cell): Cell[] =>
  maze.neighbors(cell).filter((next) => inMaze.has(next));
