import type { GeneratorEntry } from '../../algorithm.ts';
import { anyCell, cellsAsCandidates, choiceAmong } from '../../choices.ts';
import { cellsOutside, growthOf, sizeBefore, sizeOf, stepsOn } from '../../figures.ts';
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
      drawnFrom: sizeBefore('frontier'),
      added: growthOf('frontier'),
    },
    counters: ['cellsLeft', 'waiting'],
    legend: { frontier: 'frontier', carved: 'carved', wallChanged: 'wallInPlay' },
    choices: {
      [LINE.plant]: anyCell,
      [LINE.attach]: (earlier, { cell }) =>
        choiceAmong('random', cellsAsCandidates(earlier.container('frontier').entries()), cell),
    },
    runs: { [LINE.loop]: stepsOn(LINE.attach), [LINE.take]: stepsOn(LINE.attach) },
  },
} satisfies GeneratorEntry;
