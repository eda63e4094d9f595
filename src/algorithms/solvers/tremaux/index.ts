import { directionOf } from '../../../maze/moves.ts';
import type { SolverEntry } from '../../common/algorithm.ts';
import { type Chooser, moveAmong, options } from '../../common/choices.ts';
import { marksToward } from '../../common/display.ts';
import { stepsOn } from '../../common/figures.ts';
import { LINE, tremaux } from './tremaux.ts';

const unmarked = moveAmong('first', (earlier, from) => {
  const marks = earlier.container('chalk').numberAt(from);
  return earlier.problem
    .ways(from)
    .filter((way) => marksToward(marks, directionOf(earlier.maze.grid, from, way)) === 0);
});

const firstUnmarked: Chooser = (earlier, step) => ({ ...unmarked(earlier, step), isHabit: true });

export default {
  steps: tremaux,
  lines: LINE,
  guarantee: 'a-route',
  display: {
    styles: {
      visited: { fill: 'abandoned' },
      route: { fill: 'trail', draw: 'route', isListed: true },
      chalk: { draw: 'chalk' },
    },
    figures: { options, moves: stepsOn(LINE.walk), backtracks: stepsOn(LINE.retreat, LINE.turnBack) },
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
    choices: { [LINE.walk]: firstUnmarked, [LINE.turnBack]: firstUnmarked },
    runs: {
      [LINE.loop]: stepsOn(LINE.walk, LINE.turnBack, LINE.retreat),
      [LINE.look]: stepsOn(LINE.walk, LINE.turnBack, LINE.retreat),
      [LINE.walk]: stepsOn(LINE.walk, LINE.turnBack),
    },
    loop(now) {
      if (now.record.line !== LINE.turnBack) return undefined;
      const route = now.container('route').entries();
      return Array.from(route.subarray(route.indexOf(now.record.cell)));
    },
    hasWalker: true,
    looksAgain: true,
  },
} satisfies SolverEntry;
