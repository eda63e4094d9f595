import type { GeneratorEntry } from '../../common/algorithm.ts';
import { moveAmong, options } from '../../common/choices.ts';
import { cellsOutside, stepsOn } from '../../common/figures.ts';
import { WHOLE_ROWS } from '../rows.ts';
import { binaryTree, earlierNeighbors, LINE } from './binary-tree.ts';

const upOrLeft = moveAmong('random', ({ maze }, from) => earlierNeighbors(maze, from));

export default {
  steps: binaryTree,
  lines: LINE,
  expectedSteps: (cells) => cells - 1,
  needsWhole: WHOLE_ROWS,
  display: {
    styles: { inMaze: { fill: 'carved' } },
    figures: { cellsLeft: cellsOutside('inMaze'), options },
    curve: ['inMaze', 'inMaze'],
    notable: ['cells', LINE.carve],
    counters: ['cellsLeft'],
    legend: { carved: 'carved' },
    choices: { [LINE.carve]: upOrLeft },
    runs: { [LINE.loop]: stepsOn(LINE.carve), [LINE.pick]: stepsOn(LINE.carve) },
  },
} satisfies GeneratorEntry;
