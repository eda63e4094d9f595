import { type Cell, distanceBetween, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Candidate } from './answers.ts';
import type { End, OpenEnds } from './ends.ts';
import { isAt } from './listings.ts';

/** The last open cell, which is where most mazes end. */
export const lastFloor = (maze: Maze): Cell => maze.ground.findLastIndex((_, cell) => maze.isFloor(cell));

/** Fills in an end that a script does not show, from the route that it gives. */
export function withGuesses(ends: OpenEnds, candidates: readonly Candidate[], maze: Maze): OpenEnds {
  const { grid } = maze;
  const given = candidates.find(
    ({ standing, listings: [{ of, points }], isNamedSearch }) =>
      standing === 'given' && of === 'cells' && !isNamedSearch && points.length > 2,
  );
  // In a maze that the script has carved, only its marks may show where the search set out.
  const marks =
    ends.starts.length === 0
      ? candidates.findLast(({ source, listings }) => source === 'marks' && listings[0].points.length > 2)
      : undefined;
  const points = (given ?? marks)?.listings[0].points ?? [];
  const tips = points.filter((_, at) => at === 0 || at === points.length - 1);
  const isFloor = ({ x, y }: Point): boolean => grid.cellAt(x, y) !== NONE && maze.isFloor(grid.cellAt(x, y));
  const first = tips.find(
    (tip) => !ends.goals.some(({ places }) => places.flat().some((goal) => isAt(goal, tip))),
  );
  const shown: readonly End[] =
    ends.starts.length === 0 && first && isFloor(first)
      ? [{ evidence: 'setsOut', places: [[first]] }]
      : ends.starts;
  // Whatever a script does before its search, such as filling dead ends, looks like setting out. A mark speaks for the route.
  const isElsewhere =
    given &&
    first &&
    ends.stops.some((marked) => isAt(marked, first)) &&
    shown.length === 1 &&
    shown[0].evidence === 'setsOut' &&
    !tips.some((tip) => shown[0].places.some(([start]) => distanceBetween(start, tip) <= 1));
  const starts: readonly End[] = isElsewhere
    ? [...shown, { evidence: 'routeEnd', places: [[first]] }]
    : shown;
  if (ends.goals.length > 0 || starts.length === 0) return { ...ends, starts };

  const [[start]] = starts[0].places;
  const [last] = tips.sort((a, b) => distanceBetween(b, start) - distanceBetween(a, start));
  const corner = grid.coordinates(lastFloor(maze));
  const atCorner: End = { evidence: 'corner', places: [[corner]] };
  if (!last || !isFloor(last) || isAt(last, corner)) return { ...ends, starts, goals: [atCorner] };
  // A route that ends on the border has found an exit. One that ends elsewhere, or beside the corner, may have stopped short.
  const isExit = maze.neighbors(grid.cellAt(last.x, last.y)).length < 4 && distanceBetween(last, corner) > 1;
  return {
    ...ends,
    starts,
    goals: [{ evidence: 'routeEnd', places: [[last]] }, ...(isExit ? [] : [atCorner])],
  };
}
