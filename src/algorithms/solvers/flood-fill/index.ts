import { message } from '../../../messages/message.ts';
import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { byNumbers, lowestOf } from '../../common/choices.ts';
import { atStep, ofRival, stepsOn } from '../../common/statistics.ts';
import * as algorithm from './flood-fill.ts';
import { type KEEPS, LINE } from './flood-fill.ts';
import { MOST_CELLS } from './mouse-map.ts';

type Now = Shown<typeof KEEPS>;

const distance = ({ distances }: Now, cell: number): number => distances.numberAt(cell);
const wallsSeen = ({ wallsSeen }: Now): number => (wallsSeen.has(0) ? wallsSeen.value : 0);
const lowestWay = lowestOf((now: Now, { from }) =>
  byNumbers(
    now.problem.ways(from).map((cell) => ({ from, cell, numbers: { distance: distance(now, cell) } })),
  ),
);

export default defineSolver(algorithm, {
  guarantee: () => 'a-route',
  refusal({ diagonal, cellCount }) {
    if (diagonal) return message('followsWallsOnly');
    return cellCount > MOST_CELLS ? message('tooLargeToFlood', MOST_CELLS) : undefined;
  },
  styles: { visited: { fill: 'abandoned' }, route: { fill: 'trail', draw: 'route', isListed: true } },
  statistics: {
    moves: stepsOn(LINE.move),
    floods: stepsOn(LINE.firstFlood, LINE.flood),
    distance: atStep(distance),
    rivalDistance: ofRival((now: Now, { cell }) => distance(now, cell)),
    newWalls: (now) => wallsSeen(now) - now.before(wallsSeen),
  },
  curve: ['route', 'route'],
  notable: ['floods', LINE.flood],
  counters: ['moves', 'floods'],
  legend: {
    walker: 'walker',
    route: 'route',
    abandoned: 'abandoned',
    renumbered: 'setting',
    knownWall: 'knownWall',
    unknownWall: 'unknownWall',
  },
  values: { distance },
  choices: { [LINE.move]: lowestWay },
  runs: { [LINE.loop]: [LINE.move], [LINE.check]: [LINE.move] },
  focus(now) {
    if (now.record.line !== LINE.flood) return undefined;
    const all = Array.from(now.maze.cells());
    const old = now.before(() => all.map((cell) => distance(now, cell)));
    return { cells: all.filter((cell, i) => distance(now, cell) !== old[i]), isSetting: true };
  },
  hasWalker: true,
  hidesWalls: true,
  looksAgain: true,
});
