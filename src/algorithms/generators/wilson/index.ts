import type { GeneratorEntry } from '../../algorithm.ts';
import { anyCell, anyNeighbor } from '../../choices.ts';
import { cellsOutside, shrinkOf, sizeOf, stepsOn, whether } from '../../figures.ts';
import { LINE, wilson } from './wilson.ts';

export default {
  steps: wilson,
  lines: LINE,
  expectedSteps: (cells) => cells * Math.log(cells),
  display: {
    styles: { walk: { fill: 'trail', draw: 'route', isListed: true }, inMaze: { fill: 'carved' } },
    figures: {
      cellsLeft: cellsOutside('inMaze'),
      loopsErased: stepsOn(LINE.eraseLoop),
      length: sizeOf('walk'),
      erased: shrinkOf('walk'),
      toCarve: (now) => now.container('walk').size - 1,
      hasArrived: whether((now) => now.container('inMaze').has(now.record.cell)),
    },
    counters: ['cellsLeft', 'loopsErased'],
    legend: { walker: 'walker', walk: 'route', carved: 'carved' },
    choices: { [LINE.plant]: anyCell, [LINE.step]: anyNeighbor, [LINE.eraseLoop]: anyNeighbor },
    runs: {
      [LINE.loop]: stepsOn(LINE.step, LINE.eraseLoop),
      [LINE.step]: stepsOn(LINE.step, LINE.eraseLoop),
    },
    hasWalker: true,
  },
} satisfies GeneratorEntry;
