import type { GeneratorEntry } from '../../common/algorithm.ts';
import { anyCell, cellsAsCandidates, choiceAmong, options } from '../../common/choices.ts';
import { cellsOutside, growthOf, sizeOf, stepsOn } from '../../common/figures.ts';
import { LINE, prim } from './prim.ts';

export default {
  steps: prim,
  lines: LINE,
  expectedSteps: (cells) => 1.6 * cells,
  display: {
    styles: { inMaze: { fill: 'carved' }, frontier: { fill: 'frontier', isListed: true } },
    figures: {
      cellsLeft: cellsOutside('inMaze'),
      waiting: sizeOf('frontier'),
      options,
      added: growthOf('frontier'),
    },
    curve: ['frontier', 'frontier'],
    notable: ['attachments', LINE.attach],
    counters: ['cellsLeft', 'waiting'],
    legend: { frontier: 'frontier', carved: 'carved' },
    choices: {
      [LINE.plant]: anyCell,
      [LINE.attach]: (earlier, { cell }) =>
        choiceAmong('random', cellsAsCandidates(earlier.container('frontier').entries()), cell),
    },
    runs: { [LINE.loop]: stepsOn(LINE.attach), [LINE.take]: stepsOn(LINE.attach) },
  },
} satisfies GeneratorEntry;
