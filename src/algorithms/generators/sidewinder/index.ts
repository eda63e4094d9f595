import type { GeneratorEntry } from '../../algorithm.ts';
import { cellsAsCandidates, choiceAmong } from '../../choices.ts';
import { cellsOutside, sizeBefore, stepsOn } from '../../figures.ts';
import { WHOLE_ROWS } from '../rows.ts';
import { LINE, sidewinder } from './sidewinder.ts';

export default {
  steps: sidewinder,
  lines: LINE,
  expectedSteps: (cells) => 1.5 * cells,
  needsWhole: WHOLE_ROWS,
  display: {
    styles: { inMaze: { fill: 'carved' }, run: { fill: 'frontier', isListed: true } },
    figures: {
      cellsLeft: cellsOutside('inMaze'),
      row: ({ maze, record }) => maze.grid.row(record.from),
      length: sizeBefore('run'),
    },
    counters: ['cellsLeft'],
    legend: { run: 'frontier', carved: 'carved', wallChanged: 'wallInPlay' },
    choices: {
      [LINE.close]: (earlier, { from, type }) =>
        choiceAmong(
          'random',
          cellsAsCandidates(type === 'wall-removal' ? earlier.container('run').entries() : [from]),
          from,
        ),
    },
    runs: {
      [LINE.nextRow]: (now) => (now.stepsOn(LINE.beginRun) > 0 ? now.maze.grid.row(now.record.from) + 1 : 0),
      [LINE.toss]: stepsOn(LINE.extend, LINE.close),
    },
  },
} satisfies GeneratorEntry;
