import { defineGenerator } from '../../common/algorithm.ts';
import { anywhereBy, wayAmong } from '../../common/choices.ts';
import { cellsLeft, stepsOn } from '../../common/statistics.ts';
import { allAround, anyCell } from '../walking.ts';
import * as algorithm from './aldous-broder.ts';
import { LINE } from './aldous-broder.ts';

const anyWay = wayAmong(allAround);

export default defineGenerator(algorithm, {
  expectedSteps: (cells) => 0.5 * cells * Math.log(cells) ** 2,
  styles: { inMaze: { fill: 'carved' } },
  statistics: { cellsLeft, wastedMoves: stepsOn(LINE.step) },
  curve: ['inMaze', 'inMaze'],
  notable: ['newCells', LINE.carve],
  counters: ['cellsLeft', 'wastedMoves'],
  legend: { walker: 'walker', carved: 'carved' },
  choices: { [LINE.plant]: anywhereBy(anyCell), [LINE.step]: anyWay, [LINE.carve]: anyWay },
  runs: { [LINE.loop]: [LINE.step, LINE.carve], [LINE.step]: [LINE.step, LINE.carve] },
  hasWalker: true,
});
