import type { Cell } from '../../maze/grids/grid.ts';
import { keyOfPoint } from '../roles/listings.ts';
import type { Roles } from '../roles/roles.ts';
import { finding, type Judgment } from './findings.ts';
import type { Referee } from './referee.ts';

export const hasGivenUp = ({ saysNone, result }: Roles): boolean => saysNone || result === 'nothing';

export const hasReturnedRoute = ({ candidates }: Roles): boolean =>
  candidates.some(({ source, isNamedRoute }) => source === 'returned' && isNamedRoute);

/** Judges a script that gives no route. With `isCertain`, the user has told us that this is its answer. */
export function judgeNoRoute(roles: Roles, referees: readonly Referee[], isCertain = false): Judgment {
  const [referee] = referees;
  const { maze, course, best, bestMoves } = referee;
  const { reached, lookedAt, neverMet, saysNone, result, isWhole } = roles;
  const hasSetOut = [course.start, ...course.ways(course.start)].some((cell) => reached.has(cell));
  const arrival = course.goals.find((goal) => hasSetOut && reached.has(goal));
  const arrives = arrival === undefined ? [] : [finding('arrives', maze.grid.coordinates(arrival))];
  // What we know of the shortest route is not so for a script that plays by other rules.
  const hasOtherRules = roles.rules.doubts.length > 0 || (arrival !== undefined && best.length === 0);
  const unchecked: Judgment = {
    grade: 'unknown',
    findings: [finding('noAnswer'), ...arrives, ...(hasOtherRules ? [] : [referee.fact])],
  };
  if (reached.size === 0 || result === 'success' || (!isWhole && !saysNone)) return unchecked;

  // The last referee allows the fewest moves. A script may rightly find no way where only a cut corner gives one.
  if (referees[referees.length - 1].best.length === 0) {
    const isAllWall = !course.goals.some((goal) => maze.isFloor(goal));
    const findings = [finding('rightlyNone'), ...(isAllWall ? [finding('goalIsWall')] : [])];
    return arrival === undefined && (hasGivenUp(roles) || !hasReturnedRoute(roles))
      ? { grade: 'right', findings }
      : unchecked;
  }
  const missed: Judgment = {
    grade: 'wrong',
    findings: [finding('missed', bestMoves), ...arrives],
    better: best,
  };
  if (arrival !== undefined) return isCertain || (saysNone && !roles.hasSearchedAgain) ? missed : unchecked;
  if (
    hasGivenUp(roles) ||
    course.goals.every((goal) => neverMet.has(keyOfPoint(maze.grid.coordinates(goal))))
  )
    return missed;
  const isNear = (cell: Cell): boolean => reached.has(cell) || lookedAt.has(cell);
  return course.goals.some((goal) => isNear(goal) || course.ways(goal).some(isNear))
    ? unchecked
    : { ...missed, findings: [finding('neverArrives', maze.grid.coordinates(course.goals[0]), bestMoves)] };
}
