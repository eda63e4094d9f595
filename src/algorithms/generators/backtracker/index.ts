import { defineGenerator } from '../../common/algorithm.ts';
import { anywhereBy, wayAmong } from '../../common/choices.ts';
import { cellsLeft, stepsOn } from '../../common/statistics.ts';
import * as algorithm from './backtracker.ts';
import { firstCell, LINE, waysOn } from './backtracker.ts';

export default defineGenerator(algorithm, {
  expectedSteps: (cells) => 2 * cells - 1,
  weaves: true,
  styles: { inMaze: { fill: 'carved' }, stack: { draw: 'route', isListed: true } },
  statistics: { cellsLeft, backtracks: stepsOn(LINE.stepBack) },
  curve: ['depth', 'stack'],
  notable: ['backtracks', LINE.stepBack],
  counters: ['cellsLeft', 'backtracks'],
  legend: { walker: 'walker', walk: 'route', carved: 'carved' },
  choices: { [LINE.start]: anywhereBy(firstCell), [LINE.carve]: wayAmong(waysOn) },
  runs: { [LINE.loop]: [LINE.carve, LINE.stepBack], [LINE.look]: [LINE.carve, LINE.stepBack] },
  hasWalker: true,
});
