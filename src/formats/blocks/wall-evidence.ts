import { connectedShare } from '../../maze/areas.ts';
import { distancesFrom, UNREACHED } from '../../maze/distances.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { FLOOR, type Maze } from '../../maze/maze.ts';
import { borderOf, gapsOf, type Marks } from '../common/place-ends.ts';
import { BLANK } from '../text/rows.ts';

/** Some symbols are wall, or floor, in every file. */
export const isAlwaysWall = (symbol: string): boolean =>
  /^(?:[#%🧱墙|\u2500-\u257F]|wall|obstacle|blocked)$/iu.test(symbol);
export const isAlwaysFloor = (symbol: string): boolean =>
  symbol === BLANK || /^(?:[.·]|path|passage|floor|open|free|empty)$/i.test(symbol);

/** Some other symbols are wall more often than not. */
export const isUsuallyWall = (symbol: string): boolean => /^(?:[1xw*@█▓■⬛+]|true|-1)$/iu.test(symbol);

/** A way to read a grid. There are two, each with the other's floor as its wall. */
export interface Candidate {
  readonly maze: Maze;
  /** True if this reading's wall is a symbol that usually is wall. */
  readonly isUsual: boolean;
  /** True if this reading may lack a route from corner to corner. The negative of an array that we wrote may not. */
  readonly mayLackRoute?: boolean;
}

const CUSTOM = 2;
/** A reading that goes against custom, or has none to go by, must lead by this much. */
const CLEAR_LEAD = 1;

/** The index of the likelier of two readings; undefined if the evidence is divided. */
export function likelierReading(candidates: readonly Candidate[], marks: Marks): number | undefined {
  const [first, second] = candidates.map((each) => CUSTOM * Number(each.isUsual) + pointsFor(each, marks));
  const leader = Number(second > first);
  const isCustomary = candidates[leader].isUsual && !candidates[1 - leader].isUsual;
  return isCustomary || Math.abs(first - second) >= CLEAR_LEAD ? leader : undefined;
}

/** The points were tuned on seeded grids: framed and frameless, generated and scattered, with and without a route. */
function pointsFor({ maze, mayLackRoute = true }: Candidate, { start, goals }: Marks): number {
  const border = borderOf(maze);
  const share = connectedShare(maze);
  const cohesion = 7 * share;
  const isFramed = hasFrame(maze);
  const gaps = isFramed ? gapsOf(maze) : [];
  // The more a frame holds, the less likely it is the open rim of a grid without one. Such a rim has many gaps.
  const roominess = Math.log2((maze.cellCount - border.length) / 11);
  const framing = isFramed ? Math.max(4, gaps.length <= 2 ? 5.5 * roominess : 0) : 0;
  if (start !== undefined && goals.length > 0)
    return cohesion + 0.8 * framing + 2 * Number(gaps.length === 2) + 4 * Number(joins(maze, start, goals));
  if (gaps.length === 2) {
    if (joins(maze, gaps[0], [gaps[1]])) return cohesion + framing + 7;
    // Such a grid is also the negative of a frameless maze that has a route. Unless it is large, custom
    // decides.
    return Math.min(cohesion + framing + 4, 15.5 + 3 * Math.max(0, roominess - 2.2));
  }
  if (isFramed) return cohesion + framing + 2.5 + Number(gaps.length === 0 && share === 1 && hasPosts(maze));
  const last = maze.cellCount - 1;
  // A closed frame joins the corners of its own negative.
  const areJoined = joins(maze, 0, [last]) && border.some((cell) => !maze.isFloor(cell));
  return cohesion + (areJoined ? 10 : 4 * Number(mayLackRoute && maze.isFloor(0) && maze.isFloor(last)));
}

/** Generators leave a wall wherever both coordinates are even. */
const hasPosts = ({ width, height, ground }: Maze): boolean =>
  width % 2 === 1 &&
  height % 2 === 1 &&
  ground.every(
    (kind, cell) => kind !== FLOOR || (cell % width) % 2 === 1 || Math.floor(cell / width) % 2 === 1,
  );

export function joins(maze: Maze, start: Cell, goals: readonly Cell[]): boolean {
  const { moves } = distancesFrom(maze, start);
  return maze.isFloor(start) && goals.some((goal) => moves[goal] !== UNREACHED);
}

/** A wall all round, with floor right behind it. Open ground with a few obstacles is no frame. */
export function hasFrame(maze: Maze): boolean {
  const floorShare = (inset: number): number => {
    const ring = borderOf(maze, inset);
    return ring.filter((cell) => maze.isFloor(cell)).length / ring.length;
  };
  const gapsAllowed = Math.max(0.15, 2.5 / borderOf(maze).length);
  const hasInside = Math.min(maze.width, maze.height) >= 3 && maze.cellCount > 9;
  return hasInside && floorShare(0) <= gapsAllowed && floorShare(1) >= 0.4;
}
