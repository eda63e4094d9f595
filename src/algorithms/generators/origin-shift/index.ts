import type { GeneratorEntry } from '../../algorithm.ts';
import { anyCell, anyNeighbor } from '../../choices.ts';
import { runsOf } from '../../figures.ts';
import { LINE, originShift, SHIFTS_PER_CELL } from './origin-shift.ts';

export default {
  steps: originShift,
  lines: LINE,
  expectedSteps: (cells) => 1.5 * SHIFTS_PER_CELL * cells,
  display: {
    styles: { arrows: { draw: 'arrows' } },
    figures: { shifts: runsOf(LINE.point) },
    counters: ['shifts'],
    legend: { origin: 'walker', towardOrigin: 'arrow', wallChanged: 'wallInPlay' },
    choices: { [LINE.firstMaze]: anyCell, [LINE.point]: anyNeighbor },
    alsoRuns: { [LINE.point]: [LINE.loop, LINE.shift] },
    hasWalker: true,
  },
} satisfies GeneratorEntry;
