/*
 * Eller's algorithm: build one row at a time, remembering only which cells of the current row are
 * already connected. Join some neighbors in the row, then send every set down at least once.
 *
 * Bias: slight, toward straight passages; the last row is one long corridor in many places.
 * Cost: under two steps per cell, and memory for a row and the one below it, however high the maze is.
 */

import type { Cell } from '../../../maze/grids/grid.ts';
import { type Building, type Deciding, linesNamed, type Steps } from '../../common/algorithm.ts';
import { GRAIN } from '../../common/leaning.ts';
import { carve } from '../carve.ts';
import { pickAcrossRows } from '../rows.ts';
import { CurrentRow, RowSets } from './row-sets.ts';

export const LINE = linesNamed('nextRow', 'toss', 'join', 'joinAll', 'keep', 'descend', 'lastChance');
export const KEEPS = { sets: RowSets, row: CurrentRow };
export const DIALS = GRAIN;

export default function* eller(building: Building<typeof KEEPS>): Steps {
  const { maze, walls, sets, row } = building;
  const isLastOfSet = (cell: Cell): boolean => sets.isLast(cell);

  for (let y = 0; y < maze.height; y++) {
    const isLastRow = y === maze.height - 1;
    row.advanceTo(maze.grid.rowStart(y + 1));
    sets.forgetBefore(row.first);
    yield { type: 'cell-pick', line: LINE.nextRow, cell: row.first };

    for (let cell = row.first + 1; cell < row.end; cell++) {
      if (joinsLeft(building, cell, isLastRow)) {
        sets.join(cell - 1, cell);
        yield carve(walls, cell - 1, cell, isLastRow ? LINE.joinAll : LINE.join);
      } else yield { type: 'wall-keep', line: LINE.keep, from: cell - 1, to: cell };
    }

    for (let cell = row.first; cell < row.end && !isLastRow; cell++) {
      const descent = descentFrom(building, cell, isLastOfSet);
      if (!descent) continue;
      sets.join(cell, descent.below);
      yield carve(walls, cell, descent.below, descent.isHeads ? LINE.descend : LINE.lastChance);
    }
  }
}

type Now = Deciding<typeof KEEPS>;

export function joinsLeft({ choose, sets }: Now, cell: Cell, isLastRow: boolean): boolean {
  const isHeads = isLastRow || choose.chance(choose.chanceAlong);
  return isHeads && sets.find(cell - 1) !== sets.find(cell);
}

/**
 * Tosses for a cell to go down, and returns undefined if it stays. A set that has gone down has its last cell
 * below.
 */
export function descentFrom(
  now: Now,
  cell: Cell,
  isLastOfSet: (cell: Cell) => boolean,
): { below: Cell; isHeads: boolean } | undefined {
  const isHeads = now.choose.chance(1 - now.choose.chanceAlong);
  if (!isHeads && !isLastOfSet(cell)) return undefined;
  const below = pickAcrossRows(now, cell, 1);
  // Two hexagons share each one below them, so going down can close a loop.
  const isShared = now.maze.grid.descriptor.neighborsAbove === 'two';
  const closesLoop = isShared && now.sets.find(cell) === now.sets.find(below);
  return closesLoop ? undefined : { below, isHeads };
}
