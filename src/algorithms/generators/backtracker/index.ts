import type { GeneratorEntry } from '../../common/algorithm.ts';
import { anyCell, anyNeighborOutside, options } from '../../common/choices.ts';
import { cellsOutside, stepsOn } from '../../common/figures.ts';
import { backtracker, LINE } from './backtracker.ts';

export default {
  steps: backtracker,
  lines: LINE,
  expectedSteps: (cells) => 2 * cells - 1,
  display: {
    styles: { inMaze: { fill: 'carved' }, stack: { draw: 'route', isListed: true } },
    figures: {
      cellsLeft: cellsOutside('inMaze'),
      backtracks: stepsOn(LINE.stepBack),
      options,
    },
    curve: ['depth', 'stack'],
    notable: ['backtracks', LINE.stepBack],
    counters: ['cellsLeft', 'backtracks'],
    legend: { walker: 'walker', walk: 'route', carved: 'carved' },
    choices: { [LINE.start]: anyCell, [LINE.carve]: anyNeighborOutside('inMaze') },
    runs: {
      [LINE.loop]: stepsOn(LINE.carve, LINE.stepBack),
      [LINE.look]: stepsOn(LINE.carve, LINE.stepBack),
    },
    hasWalker: true,
  },
} satisfies GeneratorEntry;
