import { defineGenerator } from '../../common/algorithm.ts';
import { onLines } from '../../common/choices.ts';
import { regionsLeftAfter } from '../../common/statistics.ts';
import { smallerFlooded, wayAround } from '../joining.ts';
import { WHOLE_ROWS } from '../rows.ts';
import * as algorithm from './eller.ts';
import { LINE } from './eller.ts';
import { descentTosses, stayed, wallToss } from './tosses.ts';

export default defineGenerator(algorithm, {
  frontier: 'row',
  expectedSteps: (cells) => 1.6 * cells,
  needsWhole: WHOLE_ROWS,
  styles: { row: { fill: 'frontier', isListed: true }, sets: { draw: 'tints' } },
  statistics: {
    regionsLeft: regionsLeftAfter(LINE.join, LINE.joinAll, LINE.descend, LINE.lastChance),
    sets: ({ row, sets }) => new Set(row.entries().map((cell) => sets.find(cell))).size,
    isOneSet: ({ sets, record }) => Number(sets.find(record.from) === sets.find(record.cell)),
    canCloseLoop: ({ maze }) => Number(maze.grid.descriptor.neighborsAbove === 'two'),
    stayed,
  },
  curve: ['regionsLeft', 'sets'],
  notable: ['rows', LINE.nextRow],
  counters: ['regionsLeft'],
  legend: { regions: 'regions', row: 'frontier', wallKept: 'wallInPlay', loop: 'loop' },
  // A set keeps its number from row to row, until it joins a larger one.
  values: { set: ({ row, sets }, cell) => (row.has(cell) ? sets.find(cell) + 1 : Number.NaN) },
  choices: {
    ...onLines(wallToss, LINE.join, LINE.joinAll, LINE.keep),
    ...onLines(descentTosses, LINE.descend, LINE.lastChance, LINE.nextRow),
  },
  focus: smallerFlooded('sets'),
  loop: (now) =>
    now.record.line === LINE.keep && now.choice?.candidates.length === 1 ? wayAround(now) : undefined,
  exclusionOf: () => 'notInTurn',
  runs: { [LINE.toss]: [LINE.join, LINE.keep] },
});
