/*
 * Q-learning: an agent with no map keeps a number for each way out of each cell, its guess of the cost from there to the
 * goal. It mostly takes the way with the lowest guess, and corrects that guess by what it finds one move on.
 *
 * Guarantee: a cheapest route. Guesses begin at 0 and never pass the truth, so untried ways look best, and a route that
 *            costs what was guessed cannot be beaten.
 * Cost: a guess rises by about a move at a time, so it takes about cells × route length ÷ learning rate moves.
 */
import { Numbers, WayNumbers } from '../../../containers/numbers.ts';
import { Trail } from '../../../containers/trail.ts';
import { Tree } from '../../../containers/tree.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { type Answer, linesNamed, type Searching, type Steps } from '../../common/algorithm.ts';
import { rangeDial } from '../../common/dials.ts';
import { range } from '../../common/options.ts';
import { guessOf, learnedRoute, nextWay, slotOf } from './guesses.ts';

export const LINE = linesNamed('begin', 'episode', 'loop', 'move', 'learn', 'finish');
/** A cell's value is its lowest guess, and `best` points along the way that has it. */
export const KEEPS = { guesses: WayNumbers, values: Numbers, best: Tree, route: Trail };
export const DIALS = {
  explore: rangeDial(
    'Exploring',
    range(0.1, 0, 0.5),
    0.01,
    'The chance, ε, that it takes a random way in place of the one that looks best.',
  ),
  rate: rangeDial(
    'Learning rate',
    range(0.8, 0.1, 1),
    0.05,
    'The share, α, of a guess’s error that each move corrects.',
  ),
};

export default function* qLearning(searching: Searching<typeof KEEPS, typeof DIALS>): Steps<Answer> {
  const { maze, problem, dials, guesses, values, best, route } = searching;
  /** The ways out of the cells so far that have never been taken. Without any, all that can be reached has been seen. */
  let untried = 0;
  let hasArrived = false;

  function enter(cell: Cell): void {
    route.walkTo(cell);
    hasArrived ||= problem.isGoal(cell);
    if (values.has(cell)) return;
    values.set(cell, 0);
    untried += problem.ways(cell).length;
  }

  function learn(from: Cell, to: Cell): void {
    const [slot, guess] = [slotOf(maze.grid, from, to), guessOf(searching, from, to)];
    if (!guesses.has(slot)) untried--;
    guesses.set(slot, guess + dials.rate * (problem.moveCost(from, to) + values.numberAt(to) - guess));
    let [bestWay, lowest] = [NONE, Number.POSITIVE_INFINITY];
    for (const way of problem.ways(from))
      if (guessOf(searching, from, way) < lowest) [bestWay, lowest] = [way, guessOf(searching, from, way)];
    best.point(from, bestWay);
    values.set(from, lowest);
  }

  let path: Cell[] | undefined;
  do {
    route.clear();
    enter(problem.start);
    yield { type: 'start', line: LINE.episode, cell: problem.start };

    while (!problem.isGoal(route.top)) {
      if (untried === 0 && !hasArrived) return 'no-route';
      const from = route.top;
      const to = nextWay(searching, from);
      enter(to);
      learn(from, to);
      yield { type: 'move', line: LINE.move, from, to };
    }
    path = learnedRoute(searching);
  } while (!path);

  route.refill(path);
  yield { type: 'route', line: LINE.finish, cell: route.top, path: path.slice() };
  return path;
}
