import type { Ink } from './ink.ts';

/** A range of pixels, from the first to one past the last. */
export type Span = readonly [from: number, to: number];

/** A part of a picture: its columns, then its rows. */
export type Box = readonly [Span, Span];
export type Axis = 0 | 1;
export const BOTH_AXES: readonly Axis[] = [0, 1];

/** How far apart pixels are in memory along an axis, and across it. */
export const stridesOf = ({ width }: Ink, axis: Axis): [number, number] =>
  axis === 0 ? [1, width] : [width, 1];

const MOST_FRAMES = 4;

/** Where the maze may be: inside its margins and captions, and then inside each frame around it. */
export function* boxesOf(ink: Ink): Generator<Box> {
  let box: Box | undefined = [
    [0, ink.width],
    [0, ink.height],
  ];
  for (let frames = 0; box && frames < MOST_FRAMES; frames++) {
    box = outerWalls(ink, box);
    if (!box) return;
    yield box;
    box = insideFrame(ink, box);
  }
}

/** The outermost long straight lines. Lettering and arrows have none. */
function outerWalls(ink: Ink, box: Box): Box | undefined {
  const [columns, rows] = BOTH_AXES.map((axis): Span => {
    const [from, to] = box[axis];
    const runs = Array.from({ length: to - from }, (_, i) => longRuns(ink, box, axis, from + i));
    const longest = runs.reduce((a, b) => Math.max(a, b), 0);
    const isWall = (length: number): boolean => length > 0 && length >= 0.45 * longest;
    const [first, end] = withoutRules(runs, runs.findIndex(isWall), runs.findLastIndex(isWall) + 1, isWall);
    return [from + first, from + end];
  });
  return columns[1] - columns[0] > 2 && rows[1] - rows[0] > 2 ? [columns, rows] : undefined;
}

/** A bar or an underline near the edge is cut off from the maze by a line with no ink at all. */
function withoutRules(
  runs: readonly number[],
  first: number,
  end: number,
  isWall: (length: number) => boolean,
): Span {
  const near = (end - first) / 4;
  const before = runs.findLastIndex((length, i) => length === 0 && i > first && i < first + near);
  const after = runs.findIndex((length, i) => length === 0 && i < end && i > end - near);
  return [
    runs.findIndex((length, i) => i > before && isWall(length)),
    runs.findLastIndex((length, i) => (after < 0 || i < after) && isWall(length)) + 1,
  ];
}

/** The length of the three longest runs of ink in one column or row: an outer wall has few gaps. */
function longRuns(ink: Ink, box: Box, axis: Axis, at: number): number {
  const [along, across] = stridesOf(ink, axis);
  const [from, to] = box[1 - axis];
  let [first, second, third, run] = [0, 0, 0, 0];
  for (let i = from; i <= to; i++) {
    if (i < to && ink.bits[at * along + i * across]) run++;
    else {
      if (run > third)
        [first, second, third] = [
          Math.max(first, run),
          Math.max(second, Math.min(first, run)),
          Math.min(second, run),
        ];
      run = 0;
    }
  }
  return first + second + third;
}

/** The box inside the unbroken lines at a box's edges; undefined unless they go all round and nothing touches them. */
function insideFrame(ink: Ink, box: Box): Box | undefined {
  const lengthAcross = (within: Box, axis: Axis): number => within[1 - axis][1] - within[1 - axis][0];
  const [columns, rows] = BOTH_AXES.map((axis): Span => {
    let [from, to] = box[axis];
    const isUnbroken = (at: number): boolean =>
      longRuns(ink, box, axis, at) >= 0.99 * lengthAcross(box, axis);
    while (from < to && isUnbroken(from)) from++;
    while (from < to && isUnbroken(to - 1)) to--;
    return [from, to];
  });
  const inside: Box = [columns, rows];
  // An outer wall has inner walls running into it; a frame stands apart. Its edge may be blurred for a pixel.
  const standsApart = (blur: number): boolean => {
    const moat: Box = [
      [columns[0] + blur, columns[1] - blur],
      [rows[0] + blur, rows[1] - blur],
    ];
    return BOTH_AXES.every((axis) =>
      [moat[axis][0], moat[axis][1] - 1].every((at) => longRuns(ink, moat, axis, at) === 0),
    );
  };
  const isInside = (axis: Axis): boolean =>
    inside[axis][0] > box[axis][0] && inside[axis][1] < box[axis][1] && lengthAcross(inside, axis) > 4;
  return BOTH_AXES.every(isInside) && (standsApart(0) || standsApart(1)) ? inside : undefined;
}
