import type { Corrections } from '../cells/corrections.ts';
import { type Candidate, SOURCES } from '../roles/answers.ts';
import { keyOfPoint } from '../roles/listings.ts';
import type { Roles } from '../roles/roles.ts';
import { type Choice, type Finding, finding, type Judgment } from './findings.ts';
import { hasGivenUp, hasReturnedRoute, judgeNoRoute } from './no-route.ts';
import { ask } from './questions.ts';
import type { Referee } from './referee.ts';
import { layRoute, type Route } from './routes.ts';

/** What a script has done, and the referees for one reading of its task. */
export interface AnswerContext {
  readonly roles: Roles;
  readonly referees: readonly Referee[];
  readonly corrections: Corrections;
  /** Another of the script's searches on this maze may rightly find no route. */
  readonly mayHaveNone: boolean;
}

const rankOf = ({ candidate }: Route): number => SOURCES.indexOf(candidate.source);

/** Decides what a script's answer is, and checks it. What it put forward comes first, then its word that there is no route, then what it kept. */
export function judgeAnswer(context: AnswerContext): Judgment {
  const {
    roles,
    referees: [referee],
    corrections: { answer },
  } = context;
  const routes = roles.candidates.flatMap((candidate) =>
    candidate.listings.flatMap((listing) => layRoute(candidate, listing, referee, roles) ?? []),
  );
  const chosen = routes.filter(
    ({ candidate }) => answer !== undefined && answer !== null && candidate === roles.candidates[answer],
  );
  if (chosen.length > 0) return judgeRoutes(chosen, context);

  const given = routes.filter((route) => isGiven(route, roles));
  const faulty = given.filter((route) => route.fault && isMeantAsRoute(route));
  if (given.some(({ fault }) => !fault)) return judgeLegal(given, faulty, context);
  const proven = faulty.find((route) => !doubtAbout(route, context));
  if (proven) return judgeRoutes([proven], context);
  const doubt = faulty.length > 0 && answer === undefined && doubtAbout(faulty[0], context);
  if (doubt) return askIfRoute(faulty[0], doubt, context);
  const kept =
    hasGivenUp(roles) || hasReturnedRoute(roles)
      ? undefined
      : routes.find((route) => !route.fault && !isMereVisits(route, context));
  const { result } = roles;
  if (!kept) return judgeLength(context) ?? judgeNoRoute(roles, context.referees);
  return typeof result === 'number' && !hasLength(kept, result, referee)
    ? { grade: 'unknown', findings: [finding('otherLength', result, kept.points.length - 1), referee.fact] }
    : judgeRoutes([kept], context);
}

/** A length is an answer too. A number that is not the least may count something else, and so is not held against the script. */
function judgeLength({
  roles: { result, reached, saysNone },
  referees,
}: AnswerContext): Judgment | undefined {
  if (
    typeof result !== 'number' ||
    result < 2 ||
    saysNone ||
    reached.size < 2 ||
    referees[0].best.length === 0
  )
    return undefined;
  const isLeast = referees.some((referee) =>
    hasLength({ points: referee.best.map((cell) => referee.maze.grid.coordinates(cell)) }, result, referee),
  );
  return isLeast
    ? { grade: 'right', findings: [finding('rightLength', result), referees[0].fact] }
    : { grade: 'unknown', findings: [finding('unmatchedLength', result), referees[0].fact] };
}

/** Once a script has said that there is no route, what is left in its variables is not one. */
function isGiven({ candidate: { standing, source }, arrives, twisted }: Route, roles: Roles): boolean {
  if (standing === 'kept' || (standing === 'likely' && !arrives && !twisted)) return false;
  return (
    !hasGivenUp(roles) ||
    (arrives && (source === 'printed' || source === 'returned' || (source === 'variable' && !roles.saysNone)))
  );
}

/** Judges a script that gives a legal route, perhaps beside other routes or the word that there is none. */
function judgeLegal(given: readonly Route[], faulty: readonly Route[], context: AnswerContext): Judgment {
  const {
    roles,
    referees,
    mayHaveNone,
    corrections: { answer },
  } = context;
  const [legal] = given.filter(({ fault }) => !fault);
  const { source, name } = legal.candidate;
  const isOfTheSame = (route: Route): boolean =>
    route.fault ? route.candidate === legal.candidate && route.arrives : rankOf(route) === rankOf(legal);
  const same = given.filter(isOfTheSame);
  const best = same.filter(({ candidate }) => candidate.isNamedBest);
  const judgment = judgeRoutes(best.length > 0 ? best : same, context);
  const rival = faulty.find(
    (route) =>
      (route.arrives || route.twisted) &&
      route.looksLikeRoute &&
      !route.looksLikeSearch &&
      rankOf(route) <= rankOf(legal) &&
      route.candidate !== legal.candidate,
  );
  if (rival && answer === undefined)
    return ask(
      finding('whichRoute'),
      [legal, rival].map((route) => choiceOf(route, roles)),
      judgment,
    );
  const isDenied = roles.hasSearchedAgain
    ? roles.result === 'nothing' && !mayHaveNone
    : roles.saysNone && source !== 'printed' && roles.result !== 'nothing';
  if (!isDenied) return judgment;
  return answer === null
    ? judgeNoRoute(roles, referees, true)
    : askIfRoute(legal, finding('saysNoneButHas', source, name), context);
}

