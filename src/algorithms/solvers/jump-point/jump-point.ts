/*
 * Jump point search: A* that runs along straight lines without keeping the cells on them. It stops only
 * where the end of a wall opens a way that no other equally short route would take.
 *
 * Guarantee: a shortest route, among square blocks that all cost the same.
 * Cost: a tiny open set, though it may glance at more cells than A* looks at.
 */
import type { Containers } from '../../../containers/containers.ts';
import { type Answer, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';
import { announce, discover } from '../search.ts';
import { Jumper } from './jumper.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'finish', 'neighbors', 'jump', 'discover');

export function* jumpPoint(problem: Problem, make: Containers): Steps<Answer> {
  const { start } = problem;
  const open = make.heap('openSet');
  const visited = make.set('visited');
  const tree = make.searchTree('tree');
  const glanced = make.set('glanced');
  const jumper = new Jumper(problem);

  open.add(start, problem.estimate(start), problem.estimate(start));
  yield discover(tree, start, start, 0, LINE.begin);

  while (open.size > 0) {
    const point = open.take();
    visited.add(point);
    yield { type: 'visit', line: LINE.take, cell: point };
    if (problem.isGoal(point)) return yield* announce(make, jumper.fillIn(tree.pathTo(point)), LINE.finish);

    for (const direction of jumper.directionsWorthTrying(point, tree.parentOf(point))) {
      const { end, found, length, glanced: cells } = jumper.jump(point, direction);
      if (end === point) continue;
      for (const cell of cells) glanced.add(cell);
      yield { type: 'jump', line: LINE.jump, from: point, to: end, cells, count: cells.length };

      const g = tree.costOf(point) + length;
      if (!found || visited.has(end) || !tree.improves(end, g)) continue;
      open.add(end, g + problem.estimate(end), problem.estimate(end));
      yield discover(tree, point, end, g, LINE.discover);
    }
  }
  return 'no-route';
}
