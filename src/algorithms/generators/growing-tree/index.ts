import type { GeneratorEntry } from '../../algorithm.ts';
import { anyCell, anyNeighborOutside } from '../../choices.ts';
import { cellsOutside, stepsOn, whether } from '../../figures.ts';
import { growingTree, LINE, OPTIONS } from './growing-tree.ts';

export default {
  steps: growingTree,
  lines: LINE,
  options: OPTIONS,
  expectedSteps: (cells) => 2 * cells,
  display: {
    styles: { inMaze: { fill: 'carved' }, active: { fill: 'frontier', isListed: true } },
    figures: {
      cellsLeft: cellsOutside('inMaze'),
      wasNewest: whether((now) => now.container('active').entries().at(-2) === now.record.from),
    },
    counters: ['cellsLeft'],
    legend: { active: 'frontier', carved: 'carved', wallChanged: 'wallInPlay' },
    choices: { [LINE.plant]: anyCell, [LINE.carve]: anyNeighborOutside('inMaze') },
    runs: {
      [LINE.loop]: stepsOn(LINE.carve, LINE.retire),
      [LINE.take]: stepsOn(LINE.carve, LINE.retire),
      [LINE.look]: stepsOn(LINE.carve, LINE.retire),
    },
  },
} satisfies GeneratorEntry<typeof OPTIONS>;
