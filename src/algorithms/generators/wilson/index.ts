import type { GeneratorEntry } from '../../algorithm.ts';
import { anyCell, anyNeighbor } from '../../choices.ts';
import { cellsOutside, runsOf, shrinkOf, sizeOf, whether } from '../../figures.ts';
import { LINE, wilson } from './wilson.ts';

export default {
  steps: wilson,
  lines: LINE,
  expectedSteps: (cells) => cells * Math.log(cells),
  display: {
    styles: { walk: { fill: 'trail', draw: 'route', isListed: true }, inMaze: { fill: 'carved' } },
    figures: {
      cellsLeft: cellsOutside('inMaze'),
      loopsErased: runsOf(LINE.eraseLoop),
      length: sizeOf('walk'),
      erased: shrinkOf('walk'),
      toCarve: (now) => now.container('walk').size - 1,
      hasArrived: whether((now) => now.container('inMaze').has(now.record.cell)),
    },
    counters: ['cellsLeft', 'loopsErased'],
    legend: { walker: 'walker', walk: 'route', carved: 'carved' },
    choices: { [LINE.plant]: anyCell, [LINE.step]: anyNeighbor, [LINE.eraseLoop]: anyNeighbor },
    alsoRuns: { [LINE.step]: [LINE.loop], [LINE.eraseLoop]: [LINE.loop, LINE.step] },
    hasWalker: true,
  },
} satisfies GeneratorEntry;
