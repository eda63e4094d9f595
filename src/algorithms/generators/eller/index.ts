import type { Cell } from '../../../maze/grids/grid.ts';
import type { GeneratorEntry } from '../../algorithm.ts';
import { openOrKeep } from '../../choices.ts';
import type { Moment } from '../../display.ts';
import { atStep, regionsLeftAfter, stepsOn, whether } from '../../figures.ts';
import { WHOLE_ROWS } from '../rows.ts';
import { eller, LINE } from './eller.ts';

const rowOf = ({ maze }: Moment, cell: Cell): number => maze.grid.row(cell);
const isLastRow = (now: Moment, cell: Cell): boolean => rowOf(now, cell) === now.maze.height - 1;
const byCoin = openOrKeep('sets', (earlier, { cell }) => (isLastRow(earlier, cell) ? 'no-loop' : 'random'));

export default {
  steps: eller,
  lines: LINE,
  expectedSteps: (cells) => 1.6 * cells,
  needsWhole: WHOLE_ROWS,
  display: {
    styles: { sets: { draw: 'tints' }, row: { fill: 'frontier', isListed: true } },
    figures: {
      regionsLeft: regionsLeftAfter(LINE.join, LINE.descend, LINE.lastChance),
      row: atStep(rowOf),
      isLastRow: whether((now) => isLastRow(now, now.record.cell)),
      isOneSet: whether(
        (now) =>
          now.container('sets').setOf(now.record.from) === now.container('sets').setOf(now.record.cell),
      ),
    },
    counters: ['regionsLeft'],
    legend: { regions: 'regions', row: 'frontier', wallChanged: 'wallInPlay', wallKept: 'wallKept' },
    choices: { [LINE.join]: byCoin, [LINE.keep]: byCoin },
    runs: { [LINE.toss]: stepsOn(LINE.join, LINE.keep) },
  },
} satisfies GeneratorEntry;
