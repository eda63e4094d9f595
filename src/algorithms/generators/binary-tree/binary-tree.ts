/*
 * The binary tree: every cell opens to one of its neighbors toward one corner. For the top left corner of a square
 * grid, that means up or left.
 *
 * Bias: the strongest. The two edges at that corner are corridors, and everything drains to it.
 * Cost: one step per cell, and it needs to remember nothing.
 */
import { CellSet } from '../../../containers/cell-set.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Building, type Given, linesNamed, type Steps } from '../../common/algorithm.ts';
import { choiceDial } from '../../common/dials.ts';
import { GRAIN } from '../../common/leaning.ts';
import { carve } from '../carve.ts';
import { rowCells } from '../rows.ts';

export const LINE = linesNamed('loop', 'pick', 'carve');
/** The algorithm never reads this set; it only colors the picture. */
export const KEEPS = { inMaze: CellSet };
export const DIALS = {
  ...GRAIN,
  corner: choiceDial(
    'Corner',
    { nw: 'Top left', ne: 'Top right', sw: 'Bottom left', se: 'Bottom right' },
    'The corner that every cell opens toward. On a circle, the top is the center and the left is counterclockwise.',
  ),
};

export default function* binaryTree(building: Building<typeof KEEPS, typeof DIALS>): Steps {
  const { maze, walls, choose, dials, inMaze } = building;

  for (let y = 0; y < maze.height; y++) {
    const row = rowCells(maze.grid, dials.corner[0] === 'n' ? y : maze.height - 1 - y);
    for (const cell of dials.corner[1] === 'w' ? row : row.reverse()) {
      const ways = towardCorner(building, cell);
      inMaze.add(cell);
      if (ways.length > 0) yield carve(walls, cell, choose.way(cell, ways), LINE.carve);
    }
  }
}

/** The neighbors that come before a cell, reading row by row from the corner. */
export function towardCorner({ maze, dials: { corner } }: Given<typeof DIALS>, cell: Cell): Cell[] {
  const { grid } = maze;
  const row = grid.row(cell);
  const first = grid.rowStart(row);
  const end = grid.rowStart(row + 1);
  const isWest = corner === 'nw' || corner === 'sw';
  const isNorth = corner === 'nw' || corner === 'ne';
  return maze
    .neighbors(cell)
    .filter((next) => next < cell === (next >= first && next < end ? isWest : isNorth));
}
