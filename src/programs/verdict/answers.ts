import type { Corrections } from '../cells/corrections.ts';
import { SOURCES } from '../roles/answers.ts';
import { keyOfPoint } from '../roles/listings.ts';
import type { Roles } from '../roles/roles.ts';
import { type Choice, type Finding, finding, type Judgment } from './findings.ts';
import { ask } from './questions.ts';
import { pointOf, type Referee } from './referee.ts';
import { layRoute, type Route } from './routes.ts';

/** What a script has done, and the referees for one reading of its task. */
export interface Hearing {
  readonly roles: Roles;
  readonly referees: readonly Referee[];
  readonly corrections: Corrections;
}

const rankOf = ({ candidate }: Route): number => SOURCES.indexOf(candidate.source);

/** Decides what a script's answer is, and checks it. What it put forward comes first, then its word that there is no route, then what it kept. */
export function judgeAnswer(hearing: Hearing): Judgment {
  const {
    roles,
    referees: [referee],
    corrections: { answer },
  } = hearing;
  const routes = roles.candidates.flatMap((candidate) =>
    candidate.listings.flatMap((listing) => layRoute(candidate, listing, referee, roles) ?? []),
  );
  const chosen = routes.filter(
    ({ candidate }) => answer !== undefined && answer !== null && candidate === roles.candidates[answer],
  );
  if (chosen.length > 0) return judgeRoutes(chosen, hearing);

  const hasGivenUp = roles.saysNone || roles.result === 'nothing';
  // Once a script has said that there is no route, what is left in its variables is not one.
  const given = routes.filter(
    ({ candidate: { standing, source }, arrives }) =>
      (standing === 'given' || (standing === 'likely' && arrives)) &&
      (!hasGivenUp ||
        (arrives &&
          (source === 'printed' || source === 'returned' || (!roles.saysNone && source === 'variable')))),
  );
  const faulty = given.filter((route) => route.fault && isMeantAsRoute(route));
  const [legal] = given.filter(({ fault }) => !fault);
  if (legal) {
    const same = given.filter(
      (route) =>
        rankOf(route) === rankOf(legal) &&
        (!route.fault || (route.candidate === legal.candidate && route.arrives)),
    );
    const judgment = judgeRoutes(same, hearing);
    const rival = faulty.find(
      (route) =>
        route.arrives &&
        rankOf(route) <= rankOf(legal) &&
        route.candidate !== legal.candidate &&
        !route.looksLikeSearch &&
        route.looksLikeRoute,
    );
    if (rival && answer === undefined)
      return ask(
        finding('whichRoute'),
        [legal, rival].map((route) => choiceOf(route, roles)),
        judgment,
      );
    const isContradicted =
      roles.saysNone &&
      legal.candidate.source !== 'printed' &&
      roles.result !== 'nothing' &&
      !roles.hasSearchedAgain;
    if (isContradicted && answer === null) return judgeNoRoute(hearing, true);
    return isContradicted
      ? askIfRoute(legal, finding('saysNoneButHas', legal.candidate.source, legal.candidate.name), hearing)
      : judgment;
  }

  const proven = faulty.find((route) => !doubtAbout(route, hearing));
  if (proven) return judgeRoutes([proven], hearing);
  if (faulty.length > 0 && answer === undefined)
    return askIfRoute(faulty[0], doubtAbout(faulty[0], hearing) as Finding, hearing);
  const kept = hasGivenUp ? undefined : routes.find(({ fault }) => !fault);
  return kept && fitsResult(kept, hearing) ? judgeRoutes([kept], hearing) : judgeNoRoute(hearing, hasGivenUp);
}

/** False for a list of cells that is no attempt at a route: the record of the search, a table of neighbors, the two ends. */
function isMeantAsRoute({ candidate, points, arrives, looksLikeRoute, looksLikeSearch }: Route): boolean {
  if (candidate.isNamedSearch && !candidate.isNamedRoute && (looksLikeSearch || !arrives)) return false;
  return (
    looksLikeSearch ||
    (looksLikeRoute && points.length > 2) ||
    (arrives && (points.length > 2 || candidate.isNamedRoute))
  );
}

/** The question to ask before a route's fault is held against the script, if there is one. */
function doubtAbout(route: Route, { roles, referees: [referee] }: Hearing): Finding | undefined {
  const {
    candidate: { source, name, isNamedRoute },
    points,
    twisted,
    fault,
  } = route;
  if (twisted && (twisted.twist === 'mirrored' || source !== 'printed'))
    return finding('isTwisted', source, name, twisted.twist);
  const { goals } = referee.course;
  const last = referee.cellAt(points[points.length - 1]);
  const next = goals.find(
    (goal) =>
      referee.allows(last, goal) &&
      roles.tried.has(goal) &&
      !roles.neverMet.has(keyOfPoint(pointOf(referee.maze, goal))),
  );
  if (fault?.findings[0].key === 'stopsShort' && next !== undefined)
    return finding('endsBeside', pointOf(referee.maze, next));
  const isProven = route.looksLikeSearch
    ? isNamedRoute && source !== 'marks'
    : route.looksLikeRoute &&
      source !== 'marks' &&
      (route.arrives || source !== 'variable' || !goals.some((goal) => roles.reached.has(goal)));
  return isProven ? undefined : finding('isRoute', source, name);
}

