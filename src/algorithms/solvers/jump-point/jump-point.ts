/*
 * Jump point search: A* that runs along straight lines without keeping the cells on them. It stops only
 * where the end of a wall opens a way that no other equally short route would take.
 *
 * Guarantee: a shortest route, among square blocks that all cost the same.
 * Cost: a tiny open set, though it may glance at more cells than A* looks at.
 */

import { CellSet } from '../../../containers/cell-set.ts';
import { type Answer, linesNamed, type Searching, type Steps } from '../../common/algorithm.ts';
import { HEURISTIC } from '../../common/heuristics.ts';
import { fOf, tieBreakerOf } from '../astar/astar.ts';
import { announce, BEST_FIRST_KEEPS, discover } from '../search.ts';
import { Jumper } from './jumper.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'finish', 'neighbors', 'jump', 'discover');
export const KEEPS = { ...BEST_FIRST_KEEPS, glanced: CellSet };
export const DIALS = HEURISTIC;
/** Jump point search orders its points as A* does with these dials. */
export const AS_ASTAR = { weight: 1, ties: 'near' } as const;

export default function* jumpPoint(searching: Searching<typeof KEEPS>): Steps<Answer> {
  const { problem, choose, openSet, visited, tree, route, glanced } = searching;
  const { start } = problem;
  const jumper = new Jumper(problem);

  openSet.add(start, fOf(AS_ASTAR, 0, problem.estimate(start)));
  yield discover(tree, start, start, 0, LINE.begin);

  while (openSet.size > 0) {
    const point = choose.lowest(openSet);
    visited.add(point);
    yield { type: 'visit', line: LINE.take, cell: point };
    if (problem.isGoal(point)) return yield* announce(route, jumper.fillIn(tree.pathTo(point)), LINE.finish);

    for (const direction of jumper.directionsWorthTrying(point, tree.parentOf(point))) {
      const { end, found, length, glanced: cells } = jumper.jump(point, direction);
      if (end === point) continue;
      for (const cell of cells) glanced.add(cell);
      yield { type: 'jump', line: LINE.jump, from: point, to: end, cells, count: cells.length };

      const g = tree.costOf(point) + length;
      if (!found || visited.has(end) || !tree.improves(end, g)) continue;
      const h = problem.estimate(end);
      openSet.add(end, fOf(AS_ASTAR, g, h), tieBreakerOf(AS_ASTAR, h));
      yield discover(tree, point, end, g, LINE.discover);
    }
  }
  return 'no-route';
}
