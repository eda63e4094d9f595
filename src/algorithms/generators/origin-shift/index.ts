import { defineGenerator } from '../../common/algorithm.ts';
import { anywhereBy, wayAmong } from '../../common/choices.ts';
import { stepsOn } from '../../common/statistics.ts';
import { wayAround } from '../joining.ts';
import { allAround, anyCell } from '../walking.ts';
import * as algorithm from './origin-shift.ts';
import { LINE, SHIFTS_PER_CELL } from './origin-shift.ts';

export default defineGenerator(algorithm, {
  expectedSteps: (cells) => 1.5 * SHIFTS_PER_CELL * cells,
  styles: { arrows: { draw: 'arrows' } },
  statistics: { shifts: stepsOn(LINE.point) },
  notable: ['newWalls', LINE.dropArrow],
  counters: ['shifts'],
  legend: { origin: 'walker', towardOrigin: 'arrow', wallChanged: 'wallInPlay', loop: 'loop' },
  choices: { [LINE.firstMaze]: anywhereBy(anyCell), [LINE.point]: wayAmong(allAround) },
  runs: { [LINE.loop]: [LINE.point], [LINE.shift]: [LINE.point] },
  loop: (now) => (now.record.type === 'wall-removal' ? wayAround(now) : undefined),
  hasWalker: true,
});