/** The cells that a spreading search has visited may happen to lie in a line. That is its route only if there is no shorter. */
function isMereVisits({ points }: Route, { roles, referees: [referee] }: AnswerContext): boolean {
  return (
    !roles.rules.isDepthFirst &&
    roles.stoodOn.size > 1 &&
    points.length >= roles.reached.size &&
    referee.judge(points).grade !== 'right'
  );
}

const isCalledItsRoute = ({ source, isNamedRoute }: Candidate): boolean =>
  isNamedRoute && (source === 'returned' || source === 'printed');

/**
 * Rules out a list of cells that is no attempt at a route: the record of the search, a table of neighbors,
 * the two ends.
 */
function isMeantAsRoute({ candidate, points, arrives, looksLikeRoute, looksLikeSearch }: Route): boolean {
  if (candidate.isNamedSearch && !candidate.isNamedRoute && (looksLikeSearch || !arrives)) return false;
  return (
    looksLikeSearch ||
    isCalledItsRoute(candidate) ||
    (looksLikeRoute && points.length > 2) ||
    (arrives && (points.length > 2 || candidate.isNamedRoute))
  );
}

/** The question to ask before a route's fault is held against the script, if there is one. */
function doubtAbout(route: Route, { roles, referees: [referee] }: AnswerContext): Finding | undefined {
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
      !roles.neverMet.has(keyOfPoint(referee.maze.grid.coordinates(goal))),
  );
  if (fault?.findings[0].key === 'stopsShort' && next !== undefined)
    return finding('endsBeside', referee.maze.grid.coordinates(next));
  const isProven = route.looksLikeSearch
    ? isNamedRoute
    : (route.looksLikeRoute || (points.length <= 2 && isCalledItsRoute(route.candidate))) &&
      source !== 'marks' &&
      (route.arrives || source !== 'variable' || !goals.some((goal) => roles.reached.has(goal)));
  return isProven ? undefined : finding('isRoute', source, name);
}

function askIfRoute(route: Route, question: Finding, context: AnswerContext): Judgment {
  const yes = choiceOf(route, context.roles);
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
  return ask(question, choices, judgeRoutes([route], context));
}

const choiceOf = ({ candidate }: Route, { candidates }: Roles): Choice => ({
  label: finding('checkRoute', candidate.source, candidate.name),
  correction: { answer: candidates.indexOf(candidate) },
});

/** A script may count a route's cells or its moves, with or without their costs. A 1 may only mean that it has found one. */
function hasLength({ points }: Pick<Route, 'points'>, length: number, referee: Referee): boolean {
  const cost = referee.costOf(points.map((point) => referee.cellAt(point)));
  return [
    1,
    points.length - 1,
    points.length,
    cost,
    cost + referee.maze.costOf(referee.course.start),
  ].includes(length);
}

/** The first fault among the routes or, if there is none, the grade of the best. */
function judgeRoutes(routes: readonly Route[], { referees, corrections }: AnswerContext): Judgment {
  const [referee] = referees;
  const pointsOf = ({ points, twisted, fault }: Route): Route['points'] => {
    if (!corrections.isMeant || !fault) return points;
    const goal = referee.course.goals.filter((each) =>
      referee.allows(referee.cellAt(points[points.length - 1]), each),
    );
    return (
      twisted?.points ?? [...points, ...goal.slice(0, 1).map((each) => referee.maze.grid.coordinates(each))]
    );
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
    arrives: route.arrives,
    findings: [
      ...judgment.findings,
      ...(isWrong && route.twisted ? [finding('twist', route.twisted.twist)] : []),
      ...(judged.length > 1 && !isWrong ? [finding('manyRoutes', judged.length, fewest, most)] : []),
      finding('foundIn', route.candidate.source, route.candidate.name),
      ...(route.omitsGoal ? [finding('omitsGoal')] : []),
    ],
  };
}
