/*
 * Flood fill, as a micromouse runs it: assume that there are no walls, number every cell by its distance
 * to the goal, and walk downhill. Walls become known only when the mouse stands beside them; when one
 * proves the numbers wrong, flood them again.
 *
 * Guarantee: it finds a route if there is one. Its first run, shown here, need not be the shortest.
 * Cost: each surprise can renumber much of the maze, so it suits contest sizes and not huge ones.
 */
import { CellSet } from '../../../containers/cell-set.ts';
import { Numbers, Variable } from '../../../containers/numbers.ts';
import { Trail } from '../../../containers/trail.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Answer, linesNamed, type Searching, type Steps } from '../../common/algorithm.ts';
import { MouseMap } from './mouse-map.ts';

export const LINE = linesNamed('firstFlood', 'start', 'loop', 'check', 'flood', 'move');
export const KEEPS = { distances: Numbers, wallsSeen: Variable, visited: CellSet, route: Trail };

export default function* floodFill(searching: Searching<typeof KEEPS>): Steps<Answer> {
  const { problem, choose, distances, wallsSeen, visited, route } = searching;
  const map = new MouseMap(problem, distances, wallsSeen);

  /** Returns the neighbors behind the walls that are new to the mouse. */
  function enter(cell: Cell): Cell[] {
    route.walkTo(cell);
    visited.add(cell);
    return map.lookAround(cell);
  }

  yield map.floodEvent(map.floodAll(), problem.start, LINE.firstFlood);
  let shutOff = enter(problem.start);
  yield { type: 'start', line: LINE.start, cell: problem.start };

  while (!problem.isGoal(route.top)) {
    const from = route.top;
    const renumbered = map.floodAgain([from, ...shutOff]);
    if (renumbered.length > 0) yield map.floodEvent(renumbered, from, LINE.flood);

    const downhill = problem.ways(from).filter((way) => distances.numberAt(way) < distances.numberAt(from));
    if (downhill.length === 0) return 'no-route';
    const to = choose.first(downhill);
    shutOff = enter(to);
    yield { type: 'move', line: LINE.move, from, to };
  }
  return Array.from(route.entries());
}
