import { connectedShare } from '../../maze/areas.ts';
import { distancesFrom, UNREACHED } from '../../maze/distances.ts';
import type { Maze } from '../../maze/maze.ts';
import { borderOf, type Marks } from '../place-ends.ts';
import { BLANK } from './rows.ts';

/** These keep their meaning in every file. */
export const isAlwaysWall = (symbol: string): boolean => /^(?:[#%🧱墙|\u2500-\u257F]|wall)$/iu.test(symbol);
export const isAlwaysFloor = (symbol: string): boolean =>
  symbol === BLANK || /^(?:[.·]|path|floor|open|free|empty)$/i.test(symbol);

/** These are wall more often than not. */
const isUsuallyWall = (symbol: string): boolean => /^(?:[1xw*@█▓■⬛+]|true|-1)$/iu.test(symbol);

/** A lead of this much settles which symbol is wall. */
const CLEAR_LEAD = 1.5;

/**
 * Which of two readings of a grid is the maze, each with the other's floor as its wall; undefined if the
 * evidence is divided.
 */
export function likelierWall(
  symbols: readonly string[],
  readings: readonly Maze[],
  marks: Marks,
): string | undefined {
  const shares = readings.map(connectedShare);
  const isMarked = marks.start !== undefined;
  const joins = readings.map((maze, i) => joinsEnds(maze, marks, isUsuallyWall(symbols[i])));
  const evidence = readings.map((maze, i) => [
    // A closed frame around nothing marked may as well be open ground around some obstacles.
    hasFrame(maze) && shares[i] > 0.6
      ? isMarked || borderOf(maze).some((cell) => maze.isFloor(cell))
        ? 3
        : 1
      : 0,
    hasPostsAndCells(maze) ? 4 : 0,
    joins[i] ? 2.5 : 0,
    shares[i] > shares[1 - i] + 0.2 && !(isMarked && joins[1 - i]) ? 1.5 : 0,
    isUsuallyWall(symbols[i]) ? 1 : 0,
  ]);
  // What speaks for both speaks for neither.
  const [first, second] = evidence.map((own, i) =>
    own.reduce((sum, points, kind) => sum + Math.max(0, points - evidence[1 - i][kind]), 0),
  );
  const isClear = Math.abs(first - second) >= CLEAR_LEAD || (first === 0) !== (second === 0);
  return isClear ? symbols[first > second ? 0 : 1] : undefined;
}

/** As generators make them: wall wherever row and column are both even, and floor where both are odd. */
function hasPostsAndCells(maze: Maze): boolean {
  const { width, height } = maze;
  if (width % 2 === 0 || height % 2 === 0 || maze.cellCount < 35) return false;
  let misfits = 0;
  for (let y = 0; y < height; y++)
    for (let x = y % 2; x < width; x += 2) misfits += Number(maze.isFloor(y * width + x) !== (y % 2 === 1));
  return misfits <= maze.cellCount / 50;
}

/** A wall all round, with floor right behind it. Open ground with a few obstacles is no frame. */
function hasFrame(maze: Maze): boolean {
  const floorShare = (inset: number): number => {
    const ring = borderOf(maze, inset);
    return ring.filter((cell) => maze.isFloor(cell)).length / ring.length;
  };
  const gapsAllowed = Math.max(0.15, 2.5 / borderOf(maze).length);
  const hasInside = Math.min(maze.width, maze.height) >= 3 && maze.cellCount > 9;
  return hasInside && floorShare(0) <= gapsAllowed && floorShare(1) >= 0.4;
}

/** The marked ends; without marks, the corners, unless they are joined only by what may well be a frame. */
function joinsEnds(maze: Maze, { start, goals }: Marks, isUsual: boolean): boolean {
  const isMarked = start !== undefined && goals.length > 0;
  const [from, to] = isMarked ? [start, goals] : [0, [maze.cellCount - 1]];
  const border = borderOf(maze);
  const isMixed = border.filter((cell) => !maze.isFloor(cell)).length > 0.15 * border.length;
  if (!maze.isFloor(from) || !(isMarked || isMixed || isUsual)) return false;
  const { moves } = distancesFrom(maze, from);
  return to.some((goal) => moves[goal] !== UNREACHED);
}
