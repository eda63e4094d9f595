import { defineSolver } from '../../common/algorithm.ts';
import { newestIn } from '../../common/choices.ts';
import { sizeOf, stepsOn } from '../../common/statistics.ts';
import { unvisitedWays } from '../way-order.ts';
import * as algorithm from './crossroads.ts';
import { LINE } from './crossroads.ts';
import { nextMove } from './moves.ts';

export default defineSolver(algorithm, {
  guarantee: () => 'a-route',
  styles: {
    crossroads: { draw: 'rings', isListed: true, untried: unvisitedWays },
    visited: { fill: 'abandoned', isListed: true },
    route: { fill: 'trail', draw: 'route' },
  },
  statistics: {
    moves: stepsOn(LINE.move),
    crossroads: sizeOf('crossroads'),
    backtracks: stepsOn(LINE.backtrack),
    ways: (now) => unvisitedWays(now, now.record.cell).length,
    isStraight: ({ choice }) => Number(!choice?.isHabit),
  },
  curve: ['route', 'route'],
  notable: ['backtracks', LINE.backtrack],
  counters: ['moves', 'crossroads', 'backtracks'],
  legend: {
    walker: 'walker',
    route: 'route',
    crossroad: 'ring',
    untried: 'untried',
    abandoned: 'abandoned',
  },
  choices: { [LINE.move]: nextMove, [LINE.backtrack]: newestIn('crossroads') },
  runs: { [LINE.loop]: [LINE.move, LINE.backtrack], [LINE.look]: [LINE.move, LINE.backtrack] },
  hasWalker: true,
});
