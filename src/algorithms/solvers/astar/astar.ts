/*
 * A*: always look next at the cell with the lowest f = g + weight × h, where g is the cost of getting there and h
 * estimates the cost from there to the goal.
 *
 * Guarantee: a cheapest route, as long as weight × h never overestimates. With a weight over 1, the route costs at
 *            most that many times the least.
 * Cost: a heap operation per cell; the better the estimate, or the higher its weight, the fewer cells it looks at.
 */
import { roundedCost } from '../../../maze/costs.ts';
import { type Answer, linesNamed, type Searching, type Steps } from '../../common/algorithm.ts';
import { choiceDial, rangeDial } from '../../common/dials.ts';
import { HEURISTIC } from '../../common/heuristics.ts';
import { range, type ValuesOf } from '../../common/options.ts';
import { announce, BEST_FIRST_KEEPS, discover } from '../search.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'finish', 'neighbors', 'discover');
export const KEEPS = BEST_FIRST_KEEPS;
export const DIALS = {
  weight: rangeDial(
    'Weight',
    range(1, 0, 5),
    0.05,
    'f = g + weight × h. At 0 it is Dijkstra; above 1 it looks at fewer cells, and may miss the cheapest route.',
  ),
  ties: choiceDial(
    'Ties',
    { near: 'Nearer the goal', far: 'Farther from the goal' },
    'Which cell goes first among those with the same f.',
  ),
  ...HEURISTIC,
};

export default function* astar(searching: Searching<typeof KEEPS, typeof DIALS>): Steps<Answer> {
  const { problem, choose, dials, openSet, visited, tree, route } = searching;
  const { start } = problem;

  openSet.add(start, fOf(dials, 0, problem.estimate(start)));
  yield discover(tree, start, start, 0, LINE.begin);

  while (openSet.size > 0) {
    const cell = choose.lowest(openSet);
    visited.add(cell);
    yield { type: 'visit', line: LINE.take, cell };
    if (problem.isGoal(cell)) return yield* announce(route, tree.pathTo(cell), LINE.finish);

    for (let i = 0, ways = problem.waysExcept(cell, visited); i < ways.length; i++) {
      const next = ways.at(i);
      const g = tree.costOf(cell) + problem.moveCost(cell, next);
      if (!tree.improves(next, g)) continue;
      const h = problem.estimate(next);
      openSet.add(next, fOf(dials, g, h), tieBreakerOf(dials, h));
      yield discover(tree, cell, next, g, LINE.discover);
    }
  }
  return 'no-route';
}

type Dials = ValuesOf<typeof DIALS>;

export const fOf = ({ weight }: Pick<Dials, 'weight'>, g: number, h: number): number =>
  roundedCost(g + weight * h);

export const tieBreakerOf = ({ ties }: Pick<Dials, 'ties'>, h: number): number =>
  roundedCost(ties === 'near' ? h : -h);
