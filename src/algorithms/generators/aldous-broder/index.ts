import type { GeneratorEntry } from '../../algorithm.ts';
import { anyCell, anyNeighbor } from '../../choices.ts';
import { cellsOutside } from '../../figures.ts';
import { aldousBroder, LINE } from './aldous-broder.ts';

export default {
  steps: aldousBroder,
  lines: LINE,
  expectedSteps: (cells) => 0.5 * cells * Math.log(cells) ** 2,
  display: {
    styles: { inMaze: { fill: 'carved' } },
    figures: {
      cellsLeft: cellsOutside('inMaze'),
      wastedMoves: (now) => now.runs(LINE.step) - now.runs(LINE.carve),
    },
    counters: ['cellsLeft', 'wastedMoves'],
    legend: { walker: 'walker', carved: 'carved' },
    choices: { [LINE.plant]: anyCell, [LINE.step]: anyNeighbor, [LINE.carve]: anyNeighbor },
    alsoRuns: { [LINE.step]: [LINE.loop], [LINE.carve]: [LINE.loop, LINE.step] },
    hasWalker: true,
  },
} satisfies GeneratorEntry;
