/*
 * Bidirectional search: run Dijkstra's algorithm from the start and from the goals, and join the halves.
 * The first meeting need not be the best, so it goes on until the two searches together cannot beat it.
 *
 * Guarantee: a cheapest route, whatever the cells cost.
 * Cost: two small discs instead of one large one, so often far fewer cells than Dijkstra's.
 */

import type { Containers } from '../../../containers/containers.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Answer, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';
import { announce } from '../search.ts';
import { FROM_GOAL, FROM_START, HalfSearch } from './half-search.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'discover', 'meet', 'finish');

export function* bidirectional(problem: Problem, make: Containers): Steps<Answer> {
  const { start, goals } = problem;
  if (problem.isGoal(start)) return yield* announce(make, [start], LINE.finish);
  const [fromStart, fromGoal] = [new HalfSearch(make, FROM_START), new HalfSearch(make, FROM_GOAL)];
  const bestCost = make.variable('bestCost');
  let meeting: [startSide: Cell, goalSide: Cell] | undefined;

  yield fromStart.reach(start, start, 0, LINE.begin);
  for (const goal of goals) yield fromGoal.reach(goal, goal, 0, LINE.begin);

  while (fromStart.open.lowestKey + fromGoal.open.lowestKey < bestCost.value) {
    const backward = fromGoal.open.lowestKey < fromStart.open.lowestKey;
    const own = backward ? fromGoal : fromStart;
    const other = backward ? fromStart : fromGoal;
    const cell = own.open.take();
    own.visited.add(cell);
    yield { type: 'visit', line: LINE.take, cell, backward };

    for (const next of problem.eachWay(cell)) {
      const cost =
        own.tree.costOf(cell) + (backward ? problem.moveCost(next, cell) : problem.moveCost(cell, next));
      if (cost + other.tree.costOf(next) < bestCost.value) {
        bestCost.value = cost + other.tree.costOf(next);
        meeting = backward ? [next, cell] : [cell, next];
        yield { type: 'cell-pick', line: LINE.meet, cell: next };
      }
      if (!other.visited.has(next) && own.tree.improves(next, cost))
        yield own.reach(cell, next, cost, LINE.discover);
    }
  }

  if (!meeting) return 'no-route';
  const path = fromStart.tree.pathTo(meeting[0]).concat(fromGoal.tree.pathTo(meeting[1]).reverse());
  return yield* announce(make, path, LINE.finish);
}
