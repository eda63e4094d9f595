import { message } from '../../../messages/message.ts';
import type { SolverEntry } from '../../common/algorithm.ts';
import { type Chooser, choiceAmong, ofRival, options, ties } from '../../common/choices.ts';
import type { Focus, Moment } from '../../common/display.ts';
import { atStep, cellsSwept, numberIn, stepsOn } from '../../common/figures.ts';
import { floodFill, LINE } from './flood-fill.ts';

const MOST_CELLS = 256 * 256;

const distance = numberIn('distances');

function wallsSeen(now: Moment): number {
  const seen = now.container('wallsSeen').numberAt(0);
  return Number.isFinite(seen) ? seen : 0;
}

const lowestNeighbor: Chooser = (earlier, { from, cell }) => {
  const ways = earlier.problem
    .ways(from)
    .map((way) => ({ from, cell: way, numbers: { distance: distance(earlier, way) } }));
  return choiceAmong(
    'lowest',
    ways.sort((a, b) => a.numbers.distance - b.numbers.distance),
    cell,
  );
};

/** The cells whose number a new flood changed. */
function renumbered(now: Moment): Focus | undefined {
  if (now.record.line !== LINE.flood) return undefined;
  const all = Array.from(now.maze.cells());
  const old = now.before((earlier) => all.map((cell) => distance(earlier, cell)));
  return { cells: all.filter((cell, i) => distance(now, cell) !== old[i]), isSetting: true };
}

export default {
  steps: floodFill,
  lines: LINE,
  guarantee: 'a-route',
  refusal({ diagonal, cellCount }) {
    if (diagonal) return message('followsWallsOnly');
    return cellCount > MOST_CELLS ? message('tooLargeToFlood', MOST_CELLS) : undefined;
  },
  display: {
    styles: { visited: { fill: 'abandoned' }, route: { fill: 'trail', draw: 'route', isListed: true } },
    figures: {
      moves: stepsOn(LINE.move),
      floods: stepsOn(LINE.firstFlood, LINE.flood),
      distance: atStep(distance),
      options,
      ties,
      rivalDistance: ofRival((now, { cell }) => distance(now, cell)),
      renumbered: cellsSwept,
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
    choices: { [LINE.move]: lowestNeighbor },
    runs: { [LINE.loop]: stepsOn(LINE.move), [LINE.check]: stepsOn(LINE.move) },
    focus: renumbered,
    hasWalker: true,
    hidesWalls: true,
    looksAgain: true,
  },
} satisfies SolverEntry;
