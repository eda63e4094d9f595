/*
 * Bidirectional search: run Dijkstra's algorithm from the start and from the goals, and join the halves.
 * The first meeting need not be the best, so it goes on until the two searches together cannot beat it.
 *
 * Guarantee: a cheapest route, whatever the cells cost.
 * Cost: two small discs instead of one large one, so often far fewer cells than Dijkstra's.
 */
import { NONE } from '../../../maze/grids/grid.ts';
import type { Answer, SolverEntry, Steps } from '../../algorithm.ts';
import { VISITED_LIST } from '../../display.ts';
import type { Problem } from '../../problem.ts';
import { announce } from '../announce.ts';
import { HalfSearch } from './half-search.ts';

const LINE = { begin: 0, take: 2, discover: 3, meet: 4, finish: 5 };

function* steps(problem: Problem): Steps<Answer> {
  if (problem.isGoal(problem.start)) return yield* announce([problem.start], LINE.finish);
  const fromStart = new HalfSearch(problem.cellCount, false);
  const fromGoal = new HalfSearch(problem.cellCount, true);
  yield fromStart.discover(problem.start, problem.start, 0, LINE.begin);
  for (const goal of problem.goals) yield fromGoal.discover(goal, goal, 0, LINE.begin);

  let best = { cost: Number.POSITIVE_INFINITY, startSide: NONE, goalSide: NONE };
  while (fromStart.lowestCost() + fromGoal.lowestCost() < best.cost) {
    const backward = fromGoal.lowestCost() < fromStart.lowestCost();
    const own = backward ? fromGoal : fromStart;
    const other = backward ? fromStart : fromGoal;
    const cell = own.take();
    yield { type: 'visit', line: LINE.take, cell, backward, count: Number(backward) };

    for (const next of problem.ways(cell)) {
      const startSide = backward ? next : cell;
      const goalSide = backward ? cell : next;
      const cost = own.tree.costOf(cell) + problem.moveCost(startSide, goalSide);
      if (other.tree.has(next) && cost + other.tree.costOf(next) < best.cost) {
        best = { cost: cost + other.tree.costOf(next), startSide, goalSide };
        yield { type: 'cell-pick', line: LINE.meet, cell: next, count: Math.round(best.cost) };
      }
      if (!other.tree.isClosed(next) && own.tree.improves(next, cost))
        yield own.discover(next, cell, cost, LINE.discover);
    }
  }

  if (best.startSide === NONE) return 'no-route';
  const path = fromStart.tree.pathTo(best.startSide).concat(fromGoal.tree.pathTo(best.goalSide).reverse());
  return yield* announce(path, LINE.finish);
}

export const bidirectional: SolverEntry = {
  steps,
  guarantee: 'cheapest',
  display: {
    values: ['g'],
    lists: [{ name: 'openSet', source: 'frontier', order: 'g' }, VISITED_LIST],
    counters: ['lookedAt', 'frontier'],
    legend: ['frontier', 'visited', 'backFrontier', 'backVisited', 'cameFrom', 'route'],
  },
};
