import type { GeneratorEntry } from '../../common/algorithm.ts';
import type { Figure } from '../../common/display.ts';
import { atStep, rowOf, sizeOf, stepsOn } from '../../common/figures.ts';
import { rowCells } from '../rows.ts';
import { caves, LINE, ROUNDS } from './caves.ts';

/** How many cells of the step's row became rock, or floor. */
const changedTo =
  (isRock: boolean): Figure =>
  (now) => {
    const row = rowCells(now.maze.grid, rowOf(now, now.record.cell));
    const matching = row.filter((cell) => now.container('rock').has(cell) === isRock);
    return now.before(
      (earlier) => matching.filter((cell) => earlier.container('rock').has(cell) !== isRock).length,
    );
  };

export default {
  steps: caves,
  lines: LINE,
  expectedSteps: (cells) => (ROUNDS + 1) * Math.sqrt(cells),
  kind: 'blocks',
  isImperfect: true,
  display: {
    styles: { rock: { draw: 'rock' } },
    figures: {
      rock: sizeOf('rock'),
      row: atStep(rowOf),
      turnedSolid: changedTo(true),
      cleared: changedTo(false),
    },
    curve: ['rock', 'rock'],
    notable: ['digs', LINE.dig],
    counters: ['rock'],
    legend: { rock: 'rock', scan: 'setting' },
    runs: { [LINE.loop]: stepsOn(LINE.smooth) },
    focus: ({ maze: { grid }, record: { line, cell } }) => ({
      cells: line === LINE.dig ? [cell] : rowCells(grid, grid.row(cell)),
      isSetting: true,
    }),
  },
} satisfies GeneratorEntry;
