import type { Cell } from '../../../maze/grids/grid.ts';
import { defineGenerator, type Shown } from '../../common/algorithm.ts';
import { anywhereBy, heapOrder, lowestOf } from '../../common/choices.ts';
import { atStep, cellsLeft, ofRival, sizeOf } from '../../common/statistics.ts';
import { anyCell, unvisitedAround } from '../walking.ts';
import * as algorithm from './true-prim.ts';
import { type KEEPS, LINE } from './true-prim.ts';

type Now = Shown<typeof KEEPS>;

const weightOf = ({ lightest }: Now, cell: Cell): number => lightest.costOf(cell);
const keysOf = (now: Now, cell: Cell) => ({ weight: weightOf(now, cell) });

export default defineGenerator(algorithm, {
  frontier: 'frontier',
  expectedSteps: (cells) => 1.8 * cells,
  styles: { inMaze: { fill: 'carved' }, frontier: { fill: 'frontier', isListed: true, keysOf } },
  statistics: {
    cellsLeft,
    waiting: sizeOf('frontier'),
    weight: atStep(weightOf),
    rivalWeight: ofRival((now: Now, { cell }) => weightOf(now, cell)),
    weighed: (now) => unvisitedAround(now, now.record.cell).length,
  },
  curve: ['frontier', 'frontier'],
  notable: ['attachments', LINE.attach],
  counters: ['cellsLeft', 'waiting'],
  legend: { frontier: 'frontier', carved: 'carved' },
  values: { weight: (now, cell) => (now.frontier.has(cell) ? weightOf(now, cell) : Number.NaN) },
  choices: {
    [LINE.plant]: anywhereBy(anyCell),
    [LINE.attach]: lowestOf((now: Now) => heapOrder(now.frontier, (cell) => keysOf(now, cell))),
  },
  runs: { [LINE.loop]: [LINE.attach], [LINE.take]: [LINE.attach] },
});
