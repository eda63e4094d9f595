import type { GeneratorEntry } from '../../common/algorithm.ts';
import { anyCell, anyNeighborOutside, options } from '../../common/choices.ts';
import { cellsOutside, stepsOn, whether } from '../../common/figures.ts';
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
      options,
      wasNewest: whether(
        (now) => now.before((earlier) => earlier.container('active').entries().at(-1)) === now.record.from,
      ),
    },
    curve: ['active', 'active'],
    notable: ['retirements', LINE.retire],
    counters: ['cellsLeft'],
    legend: { active: 'frontier', carved: 'carved' },
    choices: { [LINE.plant]: anyCell, [LINE.carve]: anyNeighborOutside('inMaze') },
    runs: {
      [LINE.loop]: stepsOn(LINE.carve, LINE.retire),
      [LINE.take]: stepsOn(LINE.carve, LINE.retire),
      [LINE.look]: stepsOn(LINE.carve, LINE.retire),
    },
  },
} satisfies GeneratorEntry<typeof OPTIONS>;
