import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { moveBy } from '../../common/choices.ts';
import { stepsOn } from '../../common/statistics.ts';
import { pickWay } from '../way-order.ts';
import * as algorithm from './tremaux.ts';
import { type DIALS, type KEEPS, LINE, unmarkedWays } from './tremaux.ts';

const nextWay = moveBy((now: Shown<typeof KEEPS, typeof DIALS>, here) =>
  pickWay(now, unmarkedWays(now, here)),
);
const TURNS = [LINE.walk, LINE.turnBack, LINE.retreat];

export default defineSolver(algorithm, {
  guarantee: () => 'a-route',
  styles: {
    visited: { fill: 'abandoned' },
    route: { fill: 'trail', draw: 'route', isListed: true },
    chalk: { draw: 'chalk' },
  },
  statistics: { moves: stepsOn(LINE.walk), backtracks: stepsOn(LINE.retreat, LINE.turnBack) },
  curve: ['route', 'route'],
  notable: ['backtracks', LINE.retreat, LINE.turnBack],
  counters: ['moves', 'backtracks'],
  legend: {
    walker: 'walker',
    route: 'route',
    abandoned: 'abandoned',
    loop: 'loop',
    markedOnce: 'oneDot',
    markedTwice: 'twoDots',
  },
  choices: { [LINE.walk]: nextWay, [LINE.turnBack]: nextWay },
  exclusionOf: () => 'chalked',
  runs: { [LINE.loop]: TURNS, [LINE.look]: TURNS, [LINE.walk]: [LINE.walk, LINE.turnBack] },
  loop({ record, route }) {
    const cells = route.entries();
    return record.line === LINE.turnBack ? [...cells.subarray(cells.indexOf(record.cell))] : undefined;
  },
  hasWalker: true,
  looksAgain: true,
});
