import type { GeneratorEntry } from '../../common/algorithm.ts';
import { cellsAsCandidates, choiceAmong, openOrKeep, options } from '../../common/choices.ts';
import { cellsOutside, stepsOn, whether } from '../../common/figures.ts';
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
      options,
      isRowEnd: whether((now) => {
        const last = now.before((earlier) => earlier.container('run').entries().at(-1)) ?? 0;
        return last + 1 === now.maze.grid.rowStart(now.maze.grid.row(last) + 1);
      }),
    },
    curve: ['inMaze', 'inMaze'],
    notable: ['runs', LINE.close],
    counters: ['cellsLeft'],
    legend: { run: 'frontier', carved: 'carved' },
    choices: {
      [LINE.extend]: ({ maze }, step) =>
        maze.grid.row(step.cell) > 0 ? openOrKeep('random', step, true) : undefined,
      [LINE.close]: (earlier, { from, type }) =>
        choiceAmong(
          'random',
          cellsAsCandidates(type === 'wall-removal' ? earlier.container('run').entries() : [from]),
          from,
        ),
    },
    runs: {
      [LINE.nextRow]: (now) =>
        now.stepsOn(LINE.beginRun) > 0 ? now.maze.grid.row(now.container('inMaze').size - 1) + 1 : 0,
      [LINE.toss]: stepsOn(LINE.extend, LINE.close),
    },
  },
} satisfies GeneratorEntry;
