import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { directionOf } from '../../../maze/moves.ts';
import type { SolverEntry } from '../../common/algorithm.ts';
import { type Chooser, moveAmong, newestIn, options } from '../../common/choices.ts';
import type { Moment, StepRecord } from '../../common/display.ts';
import { atStep, sizeOf, stepsOn, whether } from '../../common/figures.ts';
import { crossroads, LINE } from './crossroads.ts';
import { chooseWay } from './heading.ts';

const unvisitedWays = (now: Moment, cell: Cell): Cell[] =>
  now.problem.ways(cell).filter((way) => !now.container('visited').has(way));

/** The cell that the walker has just come from; NONE after a backtrack, which loses its heading. */
function lastLeft(now: Moment): Cell {
  const arrival = now.recordAgo(now.record.line === LINE.mark ? 1 : 0);
  return arrival.line === LINE.move ? arrival.from : NONE;
}

/** The unvisited ways, in the order in which the walker would take them. */
function waysByPreference(earlier: Moment, here: Cell): Cell[] {
  const cameFrom = lastLeft(earlier);
  const ways = unvisitedWays(earlier, here);
  return [...ways].map(
    () => ways.splice(ways.indexOf(chooseWay(earlier.maze.grid, cameFrom, here, ways)), 1)[0],
  );
}

function isStraight(earlier: Moment, { from, cell }: StepRecord): boolean {
  const cameFrom = lastLeft(earlier);
  const { grid } = earlier.maze;
  return cameFrom !== NONE && directionOf(grid, cameFrom, from) === directionOf(grid, from, cell);
}

const preferredWay: Chooser = (earlier, step) => ({
  ...moveAmong('first', waysByPreference)(earlier, step),
  isHabit: !isStraight(earlier, step),
});

export default {
  steps: crossroads,
  lines: LINE,
  guarantee: 'a-route',
  display: {
    styles: {
      crossroads: { draw: 'rings', isListed: true, untried: unvisitedWays },
      visited: { fill: 'abandoned', isListed: true },
      route: { fill: 'trail', draw: 'route' },
    },
    figures: {
      moves: stepsOn(LINE.move),
      crossroads: sizeOf('crossroads'),
      backtracks: stepsOn(LINE.backtrack),
      ways: atStep((now, cell) => unvisitedWays(now, cell).length),
      options,
      isStraight: whether((now) => now.choice?.isHabit === false),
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
    choices: { [LINE.move]: preferredWay, [LINE.backtrack]: newestIn('crossroads') },
    runs: {
      [LINE.loop]: stepsOn(LINE.move, LINE.backtrack),
      [LINE.look]: stepsOn(LINE.move, LINE.backtrack),
    },
    hasWalker: true,
  },
} satisfies SolverEntry;
