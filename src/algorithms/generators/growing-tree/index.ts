import { NONE } from '../../../maze/grids/grid.ts';
import { defineGenerator, type Shown } from '../../common/algorithm.ts';
import { anywhereBy, decidedBy } from '../../common/choices.ts';
import { cellsLeft } from '../../common/statistics.ts';
import { anyCell, unvisitedAround } from '../walking.ts';
import * as algorithm from './growing-tree.ts';
import { type DIALS, type KEEPS, LINE, nextGrowth, usualCell } from './growing-tree.ts';

const growth = decidedBy<Shown<typeof KEEPS, typeof DIALS>>(
  (now) => {
    const { from, to } = nextGrowth(now);
    return to === NONE ? { cell: from } : { from, cell: to };
  },
  { picksFromFirst: true },
);
const TURNS = [LINE.carve, LINE.retire];

export default defineGenerator(algorithm, {
  frontier: 'active',
  expectedSteps: (cells) => 2 * cells,
  styles: { inMaze: { fill: 'carved' }, active: { fill: 'frontier', isListed: true } },
  statistics: {
    cellsLeft,
    unvisited: (now) => unvisitedAround(now, now.record.from).length + 1,
    wasUsual: (now) => Number(now.dials.randomness < 1 && now.before(usualCell) === now.record.from),
  },
  curve: ['active', 'active'],
  notable: ['retirements', LINE.retire],
  counters: ['cellsLeft'],
  legend: { active: 'frontier', carved: 'carved' },
  choices: { [LINE.plant]: anywhereBy(anyCell), [LINE.carve]: growth, [LINE.retire]: growth },
  runs: { [LINE.loop]: TURNS, [LINE.take]: TURNS, [LINE.look]: TURNS },
});
