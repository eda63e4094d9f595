import type { Cell } from '../../../maze/grids/grid.ts';
import { message } from '../../../messages/message.ts';
import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { moveBy } from '../../common/choices.ts';
import { atStep, once, stepsOn } from '../../common/statistics.ts';
import { pickWay } from '../way-order.ts';
import * as algorithm from './ida-star.ts';
import { type DIALS, fOf, type KEEPS, LINE, waysWorthTrying } from './ida-star.ts';

type Now = Shown<typeof KEEPS, typeof DIALS>;

/** There can be nearly as many rounds as cells, and each may walk them all. */
const MOST_CELLS = 10_000;

const g = ({ costs }: Now, cell: Cell): number => costs.numberAt(cell);
const h = ({ costs, problem }: Now, cell: Cell): number =>
  costs.has(cell) ? problem.estimate(cell) : Number.NaN;
const nextWay = moveBy((now: Now, here) => pickWay(now, waysWorthTrying(now, here)));

export default defineSolver(algorithm, {
  guarantee: () => 'cheapest',
  refusal: ({ cellCount }) => (cellCount > MOST_CELLS ? message('tooLargeToRepeat', MOST_CELLS) : undefined),
  styles: {
    entered: { fill: 'abandoned' },
    beyond: { fill: 'frontier' },
    route: { fill: 'trail', draw: 'route', isListed: true },
  },
  statistics: {
    rounds: stepsOn(LINE.round),
    bound: ({ bound }) => (bound.has(0) ? bound.value : 0),
    g: atStep(g),
    h: atStep(h),
  },
  curve: ['entered', 'entered'],
  notable: ['rounds', LINE.round],
  counters: ['rounds', 'bound', 'lookedAt'],
  legend: { walker: 'walker', route: 'route', abandoned: 'abandoned', beyond: 'frontier' },
  values: { f: fOf, g, h },
  choices: { [LINE.move]: nextWay, [LINE.turnBack]: nextWay },
  exclusionOf: () => 'noCheaper',
  runs: {
    [LINE.begin]: once,
    [LINE.loop]: [LINE.turnBack, LINE.move, LINE.backtrack],
    [LINE.raise]: (now) => Math.max(0, now.stepsOn(LINE.round) - 1),
  },
  hasWalker: true,
  looksAgain: true,
});
