import { census, connectedShare, hasWideFloor } from '../../maze/areas.ts';
import type { Maze } from '../../maze/maze.ts';
import { borderOf } from '../common/place-ends.ts';

export interface Leeway {
  readonly mayLackFrame: boolean;
  /** True if the maze may have open spaces, as caves do. Only the likeliest reading of a picture may. */
  readonly mayHaveRooms: boolean;
}

/** Tells a maze from a table, a chessboard, a QR code or a drawing: it has passages, and they hang together. */
export function isMazeLike(maze: Maze, { mayLackFrame, mayHaveRooms }: Leeway): boolean {
  const { width, height, cellCount, kind } = maze;
  const border = borderOf(maze);
  const gaps = kind === 'walls' ? maze.openings.length : border.filter((cell) => maze.isFloor(cell)).length;
  const isFramed = gaps <= Math.max(2, 0.15 * border.length);
  if (!isFramed && !(mayLackFrame && kind === 'blocks' && cellCount >= 25)) return false;

  const { floor, rooms, masses } = census(maze);
  // Thin passages through thick masses are some drawing's lines, seen in negative.
  const isRoomy = hasWideFloor(maze);
  if (masses > (cellCount - floor) / 2 && !isRoomy) return false;
  if (isRoomy && (!mayHaveRooms || (kind === 'blocks' && gaps === 0))) return false;
  if (!isFramed) return !isRoomy && connectedShare(maze) > 0.9;
  // A maze without a route is in two pieces; so is a misreading, which must look better than that.
  const mayBeSplit = mayHaveRooms && gaps <= 2;
  const isEmpty =
    kind === 'walls' ? rooms === (width - 1) * (height - 1) : floor - gaps === (width - 2) * (height - 2);
  return !isEmpty && floor >= 4 && connectedShare(maze) > (mayBeSplit ? 0.3 : 0.75);
}
