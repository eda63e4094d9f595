import { NONE, type Point } from '../../maze/grids/grid.ts';
import type { Corrections, Directions } from '../cells/corrections.ts';
import type { Reading } from '../cells/read-maze.ts';
import { SOURCES } from '../roles/answers.ts';
import type { End } from '../roles/ends.ts';
import { keyOfPoint } from '../roles/listings.ts';
import type { Roles } from '../roles/roles.ts';
import { judgeAnswer } from './answers.ts';
import { refereesFor, type Task } from './courses.ts';
import { doubtOf } from './doubts.ts';
import { type Finding, finding, type Judgment } from './findings.ts';
import { hasGivenUp } from './no-route.ts';
import { agree, ask } from './questions.ts';
import type { Referee } from './referee.ts';

/** The share of a route that must have been read since the maze was carved, to show that it was searched for. */
const LEAST_SHARE_READ = 0.8;

interface ScriptContext {
  readonly reading: Reading;
  readonly roles: Roles;
  readonly corrections: Corrections;
}

/** Checks a script's answer under each reading of its start, its goal and its moves that the evidence leaves open. */
export function judgeScript(reading: Reading, roles: Roles, corrections: Corrections): Judgment {
  const each = { reading, roles, corrections };
  const told = (ends: readonly End[], evidence: End['evidence'] | undefined): readonly End[] =>
    ends.some((end) => end.evidence === evidence) ? ends.filter((end) => end.evidence === evidence) : ends;
  const starts = told(roles.starts, corrections.start);
  if (starts.length === 0)
    return {
      grade: 'unknown',
      findings: [finding(reading.carvedUntil === undefined ? 'noAnswer' : 'carves')],
    };
  const labelOf = (key: 'useStart' | 'useGoal', { places, evidence }: End): Finding =>
    finding(key, places[0][0], evidence);

  const byGoal = (start: End, directions: Directions): Judgment => {
    const goals = told(roles.goals, corrections.goal);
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

/** A script may search one maze several times, between different ends. The verdict is on the search that shows most. */
function judgeSearches(start: End, goal: End, directions: Directions, each: ScriptContext): Judgment {
  const { grid } = each.reading.maze;
  const searches = [...start.places.map(([from]) => from), ...(start.orBeside ?? [])].flatMap((from) =>
    goal.places.map((to) => {
      const goals = to.map(({ x, y }) => grid.cellAt(x, y)).filter((cell) => cell !== NONE);
      const task = {
        start: grid.cellAt(from.x, from.y),
        goals,
        directions,
        avoided: each.roles.rules.avoided,
      };
      return { to, task, referees: refereesFor(each.reading, task) };
    }),
  );
  const { use, wall } = each.reading;
  const addsWalls = [...use.written.values()].some(({ symbol }) => symbol === wall);
  const mayHaveNone =
    addsWalls || (searches.length > 1 && searches.some(({ referees }) => referees[0].best.length === 0));
  const judged = searches.map((search) =>
    judgeSearch({ ...search, evidence: goal.evidence, mayHaveNone }, each),
  );
  const all = judged.slice(0, start.places.length * goal.places.length);
  const sourceRank = ({ findings }: Judgment): number =>
    SOURCES.findIndex((source) =>
      findings.some(({ key, values }) => key === 'foundIn' && values[0] === source),
    );
  const [routed] = judged
    .filter(({ grade, route }) => route && (grade === 'right' || grade === 'legal'))
    .sort((a, b) => sourceRank(a) - sourceRank(b));
  const illegal = all.find(({ grade, move, arrives }) => grade === 'wrong' && move && arrives);
  const isAgreed = all.every(({ grade }) => grade === all[0].grade);
  return (
    illegal ??
    all.find(({ findings: [{ key }] }) => key === 'saysNoneButHas') ??
    routed ??
    all.find(({ choices }) => choices) ??
    (isAgreed ? all[0] : { grade: 'unknown', findings: [finding('noAnswer')] })
  );
}

/** A search that a script may have made. */
interface Search {
  readonly task: Task;
  /** The goals, even those that lie outside the maze, and what tells them. */
  readonly to: readonly Point[];
  readonly evidence: End['evidence'];
  readonly referees: readonly Referee[];
  readonly mayHaveNone: boolean;
}

function judgeSearch(
  { task, to, evidence, referees, mayHaveNone }: Search,
  { reading, roles, corrections }: ScriptContext,
): Judgment {
  const { start, goals, directions, avoided } = task;
  if (goals.length === 0)
    return roles.neverMet.has(keyOfPoint(to[0]))
      ? { grade: 'wrong', findings: [finding('goalOutside', to[0])] }
      : { grade: 'unknown', findings: [finding('noAnswer')] };
  const judgment = judgeAnswer({ roles, corrections, referees, mayHaveNone });
  const reachedGoal = goals.find((goal) => goal === judgment.route?.at(-1)) ?? goals[0];
  const judged: Judgment = {
    ...judgment,
    ends: { start, goals },
    findings: [
      ...judgment.findings,
      finding(
        'ends',
        reading.maze.grid.coordinates(start),
        reading.maze.grid.coordinates(reachedGoal),
        evidence,
      ),
      ...(directions === 8 ? [finding('diagonal')] : []),
      ...(avoided.length > 0 ? [finding('avoids', avoided)] : []),
    ],
  };
  // Without a route to show where it was going, a script's goal is not known from the maze alone.
  const isGuess = evidence === 'corner' || (evidence === 'marked' && !hasGivenUp(roles));
  if (isGuess && !judged.route && judged.findings[0].key !== 'rightLength' && corrections.goal !== evidence) {
    const choices = [{ label: finding('useGoal', to[0], evidence), correction: { goal: evidence } }];
    if (judged.grade !== 'unknown') return ask(finding('noGoal'), choices, judged);
    return goals.some((goal) => roles.reached.has(goal)) || judged.choices
      ? judged
      : { grade: 'unknown', findings: [finding('noAnswer')] };
  }
  const doubt = corrections.hasPlainRules ? undefined : doubtOf(judged, reading, roles);
  return doubt
    ? ask(
        finding('otherRules', doubt),
        [{ label: finding('usePlainRules'), correction: { hasPlainRules: true } }],
        judged,
      )
    : judged;
}

/** In a grid that the script itself opens up, only a route that was searched for afterwards can be checked. Else the grid may be a generator's, or a table of visits. */
function isOnCarvedMaze(
  { route = [], arrives, findings }: Judgment,
  { reading: { carvedUntil }, roles }: ScriptContext,
): boolean {
  // No search leaves its own table of visits, so a route through a wall shows that this is a maze.
  if (carvedUntil === undefined || (arrives && findings[0].key === 'throughWall')) return true;
  const read = route.filter((cell) => (roles.lookedAt.get(cell) ?? 0) > carvedUntil);
  return route.length > 2 && read.length >= LEAST_SHARE_READ * (route.length - 2);
}
