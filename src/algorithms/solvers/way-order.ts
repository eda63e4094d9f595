import type { CellSet } from '../../containers/cell-set.ts';
import { roundedCost } from '../../maze/costs.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Given } from '../common/algorithm.ts';
import { choiceDial } from '../common/dials.ts';
import type { Problem } from '../common/problem.ts';

export const ORDER = {
  order: choiceDial(
    'Try first',
    { fixed: 'Fixed order', goal: 'Toward the goal', random: 'At random' },
    'Which way it tries first: by its fixed order, the one nearest the goal in a straight line, or a random one.',
  ),
};

export type Ordering = Given<typeof ORDER> & { readonly problem: Problem };

export const unvisitedWays = (
  { problem, visited }: { readonly problem: Problem; readonly visited: Pick<CellSet, 'has'> },
  cell: Cell,
): Cell[] => problem.ways(cell).filter((way) => !visited.has(way));

/**
 * Picks the way to try first or, with a `direction` of -1, the way to try last. `ways` is in the solver's
 * fixed order.
 */
export function pickWay(
  { choose, dials, problem }: Ordering,
  ways: readonly Cell[],
  direction: -1 | 1 = 1,
): Cell {
  if (ways.length === 1) return ways[0];
  if (dials.order === 'random') return choose.one(ways);
  return choose.first(dials.order === 'goal' ? byDistance(problem, ways, direction) : ways);
}

function byDistance({ straightToGoal }: Problem, ways: readonly Cell[], direction: -1 | 1): Cell[] {
  return ways.toSorted(
    (a, b) => direction * (roundedCost(straightToGoal(a)) - roundedCost(straightToGoal(b))),
  );
}
