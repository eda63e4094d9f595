import type { GeneratorEntry } from '../../common/algorithm.ts';
import { anyCell, anyNeighbor, options } from '../../common/choices.ts';
import { cellsOutside, shrinkOf, sizeOf, stepsOn, whether } from '../../common/figures.ts';
import { LINE, wilson } from './wilson.ts';

export default {
  steps: wilson,
  lines: LINE,
  expectedSteps: (cells) => cells * Math.log(cells),
  display: {
    styles: { walk: { fill: 'trail', draw: 'route', isListed: true }, inMaze: { fill: 'carved' } },
    figures: {
      options,
      cellsLeft: cellsOutside('inMaze'),
      loopsErased: stepsOn(LINE.eraseLoop),
      length: sizeOf('walk'),
      erased: shrinkOf('walk'),
      toCarve: (now) => now.container('walk').size - 1,
      hasArrived: whether((now) => now.container('inMaze').has(now.record.cell)),
    },
    curve: ['walk', 'walk'],
    notable: ['walks', LINE.startWalk],
    counters: ['cellsLeft', 'loopsErased'],
    legend: { walker: 'walker', walk: 'route', dropped: 'dropped', carved: 'carved' },
    choices: {
      [LINE.startWalk]: (earlier, step) => ({
        ...anyCell(earlier, step),
        among: cellsOutside('inMaze')(earlier),
      }),
      [LINE.plant]: anyCell,
      [LINE.step]: anyNeighbor,
      [LINE.eraseLoop]: anyNeighbor,
    },
    runs: {
      [LINE.loop]: stepsOn(LINE.step, LINE.eraseLoop),
      [LINE.step]: stepsOn(LINE.step, LINE.eraseLoop),
    },
    hasWalker: true,
  },
} satisfies GeneratorEntry;
