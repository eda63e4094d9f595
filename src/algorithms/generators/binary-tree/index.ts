import { defineGenerator } from '../../common/algorithm.ts';
import { wayAmong } from '../../common/choices.ts';
import { cellsLeft } from '../../common/statistics.ts';
import { WHOLE_ROWS } from '../rows.ts';
import * as algorithm from './binary-tree.ts';
import { LINE, towardCorner } from './binary-tree.ts';

export default defineGenerator(algorithm, {
  expectedSteps: (cells) => cells - 1,
  needsWhole: WHOLE_ROWS,
  styles: { inMaze: { fill: 'carved' } },
  statistics: { cellsLeft },
  curve: ['inMaze', 'inMaze'],
  notable: ['cells', LINE.carve],
  counters: ['cellsLeft'],
  legend: { carved: 'carved' },
  choices: { [LINE.carve]: wayAmong(towardCorner) },
  runs: { [LINE.loop]: [LINE.carve], [LINE.pick]: [LINE.carve] },
});
