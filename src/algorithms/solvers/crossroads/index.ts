import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { SolverEntry } from '../../algorithm.ts';
import { moveAmong, newestIn } from '../../choices.ts';
import type { Moment } from '../../display.ts';
import { atStep, shrinkOf, sizeOf, stepsOn } from '../../figures.ts';
import { crossroads, LINE } from './crossroads.ts';
import { chooseWay } from './heading.ts';

const unvisitedWays = (now: Moment, cell: Cell): Cell[] =>
  now.problem.ways(cell).filter((way) => !now.container('visited').has(way));

/** The unvisited ways, in the order in which the walker would take them. */
function waysByPreference(earlier: Moment, here: Cell): Cell[] {
  const arrival = earlier.record.line === LINE.mark ? earlier.recordAgo(1) : earlier.record;
  const cameFrom = arrival.line === LINE.move ? arrival.from : NONE;
  const ways = unvisitedWays(earlier, here);
  return [...ways].map(
    () => ways.splice(ways.indexOf(chooseWay(earlier.maze.grid, cameFrom, here, ways)), 1)[0],
  );
}

export default {
  steps: crossroads,
  lines: LINE,
  guarantee: 'a-route',
  display: {
    styles: {
      crossroads: { draw: 'rings', isListed: true },
      visited: { fill: 'abandoned', isListed: true },
      route: { fill: 'trail', draw: 'route' },
    },
    figures: {
      moves: stepsOn(LINE.move),
      crossroads: sizeOf('crossroads'),
      backtracks: stepsOn(LINE.backtrack),
      ways: atStep((now, cell) => unvisitedWays(now, cell).length),
      abandoned: shrinkOf('route'),
    },
    counters: ['moves', 'crossroads', 'backtracks'],
    legend: { walker: 'walker', route: 'route', crossroad: 'ring', abandoned: 'abandoned' },
    choices: { [LINE.move]: moveAmong('first', waysByPreference), [LINE.backtrack]: newestIn('crossroads') },
    runs: {
      [LINE.loop]: stepsOn(LINE.move, LINE.backtrack),
      [LINE.look]: stepsOn(LINE.move, LINE.backtrack),
    },
    hasWalker: true,
  },
} satisfies SolverEntry;
