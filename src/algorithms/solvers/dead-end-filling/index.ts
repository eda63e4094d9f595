import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { SolverEntry } from '../../common/algorithm.ts';
import { oldestIn } from '../../common/choices.ts';
import type { Moment } from '../../common/display.ts';
import { sizeOf, stepsOn, whether } from '../../common/figures.ts';
import { deadEndFilling, LINE } from './dead-end-filling.ts';

/** The way out of the cell just filled; NONE if it had none left. */
const wayOut = (now: Moment): Cell =>
  now.problem.ways(now.record.cell).find((next) => !now.container('filled').has(next)) ?? NONE;

export default {
  steps: deadEndFilling,
  lines: LINE,
  guarantee: 'fewest-moves',
  display: {
    styles: {
      queue: { fill: 'frontier', isListed: true },
      filled: { fill: 'filled' },
      visited: { fill: 'visited' },
      route: { draw: 'route' },
    },
    figures: {
      filled: sizeOf('filled'),
      waiting: sizeOf('queue'),
      endsAtStart: whether((now) => wayOut(now) === now.problem.start),
      endsAtGoal: whether((now) => wayOut(now) !== NONE && now.problem.isGoal(wayOut(now))),
      isCutOff: whether((now) => wayOut(now) === NONE || now.container('queue').has(wayOut(now))),
    },
    curve: ['queue', 'queue'],
    notable: ['branchesFilled', LINE.fill],
    counters: ['filled', 'waiting'],
    legend: { queued: 'frontier', filled: 'filled', visited: 'visited', route: 'route' },
    choices: {
      [LINE.fill]: oldestIn('queue'),
      [LINE.requeue]: oldestIn('queue'),
      [LINE.search]: (earlier, step) =>
        step.type === 'visit' ? oldestIn('queue')(earlier, step) : undefined,
    },
    runs: { [LINE.loop]: stepsOn(LINE.fill, LINE.requeue), [LINE.fill]: stepsOn(LINE.fill, LINE.requeue) },
    looksAgain: true,
  },
} satisfies SolverEntry;
