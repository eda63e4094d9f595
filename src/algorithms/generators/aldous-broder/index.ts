import type { GeneratorEntry } from '../../common/algorithm.ts';
import { anyCell, anyNeighbor, options } from '../../common/choices.ts';
import { cellsOutside, stepsOn } from '../../common/figures.ts';
import { aldousBroder, LINE } from './aldous-broder.ts';

export default {
  steps: aldousBroder,
  lines: LINE,
  expectedSteps: (cells) => 0.5 * cells * Math.log(cells) ** 2,
  display: {
    styles: { inMaze: { fill: 'carved' } },
    figures: {
      options,
      cellsLeft: cellsOutside('inMaze'),
      wastedMoves: stepsOn(LINE.step),
    },
    curve: ['inMaze', 'inMaze'],
    notable: ['newCells', LINE.carve],
    counters: ['cellsLeft', 'wastedMoves'],
    legend: { walker: 'walker', carved: 'carved' },
    choices: { [LINE.plant]: anyCell, [LINE.step]: anyNeighbor, [LINE.carve]: anyNeighbor },
    runs: { [LINE.loop]: stepsOn(LINE.step, LINE.carve), [LINE.step]: stepsOn(LINE.step, LINE.carve) },
    hasWalker: true,
  },
} satisfies GeneratorEntry;
