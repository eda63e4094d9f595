import type { Cell, Grid } from '../../maze/grids/grid.ts';
import { shapesWhere } from '../../maze/grids/shapes.ts';
import type { GeneratorEntry, Given } from '../common/algorithm.ts';

/** The shapes with whole rows. Triangles are left out: only every other one touches the next row. */
export const WHOLE_ROWS: GeneratorEntry['needsWhole'] = {
  what: 'rows',
  shapes: shapesWhere(({ neighborsAbove, isSpace }) => neighborsAbove !== 'alternating' && !isSpace),
};

export function rowCells(grid: Grid, row: number): Cell[] {
  const first = grid.rowStart(row);
  const cells = new Array<Cell>(grid.rowStart(row + 1) - first);
  for (let x = 0; x < cells.length; x++) cells[x] = first + x;
  return cells;
}

/** Picks one of the cell's neighbors in the row above (-1) or below (1), each with equal chance. */
export function pickAcrossRows({ maze, choose }: Given, cell: Cell, direction: -1 | 1): Cell {
  const { grid } = maze;
  if (grid.descriptor.isSquareLattice) return cell + direction * grid.width;
  const row = grid.row(cell) + direction;
  return choose.one(maze.neighbors(cell).filter((next) => grid.row(next) === row));
}
