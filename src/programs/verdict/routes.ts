import { type Cell, distanceBetween, type Point } from '../../maze/grids/grid.ts';
import type { Candidate } from '../roles/answers.ts';
import { isAt, keyOfPoint, type Listing } from '../roles/listings.ts';
import type { Roles } from '../roles/roles.ts';
import type { Judgment, Twist } from './findings.ts';
import type { Referee } from './referee.ts';

/** With fewer of its moves going to a cell beside, a list does not look like a route. */
const LEAST_SHARE_OF_MOVES = 0.7;
/** A list with this share of the cells that the search went through may be the record of that search. */
const LEAST_SHARE_OF_SEARCH = 0.9;

/** A candidate's listing, laid on the maze from the start onward. */
export interface Route {
  readonly candidate: Candidate;
  readonly points: readonly Point[];
  /** The route's first fault; undefined for a legal route from the start to a goal. */
  readonly fault: Judgment | undefined;
  /** The listing leaves out the goal, which the script was seen to reach. */
  readonly omitsGoal: boolean;
  /** The route begins at the start and ends at a goal, whatever lies between. */
  readonly arrives: boolean;
  readonly looksLikeRoute: boolean;
  /** The route jumps about, and has nearly every cell that the search went through. */
  readonly looksLikeSearch: boolean;
  /** The legal route that the listing gives if it is read backwards or mirrored. */
  readonly twisted?: { readonly twist: Twist; readonly points: readonly Point[] };
}

const transposed = ({ x, y }: Point): Point => ({ x: y, y: x });

/** Lays a listing on the maze. Returns undefined if the listing has nothing to do with the start or a goal. */
export function layRoute(
  candidate: Candidate,
  { of, points }: Listing,
  referee: Referee,
  roles: Roles,
): Route | undefined {
  const { maze, course } = referee;
  const [start, goals] = [
    maze.grid.coordinates(course.start),
    course.goals.map((goal) => maze.grid.coordinates(goal)),
  ];
  const lay = (cells: readonly Point[]): OrientedCells | undefined =>
    oriented(cells, candidate, referee, roles);
  // Another spelling is believed only if the script went that way.
  const isWalked = (laid: OrientedCells | undefined): laid is OrientedCells =>
    laid !== undefined &&
    !referee.faultOf(laid.points) &&
    laid.points.slice(1, -1).every((point) => roles.reached.has(referee.cellAt(point)));
  const walked = (moves: readonly Point[], from = start): OrientedCells => ({
    points: walk(from, moves),
    omitsGoal: false,
  });
  const plain = of === 'cells' ? lay(points) : walked(points);
  const others = (): (OrientedCells | undefined)[] =>
    of === 'cells'
      ? [
          points.map(transposed),
          ...(candidate.source === 'printed' ? [points.map(({ x, y }) => ({ x: x - 1, y: y - 1 }))] : []),
        ].map(lay)
      : goals.map((goal) => ({ points: walk(goal, points).reverse(), omitsGoal: false }));
  const laid = (plain && !referee.faultOf(plain.points) ? plain : others().find(isWalked)) ?? plain;
  if (!laid) return undefined;

  const fault = referee.faultOf(laid.points);
  if (fault && isTable({ of, points })) return undefined;
  const twists: [Twist, readonly Point[]][] =
    of === 'moves' && fault
      ? [
          ['backwards', points.toReversed()],
          ['mirrored', points.map(({ x, y }) => ({ x, y: -y }))],
          ['mirrored', points.map(({ x, y }) => ({ x: -x, y }))],
          ['mirrored', points.map(transposed)],
        ]
      : [];
  const [twisted] = twists.flatMap(([twist, moves]) =>
    isWalked(walked(moves)) ? [{ twist, points: walk(start, moves) }] : [],
  );
  const cells = new Set(laid.points.map((point) => referee.cellAt(point)));
  const searched = roles.stoodOn.size > 1 ? roles.stoodOn : roles.reached;
  const moves = laid.points.filter(
    (point, i) => i > 0 && distanceBetween(laid.points[i - 1], point) < 2,
  ).length;
  return {
    ...{ ...laid, candidate, fault, twisted },
    arrives:
      isAt(laid.points[0], start) && goals.some((goal) => isAt(goal, laid.points[laid.points.length - 1])),
    looksLikeRoute: moves > 0 && moves >= LEAST_SHARE_OF_MOVES * (laid.points.length - 1),
    looksLikeSearch:
      fault?.findings[0].key === 'jumps' &&
      [...searched].filter((cell) => cells.has(cell)).length >= LEAST_SHARE_OF_SEARCH * searched.size,
  };
}

/** A table of directions has each of them once, and the neighbors of one cell are all of one color on a chessboard. */
function isTable({ of, points }: Listing): boolean {
  const isEachOnce = new Set(points.map(keyOfPoint)).size === points.length;
  const areOffsets =
    points.every(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= 1) &&
    (of === 'moves' || points.some(({ x, y }) => x < 0 || y < 0));
  const areNeighbors =
    of === 'cells' &&
    points.length > 1 &&
    points.length <= 4 &&
    points.every(
      (point) =>
        distanceBetween(point, points[0]) <= 2 && (point.x + point.y - points[0].x - points[0].y) % 2 === 0,
    );
  return isEachOnce && (areOffsets || areNeighbors);
}

type OrientedCells = Pick<Route, 'points' | 'omitsGoal'>;

function walk(from: Point, moves: readonly Point[]): Point[] {
  const points = [from];
  for (const { x, y } of moves)
    points.push({ x: points[points.length - 1].x + x, y: points[points.length - 1].y + y });
  return points;
}

/** Turns cells to run from the start. An end that they leave out is put back only if the script was seen to reach it. */
function oriented(
  given: readonly Point[],
  { source, standing }: Candidate,
  referee: Referee,
  roles: Roles,
): OrientedCells | undefined {
  const { maze, course } = referee;
  // A walker may note its cell again when it only turns.
  const points = given.filter((point, i) => i === 0 || !isAt(given[i - 1], point));
  const nearness = (ends: readonly Cell[], point: Point): number => {
    const cell = referee.cellAt(point);
    return ends.includes(cell) ? 2 : ends.some((end) => referee.allows(end, cell)) ? 1 : 0;
  };
  const [first, last] = [points[0], points[points.length - 1]];
  const [forward, backward] = [
    [first, last],
    [last, first],
  ].map(([a, b]) => 1.1 * nearness([course.start], a) + nearness(course.goals, b));
  if (forward + backward === 0) return undefined;
  if (backward > forward) points.reverse();
  const holds = (cell: Cell): boolean => points.some((point) => referee.cellAt(point) === cell);
  if (nearness([course.start], points[0]) === 1 && !holds(course.start))
    points.unshift(maze.grid.coordinates(course.start));

  // Marks and calls often spare the goal, which the script has only seen from next door.
  const isSeen = (goal: Cell): boolean =>
    roles.reached.has(goal) ||
    (standing !== 'given' &&
      ['marks', 'calls'].includes(source) &&
      roles.lookedAt.has(goal) &&
      !roles.neverMet.has(keyOfPoint(maze.grid.coordinates(goal))));
  const end = referee.cellAt(points[points.length - 1]);
  // A list that has only its start twice is one cell behind all the way.
  const lags = given.length === points.length + 1 && given.length > 1 && isAt(given[0], given[1]);
  const goal =
    lags || course.goals.some(holds)
      ? undefined
      : course.goals.find((each) => referee.allows(end, each) && isSeen(each));
  if (goal !== undefined) points.push(maze.grid.coordinates(goal));
  return { points, omitsGoal: goal !== undefined };
}
