/*
 * Iterative deepening A*: search depth first, but turn back wherever f = g + h passes a bound. If that finds no goal,
 * raise the bound to the lowest f that was turned back at, and begin again.
 *
 * Guarantee: a cheapest route.
 * Cost: it needs no heap, but walks the same cells again in every round. The pure form remembers only its route, and is
 *       exponential among loops; this one also keeps each cell's lowest g, and follows no dearer way to it.
 */
import { Numbers, Variable } from '../../../containers/numbers.ts';
import { Stack } from '../../../containers/stack.ts';
import { isCheaper, roundedCost } from '../../../maze/costs.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import {
  type Answer,
  type Deciding,
  linesNamed,
  type Searching,
  type Steps,
} from '../../common/algorithm.ts';
import { HEURISTIC } from '../../common/heuristics.ts';
import { ORDER, type Ordering, pickWay } from '../way-order.ts';

export const LINE = linesNamed('begin', 'round', 'loop', 'turnBack', 'move', 'backtrack', 'raise');
/** `entered` and `beyond` have this round's cells: those within the bound, and those past it. */
export const KEEPS = { route: Stack, entered: Stack, beyond: Stack, costs: Numbers, bound: Variable };
export const DIALS = { ...ORDER, ...HEURISTIC };

export default function* idaStar(searching: Searching<typeof KEEPS, typeof DIALS>): Steps<Answer> {
  const { problem, route, entered, beyond, costs, bound } = searching;
  const { start } = problem;

  costs.set(start, 0);
  for (beyond.push(start); beyond.size > 0; ) {
    bound.value = Array.from(beyond.entries()).reduce(
      (f, cell) => Math.min(f, fOf(searching, cell)),
      Infinity,
    );
    beyond.clear();
    for (const cells of [route, entered]) cells.refill([start]);
    yield { type: 'start', line: LINE.round, cell: start };

    while (!problem.isGoal(route.top)) {
      const here = route.top;
      const ways = waysWorthTrying(searching, here);
      if (ways.length === 0 && here === start) break;
      if (ways.length === 0) {
        route.pop();
        yield { type: 'backtrack', line: LINE.backtrack, from: here, to: route.top };
        continue;
      }
      const next = pickWay(searching, ways);
      costs.set(next, costs.numberAt(here) + problem.moveCost(here, next));
      if (beyond.has(next)) beyond.remove(next);
      if (fOf(searching, next) > roundedCost(bound.value)) {
        beyond.push(next);
        yield { type: 'turn-back', line: LINE.turnBack, from: here, to: next };
      } else {
        route.push(next);
        if (!entered.has(next)) entered.push(next);
        yield { type: 'move', line: LINE.move, from: here, to: next };
      }
    }
    if (problem.isGoal(route.top)) return Array.from(route.entries());
  }
  return 'no-route';
}

type Now = Ordering & Deciding<typeof KEEPS>;

export const fOf = ({ problem, costs }: Now, cell: Cell): number =>
  roundedCost(costs.numberAt(cell) + problem.estimate(cell));

/** The ways that reach a cell more cheaply than ever before, or as cheaply and for the first time in this round. */
export function waysWorthTrying({ problem, costs, entered, beyond }: Now, here: Cell): Cell[] {
  return problem.ways(here).filter((way) => {
    const [g, lowest] = [costs.numberAt(here) + problem.moveCost(here, way), costs.numberAt(way)];
    return isCheaper(g, lowest) || !(isCheaper(lowest, g) || entered.has(way) || beyond.has(way));
  });
}
