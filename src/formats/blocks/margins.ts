import { refuse } from '../../messages/message.ts';
import type { Line } from '../text/lines.ts';
import { BLANK } from '../text/rows.ts';
import { commonest } from './body.ts';

/** Where a row has something other than blanks, and what it begins and ends with. */
interface Extent {
  readonly line: Line;
  readonly length: number;
  readonly from: number;
  readonly to: number;
  readonly first: string;
  readonly last: string;
  /** The row is all one symbol but for a gap or two, as a frame is. */
  readonly isSolid: boolean;
}

/**
 * Which lines and columns belong to the maze. Blanks at its edges do only if blanks are its floor and no wall
 * fences them off.
 */
export function withinMargins(
  body: readonly Line[],
  split: (line: Line) => string[],
  hasBlankFloor: boolean,
  isDrawing: boolean,
): { lines: readonly Line[]; left: number; right: number; firstBlankLine?: number } {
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
  const isGap = (row: Extent): boolean =>
    row.from < 0 && (row.length < right || !(hasBlankFloor || isDrawing));
  const gap = rows.find(isGap);
  const isFramed = drawn[0].isSolid && drawn[drawn.length - 1].isSolid;
  // In a drawing without a frame, a blank line may be a row of floor that an editor has trimmed.
  if (gap && ((isDrawing && !isFramed) || partsTwoMazes(rows, isGap, isFramed)))
    refuse('blankLineInMaze', gap.line.number);
  return {
    lines: rows.filter((row) => !isGap(row)).map(({ line }) => line),
    firstBlankLine: gap?.line.number,
    left: hasBlankFloor && !hasLeftWall ? 0 : left,
    right: keepsBlanks ? length : right,
  };
}

/**
 * Tells whether a blank line parts two mazes: grids of different widths, two frames back to back, or
 * frameless grids of one size, as a maze and its answer are.
 */
function partsTwoMazes(rows: readonly Extent[], isGap: (row: Extent) => boolean, isFramed: boolean): boolean {
  const pieces: Extent[][] = [];
  rows.forEach((row, i) => {
    if (i === 0 || isGap(rows[i - 1])) pieces.push([]);
    if (!isGap(row)) pieces[pieces.length - 1].push(row);
  });
  const grids = pieces.filter((piece) => piece.length > 0);
  return grids.slice(1).some((below, i) => {
    const above = grids[i];
    if (below[0].to !== above[0].to) return true;
    return isFramed
      ? below[0].isSolid && above[above.length - 1].isSolid && Math.min(above.length, below.length) > 2
      : areTwins(above, below);
  });
}

/**
 * Two mazes of one size have the same symbol where each starts and where each ends, and an answer has another at
 * both. Halves of one maze need not, and may be too flat to be mazes themselves.
 */
function areTwins(above: readonly Extent[], below: readonly Extent[]): boolean {
  const last = above.length - 1;
  if (above.length !== below.length || last === 0) return false;
  const alike = Number(above[0].first === below[0].first) + Number(above[last].last === below[last].last);
  return alike === 0 || (alike === 2 && above[0].to <= 2 * above.length);
}

function extentOf(line: Line, row: readonly string[]): Extent {
  const from = row.findIndex((symbol) => symbol !== BLANK);
  const to = row.findLastIndex((symbol) => symbol !== BLANK) + 1;
  const others = row.slice(from, to).filter((symbol) => symbol !== row[from]).length;
  const isSolid = others <= Math.min(2, row.length / 4);
  return { line, length: row.length, from, to, first: row[from], last: row[to - 1], isSolid };
}
