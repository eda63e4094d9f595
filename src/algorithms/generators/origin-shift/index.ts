import type { GeneratorEntry } from '../../algorithm.ts';
import { anyCell, anyNeighbor } from '../../choices.ts';
import { stepsOn } from '../../figures.ts';
import { LINE, originShift, SHIFTS_PER_CELL } from './origin-shift.ts';

export default {
  steps: originShift,
  lines: LINE,
  expectedSteps: (cells) => 1.5 * SHIFTS_PER_CELL * cells,
  display: {
    styles: { arrows: { draw: 'arrows' } },
    figures: { shifts: stepsOn(LINE.point) },
    counters: ['shifts'],
    legend: { origin: 'walker', towardOrigin: 'arrow', wallChanged: 'wallInPlay' },
    choices: { [LINE.firstMaze]: anyCell, [LINE.point]: anyNeighbor },
    runs: { [LINE.loop]: stepsOn(LINE.point), [LINE.shift]: stepsOn(LINE.point) },
    hasWalker: true,
  },
} satisfies GeneratorEntry;
