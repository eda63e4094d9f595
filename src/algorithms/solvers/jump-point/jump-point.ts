/*
 * Jump point search: A* that runs along straight lines without keeping the cells on them. It stops only
 * where the end of a wall opens a way that no other equally short route would take.
 *
 * Guarantee: a shortest route, among square blocks that all cost the same.
 * Cost: a tiny open set, though it may glance at more cells than A* looks at.
 */

import { Heap } from '../../../containers/heap.ts';
import { SearchTree } from '../../../containers/search-tree.ts';
import { message } from '../../../messages/message.ts';
import type { Answer, SolverEntry, Steps } from '../../algorithm.ts';
import { VISITED_LIST } from '../../display.ts';
import type { Problem } from '../../problem.ts';
import { announce } from '../announce.ts';
import { Jumper } from './jumper.ts';

const LINE = { begin: 0, take: 2, finish: 3, jump: 5, discover: 6 };

function* steps(problem: Problem): Steps<Answer> {
  const jumper = new Jumper(problem);
  const tree = new SearchTree(problem.cellCount);
  const open = new Heap();
  open.add(problem.start, problem.estimate(problem.start));
  yield tree.discover(problem.start, problem.start, 0, LINE.begin);

  while (open.size > 0) {
    const point = open.take();
    if (!tree.close(point)) continue;
    yield { type: 'visit', line: LINE.take, cell: point };
    if (problem.isGoal(point)) return yield* announce(jumper.fillIn(tree.pathTo(point)), LINE.finish);

    for (const direction of jumper.directionsWorthTrying(point, tree.parentOf(point))) {
      const { end, found, length, glanced } = jumper.jump(point, direction);
      if (end === point) continue;
      yield { type: 'jump', line: LINE.jump, from: point, to: end, cells: glanced, count: glanced.length };

      const g = tree.costOf(point) + length;
      if (!found || !tree.improves(end, g)) continue;
      open.add(end, g + problem.estimate(end), problem.estimate(end));
      yield tree.discover(end, point, g, LINE.discover);
    }
  }
  return 'no-route';
}

export const jumpPoint: SolverEntry = {
  steps,
  guarantee: 'cheapest',
  shapes: ['square'],
  objection({ shape, kind, hasCosts }) {
    if (shape !== 'square' || kind !== 'blocks') return message('jumpNeedsBlocks');
    return hasCosts ? message('jumpNeedsEvenCosts') : undefined;
  },
  reads: ['heuristic'],
  display: {
    looksAgain: true,
    values: ['f', 'g', 'h'],
    lists: [{ name: 'openSet', source: 'frontier', order: 'f' }, VISITED_LIST],
    counters: ['lookedAt', 'jumps', 'frontier'],
    legend: ['frontier', 'visited', 'glanced', 'cameFrom', 'route'],
  },
};
