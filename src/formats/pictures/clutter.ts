import { colorAt, distance } from './colors.ts';
import { type Axis, BOTH_AXES, type Box, type Span } from './frame.ts';
import type { Ink, Pixels } from './ink.ts';

// Toolbars, legends and numbers hide the rhythm of a grid. A maze may be traced with them wiped away,
// because its reading is still compared with the picture as it was.

/** A line of pixels is blank if none differs this much from its first. */
const FAINTEST_CHANGE = 22;
/** The narrowest blank stripe that parts two panels, in pixels. A thinner one may be a grid line. */
const NARROWEST_GAP = 4;
/** A piece of ink is lettering if the largest piece is this many times as long. */
const LETTERS_TO_A_SIDE = 8;

/** The largest panel of a page, with what borders it spread over all the rest. Undefined if there is no other panel. */
export function largestPanel(pixels: Pixels): Pixels | undefined {
  const { width, height } = pixels;
  const box: [Span, Span] = [
    [0, width],
    [0, height],
  ];
  let hasOthers = false;
  for (const axis of [1, 0, 1] as const) {
    const panels = panelsAlong(pixels, box, axis);
    if (panels.length === 0) return undefined;
    hasOthers ||= panels.length > 1;
    box[axis] = panels.reduce((a, b) => (b[1] - b[0] > a[1] - a[0] ? b : a));
  }
  if (!hasOthers) return undefined;
  const [columns, rows] = BOTH_AXES.map((axis) => {
    const [from, to] = box[axis];
    const reach = NARROWEST_GAP - 1;
    return new Int32Array(axis === 0 ? width : height).map((_, at) =>
      Math.max(from - reach, Math.min(to - 1 + reach, at)),
    );
  });
  const data = new Uint8Array(4 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const source = 4 * (rows[y] * width + columns[x]);
      for (let channel = 0; channel < 4; channel++) data[at++] = pixels.data[source + channel];
    }
  }
  return { width, height, data };
}

/** The stretches of a box that blank stripes part from each other. */
function panelsAlong(pixels: Pixels, box: Box, axis: Axis): Span[] {
  const [along, across] = axis === 0 ? [1, pixels.width] : [pixels.width, 1];
  const [from, to] = box[1 - axis];
  const panels: [number, number][] = [];
  for (let line = box[axis][0]; line < box[axis][1]; line++) {
    const first = colorAt(pixels, line * along + from * across);
    let at = from;
    while (at < to && distance(colorAt(pixels, line * along + at * across), first) < FAINTEST_CHANGE) at++;
    if (at === to) continue;
    const last = panels.at(-1);
    if (last && line - last[1] < NARROWEST_GAP) last[1] = line + 1;
    else panels.push([line, line + 1]);
  }
  return panels;
}

/** Thin walls hang together in long pieces, and letters and digits stand apart from them. */
export function withoutLettering(ink: Ink): Ink {
  const { width } = ink;
  const bits = ink.bits.slice();
  // All pieces share one queue, each in a stretch of its own.
  const queue = new Int32Array(bits.reduce((a, b) => a + b, 0));
  const pieces: { begin: number; end: number; length: number }[] = [];
  let end = 0;
  const take = (at: number): void => {
    if (!bits[at]) return;
    bits[at] = 0;
    queue[end++] = at;
  };
  for (let first = bits.indexOf(1); first >= 0; first = bits.indexOf(1, first)) {
    const begin = end;
    let [left, right, last] = [width, 0, first];
    take(first);
    for (let head = begin; head < end; head++) {
      const at = queue[head];
      const x = at % width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      last = Math.max(last, at);
      if (x > 0) take(at - 1);
      if (x < width - 1) take(at + 1);
      take(at - width);
      take(at + width);
    }
    pieces.push({ begin, end, length: Math.max(right - left, (last - first) / width) });
  }
  const longest = pieces.reduce((most, { length }) => Math.max(most, length), 0);
  for (const piece of pieces.filter(({ length }) => length * LETTERS_TO_A_SIDE > longest))
    for (const at of queue.subarray(piece.begin, piece.end)) bits[at] = 1;
  return { ...ink, bits };
}
