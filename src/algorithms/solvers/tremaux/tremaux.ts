/*
 * Trémaux's method, for a person with a piece of chalk: mark every passage that you walk, prefer unmarked
 * ones, turn back when a new passage leads somewhere you have been, and never walk one a third time.
 *
 * Guarantee: it finds a route if there is one, but not the shortest. The passages marked once are the route.
 * Cost: it walks each passage at most twice.
 */
import type { Containers } from '../../../containers/containers.ts';
import { type Answer, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { Problem } from '../../common/problem.ts';
import { Chalk } from './chalk.ts';

export const LINE = linesNamed('start', 'loop', 'look', 'walk', 'turnBack', 'retreat');

export function* tremaux(problem: Problem, make: Containers): Steps<Answer> {
  const chalk = new Chalk(problem.maze.grid, make.numbers('chalk'));
  const visited = make.set('visited');
  const route = make.stack('route');

  route.push(problem.start);
  visited.add(problem.start);
  yield { type: 'start', line: LINE.start, cell: problem.start };

  while (!problem.isGoal(route.top)) {
    const here = route.top;
    const next = problem.ways(here).find((way) => chalk.marksOn(here, way) === 0);
    if (next === undefined) {
      route.pop();
      if (route.size === 0) return 'no-route';
      chalk.mark(here, route.top, 1);
      yield { type: 'backtrack', line: LINE.retreat, from: here, to: route.top };
    } else if (visited.has(next)) {
      chalk.mark(here, next, 2);
      yield { type: 'turn-back', line: LINE.turnBack, from: here, to: next };
    } else {
      chalk.mark(here, next, 1);
      route.push(next);
      visited.add(next);
      yield { type: 'move', line: LINE.walk, from: here, to: next };
    }
  }
  return route.toArray();
}
