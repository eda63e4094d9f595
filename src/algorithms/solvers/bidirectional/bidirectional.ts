/*
 * Bidirectional search: run Dijkstra's algorithm from the start and from the goals, and join the halves.
 * The first meeting need not be the best, so it goes on until the two searches together cannot beat it.
 *
 * Guarantee: a cheapest route, whatever the cells cost.
 * Cost: two small discs instead of one large one, so often far fewer cells than Dijkstra's.
 */
import { CellSet } from '../../../containers/cell-set.ts';
import { FoundRoute } from '../../../containers/found-route.ts';
import { Heap } from '../../../containers/heap.ts';
import { Variable } from '../../../containers/numbers.ts';
import { SearchTree } from '../../../containers/search-tree.ts';
import { isCheaper } from '../../../maze/costs.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Answer, linesNamed, type Searching, type Steps } from '../../common/algorithm.ts';
import { announce } from '../search.ts';
import { HalfSearch } from './half-search.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'discover', 'meet', 'finish');
export const KEEPS = {
  openFromStart: Heap,
  visitedFromStart: CellSet,
  treeFromStart: SearchTree,
  openFromGoal: Heap,
  visitedFromGoal: CellSet,
  treeFromGoal: SearchTree,
  bestCost: Variable,
  route: FoundRoute,
};

export default function* bidirectional(kept: Searching<typeof KEEPS>): Steps<Answer> {
  const { problem, choose, bestCost, route } = kept;
  const { start, goals } = problem;
  if (problem.isGoal(start)) return yield* announce(route, [start], LINE.finish);
  const fromStart = new HalfSearch(kept.openFromStart, kept.visitedFromStart, kept.treeFromStart);
  const fromGoal = new HalfSearch(kept.openFromGoal, kept.visitedFromGoal, kept.treeFromGoal);
  let meeting: [startSide: Cell, goalSide: Cell] | undefined;

  yield fromStart.reach(start, start, 0, LINE.begin);
  for (const goal of goals) yield fromGoal.reach(goal, goal, 0, LINE.begin);

  while (isCheaper(fromStart.open.lowestKey + fromGoal.open.lowestKey, bestCost.value)) {
    const backward = fromGoal.open.lowestKey < fromStart.open.lowestKey;
    const own = backward ? fromGoal : fromStart;
    const other = backward ? fromStart : fromGoal;
    const cell = choose.lowest(own.open);
    own.visited.add(cell);
    yield { type: 'visit', line: LINE.take, cell };

    for (let i = 0, ways = problem.waysExcept(cell, own.visited); i < ways.length; i++) {
      const next = ways.at(i);
      const cost =
        own.tree.costOf(cell) + (backward ? problem.moveCost(next, cell) : problem.moveCost(cell, next));
      if (isCheaper(cost + other.tree.costOf(next), bestCost.value)) {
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
  return yield* announce(route, path, LINE.finish);
}
