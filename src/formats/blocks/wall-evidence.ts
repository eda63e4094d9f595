import { connectedShare } from '../../maze/areas.ts';
import { distancesFrom, UNREACHED } from '../../maze/distances.ts';
import type { Maze } from '../../maze/maze.ts';
import { borderOf, type Marks } from '../place-ends.ts';
import { BLANK } from './rows.ts';

/** These keep their meaning in every file. */
export const isAlwaysWall = (symbol: string): boolean => /^(?:[#%🧱▓墙|\u2500-\u257F]|wall)$/iu.test(symbol);
export const isAlwaysFloor = (symbol: string): boolean =>
  symbol === BLANK || /^(?:[.·]|path|floor|open|free|empty)$/i.test(symbol);

/** These are wall more often than not. */
const isUsuallyWall = (symbol: string): boolean => /^(?:[1xw*@█■⬛▒+]|true|-1)$/iu.test(symbol);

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
  const [first, second] = readings.map(
    (maze, i) =>
      3 * Number(hasFrame(maze)) +
      2.5 * Number(joinsEnds(maze, marks)) +
      1.5 * Number(shares[i] > shares[1 - i] + 0.2) +
      Number(isUsuallyWall(symbols[i]) && !isUsuallyWall(symbols[1 - i])),
  );
  const isClear = Math.abs(first - second) >= CLEAR_LEAD || (first === 0) !== (second === 0);
  return isClear ? symbols[first > second ? 0 : 1] : undefined;
}

/** A wall all round, with floor right behind it. Open ground with a few obstacles is no frame. */
export function hasFrame(maze: Maze): boolean {
  const floorShare = (inset: number): number => {
    const ring = borderOf(maze, inset);
    return ring.filter((cell) => maze.isFloor(cell)).length / ring.length;
  };
  const gapsAllowed = Math.max(0.15, 2.5 / borderOf(maze).length);
  return Math.min(maze.width, maze.height) >= 3 && floorShare(0) <= gapsAllowed && floorShare(1) >= 0.4;
}

/** The marked ends; without marks, the corners of a grid that has both symbols on its border. */
function joinsEnds(maze: Maze, { start, goals }: Marks): boolean {
  const isMarked = start !== undefined && goals.length > 0;
  const [from, to] = isMarked ? [start, goals] : [0, [maze.cellCount - 1]];
  const border = borderOf(maze);
  const isMixed = border.filter((cell) => !maze.isFloor(cell)).length > 0.15 * border.length;
  if (!maze.isFloor(from) || !(isMarked || isMixed)) return false;
  const { moves } = distancesFrom(maze, from);
  return to.some((goal) => moves[goal] !== UNREACHED);
}
