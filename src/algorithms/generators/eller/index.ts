import type { Cell } from '../../../maze/grids/grid.ts';
import type { GeneratorEntry } from '../../common/algorithm.ts';
import { type Chooser, openOrKeep, openUnlessLoop } from '../../common/choices.ts';
import type { Choice, Moment } from '../../common/display.ts';
import { atStep, regionsLeftAfter, rowOf, stepsOn, whether } from '../../common/figures.ts';
import { smallerFlooded, wayAround } from '../joining.ts';
import { WHOLE_ROWS } from '../rows.ts';
import { eller, LINE } from './eller.ts';

const isLastRow = (now: Moment, cell: Cell): boolean => rowOf(now, cell) === now.maze.height - 1;
const byCoin = openUnlessLoop('sets', (earlier, { cell }) =>
  isLastRow(earlier, cell) ? 'no-loop' : 'random',
);

const down =
  (rule: Choice['rule']): Chooser =>
  (_, step) =>
    openOrKeep(rule, step, true);

/** The names of the current row's sets, from the left. */
const setsInRow = (now: Moment): Cell[] => [
  ...new Set(
    now
      .container('row')
      .entries()
      .map((cell) => now.container('sets').setOf(cell)),
  ),
];

const setNumber = (now: Moment, cell: Cell): number =>
  now.container('row').has(cell) ? setsInRow(now).indexOf(now.container('sets').setOf(cell)) + 1 : Number.NaN;

export default {
  steps: eller,
  lines: LINE,
  expectedSteps: (cells) => 1.6 * cells,
  needsWhole: WHOLE_ROWS,
  display: {
    styles: { row: { fill: 'frontier', isListed: true }, sets: { draw: 'tints' } },
    figures: {
      regionsLeft: regionsLeftAfter(LINE.join, LINE.descend, LINE.lastChance),
      row: atStep(rowOf),
      sets: (now) => setsInRow(now).length,
      isLastRow: whether((now) => isLastRow(now, now.record.cell)),
      isOneSet: whether(
        (now) =>
          now.container('sets').setOf(now.record.from) === now.container('sets').setOf(now.record.cell),
      ),
    },
    curve: ['regionsLeft', 'sets'],
    notable: ['rows', LINE.nextRow],
    counters: ['regionsLeft'],
    legend: { regions: 'regions', row: 'frontier', wallKept: 'wallInPlay', loop: 'loop' },
    values: { set: setNumber },
    choices: {
      [LINE.join]: byCoin,
      [LINE.keep]: byCoin,
      [LINE.descend]: down('random'),
      [LINE.lastChance]: down('first'),
    },
    focus: smallerFlooded('sets'),
    loop: (now) =>
      now.record.line === LINE.keep && now.choice?.rule === 'no-loop' ? wayAround(now) : undefined,
    runs: { [LINE.toss]: stepsOn(LINE.join, LINE.keep) },
  },
} satisfies GeneratorEntry;
