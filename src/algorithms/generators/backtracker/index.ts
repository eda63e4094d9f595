import type { GeneratorEntry } from '../../common/algorithm.ts';
import { anyCell, moveAmong, options } from '../../common/choices.ts';
import { cellsOutside, stepsOn } from '../../common/figures.ts';
import { throughCrossings } from '../weaving.ts';
import { backtracker, LINE } from './backtracker.ts';

const anyWayOn = moveAmong('random', (earlier, from) => {
  const unvisited = earlier.maze.neighbors(from).filter((next) => !earlier.container('inMaze').has(next));
  return throughCrossings(earlier.maze.grid, from, unvisited);
});

export default {
  steps: backtracker,
  lines: LINE,
  expectedSteps: (cells) => 2 * cells - 1,
  weaves: true,
  display: {
    styles: { inMaze: { fill: 'carved' }, stack: { draw: 'route', isListed: true } },
    figures: {
      cellsLeft: cellsOutside('inMaze'),
      backtracks: stepsOn(LINE.stepBack),
      options,
    },
    curve: ['depth', 'stack'],
    notable: ['backtracks', LINE.stepBack],
    counters: ['cellsLeft', 'backtracks'],
    legend: { walker: 'walker', walk: 'route', carved: 'carved' },
    choices: { [LINE.start]: anyCell, [LINE.carve]: anyWayOn },
    runs: {
      [LINE.loop]: stepsOn(LINE.carve, LINE.stepBack),
      [LINE.look]: stepsOn(LINE.carve, LINE.stepBack),
    },
    hasWalker: true,
  },
} satisfies GeneratorEntry;
