import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { oldestIn } from '../../common/choices.ts';
import { sizeOf } from '../../common/statistics.ts';
import * as algorithm from './dead-end-filling.ts';
import { type KEEPS, LINE, waysLeft } from './dead-end-filling.ts';

/** The cell just filled has one way out, or none. */
const waysOut = (now: Shown<typeof KEEPS>) => waysLeft(now, now.record.cell);
const oldest = oldestIn('queue');

export default defineSolver(algorithm, {
  frontier: 'queue',
  guarantee: () => 'fewest-moves',
  styles: {
    queue: { fill: 'frontier', isListed: true },
    filled: { fill: 'filled' },
    visited: { fill: 'visited' },
    route: { draw: 'route' },
  },
  statistics: {
    filled: sizeOf('filled'),
    waiting: sizeOf('queue'),
    endsAtStart: (now) => Number(waysOut(now).includes(now.problem.start)),
    endsAtGoal: (now) => Number(waysOut(now).some((cell) => now.problem.isGoal(cell))),
    isCutOff: (now) => Number(waysOut(now).every((cell) => now.queue.has(cell))),
  },
  curve: ['queue', 'queue'],
  notable: ['branchesFilled', LINE.fill],
  counters: ['filled', 'waiting'],
  legend: { queued: 'frontier', filled: 'filled', visited: 'visited', route: 'route' },
  choices: {
    [LINE.fill]: oldest,
    [LINE.requeue]: oldest,
    [LINE.search]: (earlier, step) => (step.type === 'visit' ? oldest(earlier, step) : undefined),
  },
  runs: { [LINE.loop]: [LINE.fill, LINE.requeue], [LINE.fill]: [LINE.fill, LINE.requeue] },
  looksAgain: true,
});
