import { createGrid } from '../../maze/grids/create-grid.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { Maze, SOLID } from '../../maze/maze.ts';
import { buildWalls } from '../walls/build.ts';
import type { Box, Span } from './frame.ts';
import type { Ink } from './ink.ts';
import { inkShares, type Slots } from './slots.ts';

/** A maze as traced from a picture, without its ends. */
export interface Tracing {
  readonly maze: Maze;
  /** The part of the picture that each column and each row of cells covers. */
  readonly columns: readonly Span[];
  readonly rows: readonly Span[];
  /** Cells at which a wall was only partly there. */
  readonly doubts: readonly Cell[];
  /** The width of the maze's walls, as a share of a wall and a passage together. */
  readonly wallShare: number;
  /** True if the outer wall ends where the drawing does, and is no part of a wider surround. */
  readonly isSnug: boolean;
  /** True if the picture is in a style that has a red start and a green goal. */
  readonly hasRedStart?: boolean;
}

/** A slot with less than the first percentage of ink is floor, and one with more than the second is wall. */
const CLEAR = [30, 70];
/** The unclear slots allowed: a speck in every hundred, and an arrow at each end of any but a tiny maze. */
const doubtsAllowed = (slots: number): number => slots / 100 + Math.min(2, Math.floor(slots / 50));
/** The marked cells allowed: a few letters or dots or, in any but a tiny maze, a route drawn through many. */
const marksAllowed = (cells: number): number => (cells < 25 ? cells / 6 : 0.7 * cells);

/** Traces the ink in these slots. Returns undefined if too many of them are neither wall nor floor. */
export function trace(ink: Ink, slots: Slots, isTrimmed: boolean): Tracing | undefined {
  const isThin = slots.kind === 'walls';
  if (Math.min(slots.columns.length, slots.rows.length) < (isThin ? 5 : 3)) return undefined;
  const shares = inkShares(ink, slots);
  const stride = slots.columns.length;
  const isInk = (x: number, y: number): boolean => shares[y * stride + x] >= 50;
  const across: Span = isTrimmed ? withinSurround(stride, slots.rows.length, isInk, isThin) : [0, stride];
  const down: Span = isTrimmed
    ? withinSurround(slots.rows.length, stride, (y, x) => isInk(x, y), isThin)
    : [0, slots.rows.length];
  const [width, height] = [across, down].map(([from, to]) => (isThin ? (to - from) >> 1 : to - from));
  if (Math.min(width, height) < 2) return undefined;
  const allowed = doubtsAllowed((across[1] - across[0]) * (down[1] - down[0]) * (isThin ? 0.5 : 1));
  const { doubts, marked } = flawsIn(shares, slots, [across, down], allowed);
  const fits = doubts.length <= allowed && marked <= marksAllowed(width * height);
  return fits ? tracingOf(shares, slots, [across, down], doubts) : undefined;
}

/** Traces slots that the user vouches for, however badly they fit. */
export function traceAnyhow(ink: Ink, slots: Slots): Tracing {
  const shares = inkShares(ink, slots);
  const all: Box = [
    [0, slots.columns.length],
    [0, slots.rows.length],
  ];
  return tracingOf(shares, slots, all, flawsIn(shares, slots, all, shares.length).doubts);
}

/**
 * Cells with a wall that is only partly there, and a count of the ink inside cells. The search gives up past
 * `mostDoubts`.
 */
function flawsIn(
  shares: Uint8Array,
  slots: Slots,
  [[left, right], [top, bottom]]: Box,
  mostDoubts: number,
): { doubts: Cell[]; marked: number } {
  const isThin = slots.kind === 'walls';
  const [width, height] = [right - left, bottom - top].map((count) => (isThin ? count >> 1 : count));
  const doubts: Cell[] = [];
  let marked = 0;
  for (let y = 0; y < bottom - top && doubts.length <= mostDoubts; y++) {
    for (let x = 0; x < right - left; x++) {
      const share = shares[(top + y) * slots.columns.length + left + x];
      if (isThin && x % 2 === y % 2)
        marked += Number(x % 2 === 1 && share > 4) + Number(x % 2 === 1 && share > 80);
      else if (share > CLEAR[0] && share < CLEAR[1])
        doubts.push(
          isThin ? Math.min(height - 1, y >> 1) * width + Math.min(width - 1, x >> 1) : y * width + x,
        );
    }
  }
  return { doubts, marked };
}

function tracingOf(
  shares: Uint8Array,
  slots: Slots,
  [[left, right], [top, bottom]]: Box,
  doubts: readonly Cell[],
): Tracing {
  const isThin = slots.kind === 'walls';
  const stride = slots.columns.length;
  const isInk = (x: number, y: number): boolean => shares[y * stride + x] >= 50;
  const cellsOf = (spans: readonly Span[]): Span[] => spans.filter((_, i) => !isThin || i % 2 === 1);
  const [columns, rows] = [cellsOf(slots.columns.slice(left, right)), cellsOf(slots.rows.slice(top, bottom))];
  const [width, height] = [columns.length, rows.length];
  const maze = isThin
    ? buildWalls({
        width,
        height,
        above: (x, y) => isInk(left + 2 * x + 1, top + 2 * y),
        before: (x, y) => isInk(left + 2 * x, top + 2 * y + 1),
      })
    : new Maze(createGrid('square', width, height), 'blocks');
  for (let cell = 0; !isThin && cell < maze.cellCount; cell++)
    if (isInk(left + (cell % width), top + Math.floor(cell / width))) maze.ground[cell] = SOLID;
  const [[wallFrom, wallTo], [, cellTo]] = slots.columns;
  const isSnug = left + top === 0 && right === stride && bottom === slots.rows.length;
  return {
    maze,
    columns,
    rows,
    doubts,
    isSnug,
    wallShare: isThin ? (wallTo - wallFrom) / (cellTo - wallFrom) : 0.5,
  };
}

/** A dark surround that touches the outer wall looks like more and more wall; one layer of it is kept. */
function withinSurround(
  lines: number,
  length: number,
  isInk: (line: number, at: number) => boolean,
  isThin: boolean,
): Span {
  const inkIn = (line: number): number => {
    let count = 0;
    for (let at = 0; at < length; at++) count += Number(isInk(line, at));
    return count;
  };
  const isSolid = (line: number): boolean =>
    inkIn(line) >= length - Math.max(2, 0.05 * length) && inkIn(line) > 0.8 * length;
  let [from, to] = [0, lines];
  // Around a maze without an outer wall, the margin looks like floor.
  while (!isThin && to - from > 3 && inkIn(from) === 0) from++;
  while (!isThin && to - from > 3 && inkIn(to - 1) === 0) to--;
  const step = isThin ? 2 : 1;
  while (to - from > 3 && isSolid(from) && isSolid(from + 1)) from += step;
  while (to - from > 3 && isSolid(to - 1) && isSolid(to - 2)) to -= step;
  return [from, to];
}
