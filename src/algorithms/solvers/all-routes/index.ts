import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { moveBy } from '../../common/choices.ts';
import { stepsOn } from '../../common/statistics.ts';
import { pickWay } from '../way-order.ts';
import * as algorithm from './all-routes.ts';
import { type DIALS, type KEEPS, LINE, untriedWays } from './all-routes.ts';

type Now = Shown<typeof KEEPS, typeof DIALS>;

const fewestMoves = ({ shortest }: Now): number =>
  shortest.size > 0 ? shortest.size - 1 : Number.POSITIVE_INFINITY;

/** The search was stopped if its last step before the result left it a way to try. */
function wasStopped(now: Now): number {
  const hasWay = (then: Now): number => Number(untriedWays(then, then.route.top).length > 0);
  return now.record.line === LINE.finish ? now.before(hasWay) : hasWay(now);
}

export default defineSolver(algorithm, {
  guarantee: () => 'none',
  styles: {
    seen: { fill: 'glanced' },
    shortest: { fill: 'visited' },
    route: { fill: 'trail', draw: 'route', isListed: true },
  },
  statistics: {
    routes: stepsOn(LINE.count),
    backtracks: stepsOn(LINE.backtrack),
    length: ({ route }) => route.size - 1,
    fewestBefore: (now) => now.before(fewestMoves),
    wasSeen: (now) => Number(now.before(({ seen }) => seen.size) === now.seen.size),
    wasStopped,
  },
  curve: ['route', 'route'],
  notable: ['routes', LINE.count],
  counters: ['routes', 'backtracks'],
  legend: { walker: 'walker', route: 'route', shortest: 'visited', unmarked: 'glanced' },
  choices: { [LINE.move]: moveBy((now: Now, here) => pickWay(now, untriedWays(now, here))) },
  exclusionOf: ({ route }, _, cell) => (route.has(cell) ? undefined : 'tried'),
  runs: { [LINE.loop]: [LINE.move, LINE.backtrack] },
  hasWalker: true,
  looksAgain: true,
});
