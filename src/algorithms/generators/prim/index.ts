import { defineGenerator } from '../../common/algorithm.ts';
import { anywhereBy, decidedBy } from '../../common/choices.ts';
import { cellsLeft, growthOf, sizeOf } from '../../common/statistics.ts';
import { anyCell } from '../walking.ts';
import * as algorithm from './prim.ts';
import { LINE, nextAttachment } from './prim.ts';

export default defineGenerator(algorithm, {
  frontier: 'frontier',
  expectedSteps: (cells) => 1.6 * cells,
  styles: { inMaze: { fill: 'carved' }, frontier: { fill: 'frontier', isListed: true } },
  statistics: { cellsLeft, waiting: sizeOf('frontier'), added: growthOf('frontier') },
  curve: ['frontier', 'frontier'],
  notable: ['attachments', LINE.attach],
  counters: ['cellsLeft', 'waiting'],
  legend: { frontier: 'frontier', carved: 'carved' },
  choices: { [LINE.plant]: anywhereBy(anyCell), [LINE.attach]: decidedBy(nextAttachment) },
  runs: { [LINE.loop]: [LINE.attach], [LINE.take]: [LINE.attach] },
});
