import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Reading } from '../cells/find-mazes.ts';
import type { Picture } from '../drawing/picture.ts';
import type { Answers, Candidate } from './answers.ts';
import type { Ends } from './ends.ts';
import { type Finding, finding, type Judgment } from './findings.ts';
import { pointOf, Referee } from './routes.ts';

/** With fewer of its moves going to a cell beside, a list is not meant as a route. */
const LEAST_SHARE_OF_MOVES = 0.7;

const isAt = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
const isBeside = (a: Point, b: Point): boolean => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1;

/** Finds a script's answer and checks it. It also puts the start and the goals on the reading's maze. */
export function judgeScript(
  reading: Reading,
  picture: Picture,
  ends: Ends,
  answers: Answers,
  isOnlyMaze: boolean,
): Judgment {
  const { maze } = reading;
  const { reached } = picture.drawing;
  const { start, goals, corner } = ends;
  if (start === NONE || !maze.isFloor(start)) return { grade: 'unknown', findings: [finding('noAnswer')] };
  const isGuess = goals.length === 0;
  const refereeFor = (cells: readonly Cell[]): Referee =>
    new Referee(Object.assign(maze, { start, goals: cells }), maze.diagonal);
  const referee = refereeFor(isGuess ? [corner] : goals);

  const judged = answers.candidates(pointOf(maze, start), isOnlyMaze).flatMap((candidate) => {
    const routes = candidate.routes
      .map((route) => completed(route, referee, isGuess && !candidate.isClaimed))
      .filter((route) => route !== undefined);
    return routes.length === 0 ? [] : [{ candidate, routes }];
  });
  const arrives = (route: readonly Point[]): boolean =>
    maze.goals.some((goal) => isAt(pointOf(maze, goal), route[route.length - 1]));
  const isLegal = (route: readonly Point[]): boolean => referee.judge(route, () => 0).grade !== 'wrong';
  // Marks that are told apart from those of dead ends, and that lead to where the search stopped.
  const isTrailOfMarks = ({ source, name, routes: [route] }: Candidate): boolean =>
    source === 'marks' &&
    name.includes(' = ') &&
    isAt(route[route.length - 1], pointOf(maze, [...reached.keys()].pop() ?? start)) &&
    referee.judge(route, () => 0).findings[0].key === 'stopsShort';
  const chosen =
    judged.find(({ candidate, routes }) => candidate.isClaimed && routes.some(arrives)) ??
    judged.find(
      ({ candidate, routes }) =>
        candidate.isClaimed && routes[0].length > 3 && (isGuess || candidate.source === 'returned'),
    ) ??
    judged.find(({ routes }) => routes.every(isLegal)) ??
    judged.find(({ candidate }) => isGuess && isTrailOfMarks(candidate));

  const last = chosen?.routes[0].at(-1);
  const end = last ? maze.grid.cellAt(last.x, last.y) : NONE;
  const final = isGuess && end !== NONE && maze.isFloor(end) ? refereeFor([end]) : referee;
  const assumed = [
    finding('ends', pointOf(maze, start), pointOf(maze, maze.goals[0]), isGuess),
    ...(maze.diagonal ? [finding('diagonal')] : []),
  ];
  const judgment = chosen
    ? judgeAll(chosen, final, (cell) => reached.get(cell))
    : withoutAnswer(referee, picture, isGuess);
  const { wrap } = reading;
  const wrapped = wrap && finding('wraps', wrap.at, pointOf(maze, picture.drawing.cellAt(wrap.at)));
  // Its route may be legal by luck, but the search was not.
  const fault = wrapped && {
    grade: 'wrong' as const,
    step: wrap.step,
    findings: [wrapped, ...judgment.findings],
  };
  const result = { ...judgment, ...fault };
  return { ...result, findings: [...result.findings, ...assumed] };
}

/** From the start onward, with an end that scripts often leave out put back. Undefined if it is not meant as a route. */
function completed(given: readonly Point[], referee: Referee, mustArrive: boolean): Point[] | undefined {
  const { maze } = referee;
  if (given.length < 2) return undefined;
  const start = pointOf(maze, maze.start);
  const leadsTo = (from: Cell, to: Point): boolean =>
    referee.ways(from).includes(maze.grid.cellAt(to.x, to.y));
  const [first, last] = [given[0], given[given.length - 1]];
  const isBackward =
    !isAt(first, start) && (isAt(last, start) || (!leadsTo(maze.start, first) && leadsTo(maze.start, last)));
  const route = isBackward ? given.toReversed() : [...given];
  if (!isAt(route[0], start) && leadsTo(maze.start, route[0])) route.unshift(start);
  const end = route[route.length - 1];
  const goal = maze.goals.some((each) => isAt(pointOf(maze, each), end))
    ? undefined
    : maze.goals.find((each) => leadsTo(each, end));
  if (goal !== undefined && !mustArrive) route.push(pointOf(maze, goal));
  const moves = route.filter((point, i) => i > 0 && isBeside(route[i - 1], point)).length;
  return isAt(route[0], start) && moves >= LEAST_SHARE_OF_MOVES * (route.length - 1) ? route : undefined;
}

function judgeAll(
  { candidate, routes }: { candidate: Candidate; routes: readonly (readonly Point[])[] },
  referee: Referee,
  stepOf: (cell: Cell) => number | undefined,
): Judgment {
  const sorted = routes.toSorted((a, b) => a.length - b.length);
  const judgments = sorted.map((route) => referee.judge(route, stepOf));
  const fault = judgments.find(({ grade }) => grade === 'wrong');
  const chosen = fault ?? judgments[0];
  const many: Finding[] =
    routes.length > 1 && !fault
      ? [finding('manyRoutes', routes.length, sorted[0].length - 1, sorted[sorted.length - 1].length - 1)]
      : [];
  return {
    ...chosen,
    findings: [...chosen.findings, ...many, finding('foundIn', candidate.source, candidate.name)],
  };
}

function withoutAnswer(referee: Referee, { drawing, lookedAt }: Picture, isGuess: boolean): Judgment {
  const { maze, best, bestMoves } = referee;
  const goal = pointOf(maze, maze.goals[0]);
  const hasSearched = drawing.reached.size > 0;
  if (best.length === 0)
    return isGuess || !hasSearched
      ? { grade: 'unknown', findings: [finding('noAnswer'), finding('noRouteExists')] }
      : { grade: 'right', findings: [finding('rightlyNone')] };
  const isNear = (cell: Cell): boolean => drawing.reached.has(cell) || lookedAt.has(cell);
  if (hasSearched && !maze.goals.some((each) => isNear(each) || referee.ways(each).some(isNear))) {
    const fault = finding('neverArrives', goal, bestMoves);
    return isGuess
      ? { grade: 'unknown', findings: [finding('noAnswer'), fault] }
      : { grade: 'wrong', findings: [fault] };
  }
  const arrival = maze.goals.some((each) => drawing.reached.has(each)) ? [finding('arrives', goal)] : [];
  return { grade: 'unknown', findings: [finding('noAnswer'), ...arrival, finding('routeExists', bestMoves)] };
}
