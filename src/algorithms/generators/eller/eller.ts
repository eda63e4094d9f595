/*
 * Eller's algorithm: build one row at a time, remembering only which cells of the current row are
 * already connected. Join some neighbors in the row, then send every set down at least once.
 *
 * Bias: slight, toward straight passages; the last row is one long corridor in many places.
 * Cost: under two steps per cell, and it only ever asks about a single row.
 */
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { carve } from '../carve.ts';
import { pickAcrossRows, rowCells } from '../rows.ts';
import { Descent } from './descent.ts';

export const LINE = linesNamed('nextRow', 'toss', 'join', 'keep', 'descend', 'lastChance');
const JOIN_CHANCE = 0.5;
const DESCEND_CHANCE = 0.5;

export function* eller({ maze, walls, random, make }: Building): Steps {
  const sets = make.regions('sets');
  const current = make.queue('row');
  const descent = new Descent(sets, maze.cellCount);

  for (let y = 0, above: Cell[] = []; y < maze.height; y++) {
    const row = rowCells(maze.grid, y);
    const isLast = y === maze.height - 1;
    current.replace(row);
    yield { type: 'cell-pick', line: LINE.nextRow, cell: row[0], added: row, removed: above };

    for (let cell = row[0] + 1; cell < row[0] + row.length; cell++) {
      const isHeads = isLast || random.chance(JOIN_CHANCE);
      if (isHeads && sets.join(cell - 1, cell)) yield carve(walls, cell - 1, cell, LINE.join);
      else yield { type: 'wall-keep', line: LINE.keep, from: cell - 1, to: cell };
    }
    if (isLast) return;

    descent.begin(row);
    for (let cell = row[0]; cell < row[0] + row.length; cell++) {
      const isHeads = random.chance(DESCEND_CHANCE);
      if (!isHeads && !descent.isLastChance(cell)) continue;
      const below = pickAcrossRows(maze, random, cell, 1);
      if (descent.goDown(cell, below))
        yield carve(walls, cell, below, isHeads ? LINE.descend : LINE.lastChance);
    }
    above = row;
  }
}
