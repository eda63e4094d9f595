import { refuse } from '../../messages/message.ts';
import type { Line } from '../text/lines.ts';
import { commonest } from './body.ts';
import { BLANK } from './rows.ts';

/** Where a row has something other than blanks, and what it begins and ends with. */
interface Extent {
  readonly line: Line;
  readonly length: number;
  readonly from: number;
  readonly to: number;
  readonly first: string;
  readonly last: string;
}

/**
 * Which lines and columns belong to the maze. Blanks at its edges do only if blanks are its floor and no wall
 * fences them off.
 */
export function withinMargins(
  body: readonly Line[],
  split: (line: Line) => string[],
  hasBlankFloor: boolean,
): { lines: readonly Line[]; left: number; right: number } {
  const extents = body.map((line) => extentOf(line, split(line)));
  const drawn = extents.filter(({ from }) => from >= 0);
  if (drawn.length === 0) refuse('emptyFile');
  const left = Math.min(...drawn.map(({ from }) => from));
  const right = Math.max(...drawn.map(({ to }) => to));
  const isWall = (edge: readonly string[]): boolean => {
    const [wall] = commonest(edge);
    return edge.filter((symbol) => symbol === wall).length >= Math.max(2, 0.65 * drawn.length);
  };
  const hasLeftWall = isWall(drawn.filter(({ from }) => from === left).map(({ first }) => first));
  const hasRightWall = isWall(drawn.filter(({ to }) => to === right).map(({ last }) => last));
  const { length } = drawn[0];
  const isRectangle = drawn.every((row) => row.length === length);
  const keepsBlanks = hasBlankFloor && isRectangle && !(hasLeftWall && hasRightWall);

  const belongs = (row: Extent): boolean => row.from >= 0 || (keepsBlanks && row.length === length);
  const inside = extents.slice(extents.findIndex(belongs), extents.findLastIndex(belongs) + 1);
  const isDoubleSpaced = inside.length > 3 && inside.every((row, i) => (row.length === 0) === (i % 2 === 1));
  const rows = isDoubleSpaced ? inside.filter((row) => row.length > 0) : inside;
  const gap = rows.find((row) => row.from < 0 && row.length < right);
  if (gap) refuse('blankLineInMaze', gap.line.number);
  return {
    lines: rows.map(({ line }) => line),
    left: hasBlankFloor && !hasLeftWall ? 0 : left,
    right: keepsBlanks ? length : right,
  };
}

function extentOf(line: Line, row: readonly string[]): Extent {
  const from = row.findIndex((symbol) => symbol !== BLANK);
  const to = row.findLastIndex((symbol) => symbol !== BLANK) + 1;
  return { line, length: row.length, from, to, first: row[from], last: row[to - 1] };
}
