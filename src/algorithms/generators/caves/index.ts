import type { GeneratorEntry } from '../../algorithm.ts';
import { sizeOf, stepsOn } from '../../figures.ts';
import { rowCells } from '../rows.ts';
import { caves, LINE, ROUNDS } from './caves.ts';

export default {
  steps: caves,
  lines: LINE,
  expectedSteps: (cells) => (ROUNDS + 1) * Math.sqrt(cells),
  kind: 'blocks',
  display: {
    styles: { rock: { draw: 'rock' } },
    figures: { rock: sizeOf('rock') },
    counters: ['rock'],
    legend: { rock: 'rock', scan: 'sweep' },
    runs: { [LINE.loop]: stepsOn(LINE.smooth) },
    focus: ({ maze: { grid }, record: { line, cell } }) => ({
      cells: line === LINE.dig ? [cell] : rowCells(grid, grid.row(cell)),
      strength: 0.3,
    }),
  },
} satisfies GeneratorEntry;
