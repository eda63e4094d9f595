import { type Cell, distanceBetween, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Corrections, Directions } from '../cells/corrections.ts';
import type { Reading } from '../cells/read-maze.ts';
import { SOURCES } from '../roles/answers.ts';
import type { End } from '../roles/ends.ts';
import type { Doubt } from '../roles/habits.ts';
import { isAt, keyOfPoint } from '../roles/listings.ts';
import { lastFloor, type Roles } from '../roles/roles.ts';
import { judgeAnswer } from './answers.ts';
import { refereesFor } from './courses.ts';
import { type Finding, finding, type Judgment } from './findings.ts';
import { agree, ask } from './questions.ts';
import { pointOf } from './referee.ts';

/** The share of a route that must have been read since the maze was carved, to show that it was searched for. */
const LEAST_SHARE_READ = 0.8;

interface Case {
  readonly reading: Reading;
  readonly roles: Roles;
  readonly corrections: Corrections;
}

/** Checks a script's answer under each reading of its start, its goal and its moves that the evidence leaves open. */
export function judgeScript(reading: Reading, roles: Roles, corrections: Corrections): Judgment {
  const each = { reading, roles, corrections };
  const told = (ends: readonly End[], evidence: End['evidence'] | undefined): readonly End[] =>
    ends.some((end) => end.evidence === evidence) ? ends.filter((end) => end.evidence === evidence) : ends;
  const starts = told(roles.starts.length > 0 ? roles.starts : startsOfRoutes(each), corrections.start);
  if (starts.length === 0)
    return {
      grade: 'unknown',
      findings: [finding(reading.carvedUntil === undefined ? 'noAnswer' : 'carves')],
    };
  const labelOf = (key: 'useStart' | 'useGoal', { places, evidence }: End): Finding =>
    finding(key, places[0][0], evidence);

  const byGoal = (start: End, directions: Directions): Judgment => {
    const goals = told(roles.goals.length > 0 ? roles.goals : guessedGoals(start, each), corrections.goal);
    const judge = (goal: End): Judgment => judgeSearches(start, goal, directions, each);
    return agree(goals, judge, finding('whichGoal'), (goal) => ({
      label: labelOf('useGoal', goal),
      correction: { goal: goal.evidence },
    }));
  };
  const byStart = (directions: Directions): Judgment =>
    agree(
      starts,
      (start) => byGoal(start, directions),
      finding('whichStart'),
      (start) => ({ label: labelOf('useStart', start), correction: { start: start.evidence } }),
    );
  const judgment = agree(
    corrections.directions ? [corrections.directions] : roles.rules.directions,
    byStart,
    finding('whichDirections'),
    (directions) => ({
      label: finding('useDirections', directions),
      correction: { directions },
    }),
  );
  return isOnCarvedMaze(judgment, each) ? judgment : { grade: 'unknown', findings: [finding('carves')] };
}

const givenCells = ({ roles }: Case): (readonly Point[])[] =>
  roles.candidates.flatMap(({ standing, listings: [{ of, points }], isNamedSearch }) =>
    standing === 'given' && of === 'cells' && !isNamedSearch && points.length > 2 ? [points] : [],
  );

function startsOfRoutes(each: Case): End[] {
  const { maze } = each.reading;
  const isFloor = ({ x, y }: Point): boolean =>
    maze.grid.cellAt(x, y) !== NONE && maze.isFloor(maze.grid.cellAt(x, y));
  const goals = each.roles.goals.flatMap(({ places }) => places.flat());
  const [route] = givenCells(each);
  const first =
    route && [route[0], route[route.length - 1]].find((point) => !goals.some((goal) => isAt(goal, point)));
  return first && isFloor(first) ? [{ evidence: 'setsOut', places: [[first]] }] : [];
}

/** Where a script shows no goal, a route that ends on the border has found an exit. One that ends elsewhere may have stopped short. */
function guessedGoals({ places: [[start]] }: End, each: Case): End[] {
  const { maze } = each.reading;
  const corner = pointOf(maze, lastFloor(each.reading));
  const [route] = givenCells(each);
  const end =
    route &&
    (distanceBetween(route[0], start) <= distanceBetween(route[route.length - 1], start)
      ? route[route.length - 1]
      : route[0]);
  const cell = end ? maze.grid.cellAt(end.x, end.y) : NONE;
  if (cell === NONE || !maze.isFloor(cell) || isAt(end, corner))
    return [{ evidence: 'corner', places: [[corner]] }];
  const isExit = maze.neighbors(cell).length < 4 && distanceBetween(end, corner) > 1;
  return [
    { evidence: 'routeEnd', places: [[end]] },
    ...(isExit ? [] : [{ evidence: 'corner', places: [[corner]] } as const]),
  ];
}

