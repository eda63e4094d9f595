import type { GeneratorEntry } from '../../algorithm.ts';
import { anyCell, anyNeighborOutside, candidateCount } from '../../choices.ts';
import { cellsOutside, stepsOn } from '../../figures.ts';
import { backtracker, LINE } from './backtracker.ts';

const anyUnvisited = anyNeighborOutside('inMaze');

export default {
  steps: backtracker,
  lines: LINE,
  expectedSteps: (cells) => 2 * cells - 1,
  display: {
    styles: { inMaze: { fill: 'carved' }, stack: { draw: 'route', isListed: true } },
    figures: {
      cellsLeft: cellsOutside('inMaze'),
      backtracks: stepsOn(LINE.stepBack),
      unvisited: candidateCount(anyUnvisited),
    },
    counters: ['cellsLeft', 'backtracks'],
    legend: { walker: 'walker', walk: 'route', carved: 'carved' },
    choices: { [LINE.start]: anyCell, [LINE.carve]: anyUnvisited },
    runs: {
      [LINE.loop]: stepsOn(LINE.carve, LINE.stepBack),
      [LINE.look]: stepsOn(LINE.carve, LINE.stepBack),
    },
    hasWalker: true,
  },
} satisfies GeneratorEntry;
