import type { Cell } from '../../../maze/grids/grid.ts';
import type { Shown } from '../../common/algorithm.ts';
import { decidedBy } from '../../common/choices.ts';
import type { ChoiceOf } from '../../common/display.ts';
import { descentFrom, joinsLeft, type KEEPS, LINE } from './eller.ts';

// What the page knows of Eller's coins. A cell that does not go down makes no step, so a step may follow several tosses.

type Now = Shown<typeof KEEPS>;

export const wallToss = decidedBy<Now>(
  (now, { from, cell }) => {
    const isLastRow = now.maze.grid.row(cell) === now.maze.height - 1;
    return { from, cell, outcome: joinsLeft(now, cell, isLastRow) ? 'open' : 'keep' };
  },
  { of: 'walls' },
);

/** The first cell that has not yet tossed for going down. */
function nextToToss({ maze: { grid }, record: { line, from } }: Now): Cell {
  return line >= LINE.descend ? from + 1 : grid.rowStart(grid.row(from));
}

/** How many cells tossed and stayed, between the step before and this one. */
export const stayed = (now: Now): number => now.record.from - now.before(nextToToss);

function isLastOfSet({ maze: { grid }, sets }: Now, cell: Cell): boolean {
  const [name, end] = [sets.find(cell), grid.rowStart(grid.row(cell) + 2)];
  for (let later = cell + 1; later < end; later++) if (sets.find(later) === name) return false;
  return true;
}

const descentOrNextRow = decidedBy<Now>(
  (now) => {
    const { grid } = now.maze;
    const nextRow = grid.rowStart(grid.row(now.record.from) + 1);
    for (let from = nextToToss(now); from < nextRow; from++) {
      const descent = descentFrom(now, from, (cell) => isLastOfSet(now, cell));
      if (descent) return { from, cell: descent.below };
    }
    return { cell: nextRow };
  },
  { of: 'walls' },
);

/** Nothing is tossed before the first row. */
export const descentTosses: ChoiceOf<Now> = (earlier, step) =>
  earlier.row.size > 0 ? descentOrNextRow(earlier, step) : undefined;
