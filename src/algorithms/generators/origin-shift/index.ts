import type { GeneratorEntry } from '../../common/algorithm.ts';
import { anyCell, anyNeighbor, options } from '../../common/choices.ts';
import { stepsOn } from '../../common/figures.ts';
import { wayAround } from '../joining.ts';
import { LINE, originShift, SHIFTS_PER_CELL } from './origin-shift.ts';

export default {
  steps: originShift,
  lines: LINE,
  expectedSteps: (cells) => 1.5 * SHIFTS_PER_CELL * cells,
  display: {
    styles: { arrows: { draw: 'arrows' } },
    figures: { shifts: stepsOn(LINE.point), options },
    notable: ['newWalls', LINE.dropArrow],
    counters: ['shifts'],
    legend: { origin: 'walker', towardOrigin: 'arrow', wallChanged: 'wallInPlay', loop: 'loop' },
    choices: { [LINE.firstMaze]: anyCell, [LINE.point]: anyNeighbor },
    runs: { [LINE.loop]: stepsOn(LINE.point), [LINE.shift]: stepsOn(LINE.point) },
    loop: (now) =>
      now.record.line === LINE.point && now.record.type !== 'wander' ? wayAround(now) : undefined,
    hasWalker: true,
  },
} satisfies GeneratorEntry;
