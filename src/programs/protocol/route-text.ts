// A route as a link holds it: `3.1` goes to the cell (3, 1), and each of U, D, L and R goes on from the last cell.
import type { Point } from '../../maze/grids/grid.ts';

export const DIRECTIONS = 'UDLR';
export const OFFSETS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];
const PIECE = /([UDLR])|_?(-?\d{1,9})\.(-?\d{1,9})/gy;

export const moved = (from: Point, { x, y }: Point): Point => ({ x: from.x + x, y: from.y + y });

/** The index in `OFFSETS` of a move, or -1 for a jump. */
export const directionOf = (from: Point, to: Point): number =>
  OFFSETS.findIndex(({ x, y }) => to.x - from.x === x && to.y - from.y === y);

export const writeRoute = (points: readonly Point[]): string =>
  points
    .map((to, i) =>
      i === 0 ? `${to.x}.${to.y}` : (DIRECTIONS[directionOf(points[i - 1], to)] ?? `_${to.x}.${to.y}`),
    )
    .join('');

/** Letters with no cell before them set out from `start`. Returns undefined if the text is no route. */
export function readRoute(text: string, start: Point): Point[] | undefined {
  const pieces = [...text.matchAll(PIECE)];
  if (pieces.map(([piece]) => piece).join('') !== text) return undefined;
  const points = pieces[0]?.[1] ? [start] : [];
  for (const [, letter, x, y] of pieces)
    points.push(
      letter
        ? moved(points[points.length - 1], OFFSETS[DIRECTIONS.indexOf(letter)])
        : { x: Number(x), y: Number(y) },
    );
  return points;
}
