import { defineGenerator } from '../../common/algorithm.ts';
import { regionsLeftAfter } from '../../common/figures.ts';
import { GRAIN } from '../../common/leaning.ts';
import { smallerFlooded, wayAround } from '../joining.ts';
import { WHOLE_ROWS } from '../rows.ts';
import { eller, KEEPS, LINE } from './eller.ts';
import { descentTosses, stayed, wallToss } from './tosses.ts';

export default defineGenerator({
  steps: eller,
  lines: LINE,
  keeps: KEEPS,
  dials: GRAIN,
  frontier: 'row',
  expectedSteps: (cells) => 1.6 * cells,
  needsWhole: WHOLE_ROWS,
  display: {
    styles: { row: { fill: 'frontier', isListed: true }, sets: { draw: 'tints' } },
    figures: {
      regionsLeft: regionsLeftAfter(LINE.join, LINE.joinAll, LINE.descend, LINE.lastChance),
      sets: ({ row, sets }) => new Set(row.entries().map((cell) => sets.find(cell))).size,
      isOneSet: ({ sets, record }) => Number(sets.find(record.from) === sets.find(record.cell)),
      isHex: ({ maze }) => Number(maze.shape === 'hex'),
      stayed,
    },
    curve: ['regionsLeft', 'sets'],
    notable: ['rows', LINE.nextRow],
    counters: ['regionsLeft'],
    legend: { regions: 'regions', row: 'frontier', wallKept: 'wallInPlay', loop: 'loop' },
    // A set keeps its number from row to row, until it joins a larger one.
    values: { set: ({ row, sets }, cell) => (row.has(cell) ? sets.find(cell) + 1 : Number.NaN) },
    choices: {
      ...Object.fromEntries([LINE.join, LINE.joinAll, LINE.keep].map((line) => [line, wallToss])),
      ...Object.fromEntries(
        [LINE.descend, LINE.lastChance, LINE.nextRow].map((line) => [line, descentTosses]),
      ),
    },
    focus: smallerFlooded('sets'),
    loop: (now) =>
      now.record.line === LINE.keep && now.choice?.candidates.length === 1 ? wayAround(now) : undefined,
    runs: { [LINE.toss]: [LINE.join, LINE.keep] },
  },
});
