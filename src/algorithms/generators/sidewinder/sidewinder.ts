/*
 * Sidewinder: in each row, extend a run of cells to the right until a coin says stop, then open one
 * cell of the run to the row above.
 *
 * Bias: strong. The top row is one corridor, and no route to it ever has to go down.
 * Cost: about a step and a half per cell, and memory for a single run.
 */

import { CellSet } from '../../../containers/cell-set.ts';
import { Queue } from '../../../containers/queue.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Building, type Deciding, linesNamed, type Steps } from '../../common/algorithm.ts';
import { GRAIN } from '../../common/leaning.ts';
import { carve } from '../carve.ts';
import { pickAcrossRows } from '../rows.ts';

export const LINE = linesNamed('nextRow', 'beginRun', 'toss', 'extend', 'close');
export const KEEPS = { inMaze: CellSet, run: Queue };
export const DIALS = GRAIN;

export default function* sidewinder(building: Building<typeof KEEPS>): Steps {
  const { maze, walls, inMaze, run } = building;

  function extendTo(cell: Cell): void {
    run.add(cell);
    inMaze.add(cell);
  }

  for (let cell = 0; cell < maze.cellCount; cell++) {
    if (run.size === 0) {
      extendTo(cell);
      yield { type: 'cell-pick', line: LINE.beginRun, cell };
    }
    const wall = nextWall(building, cell);
    if (wall?.cell === cell + 1) {
      extendTo(wall.cell);
      yield carve(walls, cell, wall.cell, LINE.extend);
    } else {
      run.clear();
      yield wall
        ? carve(walls, wall.from, wall.cell, LINE.close)
        : { type: 'cell-pick', line: LINE.close, cell };
    }
  }
}

/** The wall that goes next, given the run's last cell: the one ahead, or one above the run. The first row ends without one. */
export function nextWall(now: Deciding<typeof KEEPS>, last: Cell): { from: Cell; cell: Cell } | undefined {
  const { maze, choose, run } = now;
  const row = maze.grid.row(last);
  const canExtend = last + 1 < maze.grid.rowStart(row + 1);
  if (canExtend && (row === 0 || choose.chance(choose.chanceAlong))) return { from: last, cell: last + 1 };
  if (row === 0) return undefined;
  const exit = last - run.size + 1 + choose.below(run.size);
  return { from: exit, cell: pickAcrossRows(now, exit, -1) };
}
