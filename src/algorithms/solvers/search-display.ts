import type { Cell } from '../../maze/grids/grid.ts';
import type { Lines } from '../common/algorithm.ts';
import { type Chooser, ofRival, options, ties } from '../common/choices.ts';
import type { Display, Moment, Style } from '../common/display.ts';
import { atStep, lookedAt, numberIn, sizeOf, stepsOn } from '../common/figures.ts';

export const costSoFar = numberIn('tree');

export const estimate = (now: Moment, cell: Cell): number =>
  now.container('tree').has(cell) ? now.problem.estimate(cell) : Number.NaN;

export const costAndEstimate = (now: Moment, cell: Cell): number =>
  costSoFar(now, cell) + estimate(now, cell);

/** How a search is shown that takes its next cell from the container `frontier`, by `chooser`. */
export function searchDisplay(
  frontier: string,
  line: Lines<'loop' | 'take' | 'finish' | 'neighbors'>,
  chooser: Chooser,
) {
  const styles: Record<string, Style> = {
    [frontier]: { fill: 'frontier', isListed: true },
    visited: { fill: 'visited', isListed: true },
    tree: { draw: 'branches' },
    route: { draw: 'route' },
  };
  return {
    styles,
    figures: {
      lookedAt,
      waiting: sizeOf(frontier),
      g: atStep(costSoFar),
      h: atStep(estimate),
      f: atStep(costAndEstimate),
      options,
      ties,
      rivalG: ofRival((now, { cell }) => costSoFar(now, cell)),
      rivalH: ofRival((now, { cell }) => estimate(now, cell)),
    },
    curve: ['frontier', frontier],
    notable: ['takes', line.take],
    counters: ['lookedAt', 'waiting'],
    legend: { frontier: 'frontier', visited: 'visited', cameFrom: 'branch', route: 'route' },
    choices: { [line.take]: chooser },
    runs: {
      [line.loop]: stepsOn(line.take),
      [line.finish]: stepsOn(line.take),
      [line.neighbors]: (now: Moment) =>
        now.stepsOn(line.take) - Number(now.problem.goals.some((goal) => now.container('visited').has(goal))),
    },
  } as const satisfies Display;
}
