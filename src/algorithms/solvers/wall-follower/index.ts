import { message } from '../../../messages/message.ts';
import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { inOrder } from '../../common/choices.ts';
import { shrinkOf, stepsOn } from '../../common/statistics.ts';
import { wallToTouch, waysPastHand } from './hand.ts';
import * as algorithm from './wall-follower.ts';
import { type DIALS, type KEEPS, LINE } from './wall-follower.ts';

const waysInTurn = inOrder('first', (now: Shown<typeof KEEPS, typeof DIALS>, { from }) => {
  const { maze, record } = now;
  const behind =
    record.line === LINE.follow ? maze.grid.sideToward(from, record.from) : wallToTouch(maze, from);
  return waysPastHand(now, from, behind ?? 0).map((cell) => ({ from, cell }));
});

export default defineSolver(algorithm, {
  guarantee: () => 'none',
  refusal: ({ diagonal }) => (diagonal ? message('followsWallsOnly') : undefined),
  styles: { visited: { fill: 'abandoned' }, route: { fill: 'trail', draw: 'route', isListed: true } },
  statistics: { moves: stepsOn(LINE.findWall, LINE.follow), retraced: shrinkOf('route') },
  curve: ['route', 'route'],
  notable: ['moves', LINE.follow],
  counters: ['moves'],
  legend: { walker: 'walker', route: 'route', abandoned: 'abandoned' },
  choices: { [LINE.follow]: waysInTurn },
  runs: { [LINE.loop]: [LINE.follow], [LINE.turn]: [LINE.follow] },
  hasWalker: true,
  looksAgain: true,
});
