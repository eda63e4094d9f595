import { descriptorOf, shapesWhere } from '../../../maze/grids/shapes.ts';
import { message } from '../../../messages/message.ts';
import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { inOrder, onLines } from '../../common/choices.ts';
import { stepsOn } from '../../common/statistics.ts';
import * as algorithm from './pledge.ts';
import { type DIALS, type KEEPS, LINE, waysInTurn } from './pledge.ts';

type Now = Shown<typeof KEEPS, typeof DIALS>;

const MOVES = [LINE.straight, LINE.follow, LINE.leave];
const turns = (now: Now): number => (now.turns.has(0) ? now.turns.value : 0);
const firstOpenWay = inOrder('first', (now: Now, { from }) =>
  waysInTurn(now, from, turns(now)).map(({ cell }) => ({ from, cell })),
);

export default defineSolver(algorithm, {
  guarantee: () => 'none',
  shapes: shapesWhere(({ isSquareLattice }) => isSquareLattice),
  refusal(setting) {
    if (!descriptorOf(setting).isSquareLattice) return message('pledgeNeedsSquares');
    return setting.diagonal ? message('followsWallsOnly') : undefined;
  },
  styles: { visited: { fill: 'abandoned' }, route: { fill: 'trail', draw: 'route', isListed: true } },
  statistics: { moves: stepsOn(...MOVES), turns, turnsBefore: (now) => now.before(turns) },
  curve: ['route', 'route'],
  notable: ['wallsLeft', LINE.leave],
  counters: ['moves', 'turns'],
  legend: { walker: 'walker', route: 'route', abandoned: 'abandoned' },
  values: { turns: (now, cell) => (cell === now.route.top ? turns(now) : Number.NaN) },
  choices: onLines(firstOpenWay, ...MOVES),
  runs: { [LINE.loop]: MOVES },
  hasWalker: true,
  looksAgain: true,
});