function askIfRoute(route: Route, question: Finding, hearing: Hearing): Judgment {
  const yes = choiceOf(route, hearing.roles);
  const isLenient = question.key === 'isTwisted' || question.key === 'endsBeside';
  const choices = isLenient
    ? [true, false].map((isMeant) => ({
        label: finding('yesOrNo', isMeant),
        correction: { ...yes.correction, isMeant },
      }))
    : [true, false].map((isIt) => ({
        label: finding('yesOrNo', isIt),
        correction: isIt ? yes.correction : { answer: null },
      }));
  return ask(question, choices, judgeRoutes([route], hearing));
}

const choiceOf = ({ candidate }: Route, { candidates }: Roles): Choice => ({
  label: finding('checkRoute', candidate.source, candidate.name),
  correction: { answer: candidates.indexOf(candidate) },
});

/** A script that returns a length is not credited with a route of another. It may count the cells or the moves. */
function fitsResult({ points }: Route, { roles: { result }, referees: [referee] }: Hearing): boolean {
  const cost = referee.costOf(points.map((point) => referee.cellAt(point)));
  return (
    typeof result !== 'number' ||
    result === 1 ||
    [0, 1].includes(result - (points.length - 1)) ||
    (referee.maze.costs !== undefined &&
      result >= cost &&
      result <= cost + referee.maze.costOf(referee.course.start))
  );
}

/** The first fault among the routes or, if there is none, the grade of the best. */
function judgeRoutes(routes: readonly Route[], { referees, corrections }: Hearing): Judgment {
  const [referee] = referees;
  const pointsOf = ({ points, twisted, fault }: Route): Route['points'] => {
    if (!corrections.isMeant || !fault) return points;
    const goal = referee.course.goals.filter((each) =>
      referee.allows(referee.cellAt(points[points.length - 1]), each),
    );
    return twisted?.points ?? [...points, ...goal.slice(0, 1).map((each) => pointOf(referee.maze, each))];
  };
  const judged = [...new Map(routes.map((route) => [route.points.map(keyOfPoint).join(' '), route])).values()]
    .sort((a, b) => a.points.length - b.points.length)
    .map((route) => {
      const points = pointsOf(route);
      const isShortestBy = (each: Referee): boolean =>
        !each.faultOf(points) && each.judge(points).grade === 'right';
      return { route, judgment: (referees.find(isShortestBy) ?? referee).judge(points) };
    });
  const { route, judgment } =
    judged.find((each) => each.judgment.grade === 'wrong') ??
    judged.find((each) => each.judgment.grade === 'right') ??
    judged[0];
  const [fewest, most] = [judged[0], judged[judged.length - 1]].map((each) => each.route.points.length - 1);
  const isWrong = judgment.grade === 'wrong';
  return {
    ...judgment,
    findings: [
      ...judgment.findings,
      ...(isWrong && route.twisted ? [finding('twist', route.twisted.twist)] : []),
      ...(judged.length > 1 && !isWrong ? [finding('manyRoutes', judged.length, fewest, most)] : []),
      finding('foundIn', route.candidate.source, route.candidate.name),
      ...(route.omitsGoal ? [finding('omitsGoal')] : []),
    ],
  };
}

function judgeNoRoute({ roles, referees }: Hearing, hasGivenUp: boolean): Judgment {
  const [referee] = referees;
  const {
    maze,
    course: { start, goals },
    fact,
  } = referee;
  const { reached, lookedAt, neverMet, saysNone, result, isWhole } = roles;
  const arrival = goals.find(
    (goal) =>
      reached.has(goal) &&
      (reached.has(start) || referee.course.ways(start).some((next) => reached.has(next))),
  );
  const arrives = arrival === undefined ? [] : [finding('arrives', pointOf(maze, arrival))];
  const unchecked: Judgment = { grade: 'unknown', findings: [finding('noAnswer'), ...arrives, fact] };
  if (reached.size === 0 || result === 'success' || (!isWhole && !saysNone)) return unchecked;

  // The last referee allows the fewest moves. A script may rightly find no way where only a cut corner gives one.
  if (referees[referees.length - 1].best.length === 0) {
    const hasListed =
      !hasGivenUp &&
      roles.candidates.some(({ source, isNamedRoute }) => source === 'returned' && isNamedRoute);
    return arrival === undefined && !hasListed
      ? { grade: 'right', findings: [finding('rightlyNone')] }
      : unchecked;
  }
  const missed: Judgment = {
    grade: 'wrong',
    findings: [finding('missed', referee.bestMoves), ...arrives],
    missed: referee.best,
  };
  if (arrival !== undefined) return saysNone && !roles.hasSearchedAgain ? missed : unchecked;
  if (hasGivenUp || goals.every((goal) => neverMet.has(keyOfPoint(pointOf(maze, goal))))) return missed;
  const isNear = (cell: number): boolean => reached.has(cell) || lookedAt.has(cell);
  return goals.some((goal) => isNear(goal) || referee.course.ways(goal).some(isNear))
    ? unchecked
    : {
        grade: 'wrong',
        findings: [finding('neverArrives', pointOf(maze, goals[0]), referee.bestMoves)],
        missed: referee.best,
      };
}