/** A script may search one maze several times, between different ends. The verdict is on the search that shows most. */
function judgeSearches(start: End, goal: End, directions: Directions, each: Case): Judgment {
  const all = start.places.flatMap(([from]) =>
    goal.places.map((to) => judgeSearch(from, to, goal.evidence, directions, each)),
  );
  const sourceRank = ({ findings }: Judgment): number =>
    SOURCES.findIndex((source) =>
      findings.some(({ key, values }) => key === 'foundIn' && values[0] === source),
    );
  const [routed] = all
    .filter(({ grade, route }) => route && (grade === 'right' || grade === 'legal'))
    .sort((a, b) => sourceRank(a) - sourceRank(b));
  const illegal = all.find(({ grade, move }) => grade === 'wrong' && move);
  const isAgreed = all.every(({ grade }) => grade === all[0].grade);
  return (
    illegal ??
    routed ??
    all.find(({ choices }) => choices) ??
    (isAgreed ? all[0] : { grade: 'unknown', findings: [finding('noAnswer')] })
  );
}

function judgeSearch(
  from: Point,
  to: readonly Point[],
  evidence: End['evidence'],
  directions: Directions,
  each: Case,
): Judgment {
  const { reading, roles, corrections } = each;
  const { grid } = reading.maze;
  const start = grid.cellAt(from.x, from.y);
  const goals = to.map(({ x, y }) => grid.cellAt(x, y)).filter((cell) => cell !== NONE);
  if (goals.length === 0)
    return roles.neverMet.has(keyOfPoint(to[0]))
      ? { grade: 'wrong', findings: [finding('goalOutside', to[0])] }
      : { grade: 'unknown', findings: [finding('noAnswer')] };
  const { avoided } = roles.rules;
  const judgment = judgeAnswer({
    roles,
    corrections,
    referees: refereesFor(reading, { start, goals, directions, avoided }),
  });
  const reachedGoal = goals.find((goal) => goal === judgment.route?.at(-1)) ?? goals[0];
  const judged: Judgment = {
    ...judgment,
    ends: { start, goals },
    findings: [
      ...judgment.findings,
      finding('ends', from, pointOf(reading.maze, reachedGoal), evidence),
      ...(directions === 8 ? [finding('diagonal')] : []),
      ...(avoided.length > 0 ? [finding('avoids', avoided)] : []),
    ],
  };
  // Without a route to show where it was going, a script's goal is not known from the maze alone.
  const isGuess =
    evidence === 'corner' || (evidence === 'marked' && !roles.saysNone && roles.result !== 'nothing');
  if (isGuess && !judged.route && corrections.goal !== evidence) {
    const choices = [{ label: finding('useGoal', to[0], evidence), correction: { goal: evidence } }];
    if (judged.grade !== 'unknown') return ask(finding('noGoal'), choices, judged);
    return goals.some((goal) => roles.reached.has(goal))
      ? judged
      : { grade: 'unknown', findings: [finding('noAnswer')] };
  }
  const doubt = corrections.hasPlainRules ? undefined : doubtOf(judged, goals, each);
  return doubt
    ? ask(
        finding('otherRules', doubt),
        [{ label: finding('usePlainRules'), correction: { hasPlainRules: true } }],
        judged,
      )
    : judged;
}

/** Why a fault, or a longer route, may be right by the script's own rules. */
function doubtOf(
  { grade, findings: [{ key }], route = [], move }: Judgment,
  goals: readonly Cell[],
  { reading, roles }: Case,
): Doubt | undefined {
  if (grade !== 'legal' && grade !== 'wrong') return undefined;
  const { maze, use } = reading;
  const isStop = (cell: Cell): boolean =>
    !goals.includes(cell) && roles.stops.some((stop) => isAt(stop, pointOf(maze, cell)));
  if (grade === 'legal' && route.some(isStop)) return 'stops';
  if (move && key === 'jumps') {
    const [from, to] = move;
    const isRare = ({ x, y }: Point): boolean =>
      use.symbols.cells.filter((symbol) => symbol === use.symbols.cells[maze.grid.cellAt(x, y)]).length === 2;
    const wraps =
      (from.y === to.y && Math.abs(from.x - to.x) === maze.width - 1) ||
      (from.x === to.x && Math.abs(from.y - to.y) === maze.height - 1);
    if ((isRare(from) && isRare(to)) || wraps) return 'portals';
  }
  return roles.rules.doubts.find((doubt) => doubt !== 'ground' || grade === 'legal');
}

/** In a grid that the script itself opens up, only a route that was searched for afterwards can be checked. Else the grid may be a generator's, or a table of visits. */
function isOnCarvedMaze({ route = [] }: Judgment, { reading: { carvedUntil }, roles }: Case): boolean {
  if (carvedUntil === undefined) return true;
  const read = route.filter((cell) => (roles.lookedAt.get(cell) ?? 0) > carvedUntil);
  return route.length > 2 && read.length >= LEAST_SHARE_READ * (route.length - 2);
}
