import type { Cell } from '../../maze/grids/grid.ts';
import type { Lines, Shown } from '../common/algorithm.ts';
import { heapOrder, lowestOf, type Ranked } from '../common/choices.ts';
import type { ChoiceOf, Display, Views } from '../common/display.ts';
import { atStep, ofRival, sizeOf } from '../common/statistics.ts';
import type { SEARCH_KEEPS } from './search.ts';

type Now = Shown<typeof SEARCH_KEEPS>;
type SearchLines = Lines<'loop' | 'take' | 'finish' | 'neighbors'>;

export const costSoFar = ({ tree }: Now, cell: Cell): number => tree.costOf(cell);

export const estimate = ({ tree, problem }: Now, cell: Cell): number =>
  tree.has(cell) ? problem.estimate(cell) : Number.NaN;

/** How a search is shown that takes its next cell from the container `frontier`, by `choice`. */
export function searchDisplay<Name extends string, Own>(
  frontier: Name,
  line: SearchLines,
  choice: ChoiceOf<Own>,
) {
  return {
    styles: {
      [frontier]: { fill: 'frontier', isListed: true },
      visited: { fill: 'visited', isListed: true },
      tree: { draw: 'branches' },
      route: { draw: 'route' },
    },
    statistics: {
      waiting: sizeOf(frontier),
      g: atStep(costSoFar),
      h: atStep(estimate),
      rivalG: ofRival((now: Now, { cell }) => costSoFar(now, cell)),
      rivalH: ofRival((now: Now, { cell }) => estimate(now, cell)),
    },
    curve: ['frontier', frontier],
    notable: ['takes', line.take],
    counters: ['lookedAt', 'waiting'],
    legend: { frontier: 'frontier', visited: 'visited', cameFrom: 'branch', route: 'route' },
    choices: { [line.take]: choice },
    runs: {
      [line.loop]: [line.take],
      [line.finish]: [line.take],
      [line.neighbors]: ({ stepsOn, problem, visited }: Now) =>
        stepsOn(line.take) - Number(problem.goals.some((goal) => visited.has(goal))),
    },
  } as const satisfies Display<Now & Own & Views<Name>>;
}

/** Like `searchDisplay`, for a search whose heap is in the order of `keysOf`. The first key is the statistic `key`. */
export function bestFirstDisplay<Own>(
  line: SearchLines,
  keysOf: (now: Own, cell: Cell) => Ranked['numbers'],
) {
  const lowest = lowestOf((now: Own & Views<'openSet'>) =>
    heapOrder(now.openSet, (cell) => keysOf(now, cell)),
  );
  const search = searchDisplay('openSet', line, lowest);
  const keyOf = (now: Own, cell: Cell): number => Object.values(keysOf(now, cell))[0];
  return {
    ...search,
    styles: { ...search.styles, openSet: { fill: 'frontier', isListed: true, keysOf } },
    statistics: {
      ...search.statistics,
      key: atStep(keyOf),
      rivalKey: ofRival((now: Own, { cell }) => keyOf(now, cell)),
    },
  } as const;
}
