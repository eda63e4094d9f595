import { defineGenerator } from '../../common/algorithm.ts';
import { wayAmong } from '../../common/choices.ts';
import { cellsLeft } from '../../common/figures.ts';
import { WHOLE_ROWS } from '../rows.ts';
import { binaryTree, DIALS, KEEPS, LINE, towardCorner } from './binary-tree.ts';

export default defineGenerator({
  steps: binaryTree,
  lines: LINE,
  keeps: KEEPS,
  dials: DIALS,
  expectedSteps: (cells) => cells - 1,
  needsWhole: WHOLE_ROWS,
  display: {
    styles: { inMaze: { fill: 'carved' } },
    figures: { cellsLeft },
    curve: ['inMaze', 'inMaze'],
    notable: ['cells', LINE.carve],
    counters: ['cellsLeft'],
    legend: { carved: 'carved' },
    choices: { [LINE.carve]: wayAmong(towardCorner) },
    runs: { [LINE.loop]: [LINE.carve], [LINE.pick]: [LINE.carve] },
  },
});
