import type { Size } from '../../maze/grids/grid.ts';
import { BOTH_AXES, type Box, boxesOf, type Span } from './frame.ts';
import type { Ink } from './ink.ts';
import type { Slots } from './slots.ts';
import { type Tracing, traceAnyhow } from './tracing.ts';

/** The thicknesses of thin walls that are tried, as shares of a cell. */
const THICKNESSES = [0.03, 0.06, 0.1, 0.16, 0.25, 0.36, 0.5, 0.65];
const MOST_SAMPLES_A_SIDE = 600;

/**
 * Traces a picture cut evenly into the given cells: as blocks or thin walls, and within whichever frame fits
 * the ink best.
 */
export function traceGivenGrid(ink: Ink, { width, height }: Size): Tracing {
  const boxes: Box[] = [
    [
      [0, ink.width],
      [0, ink.height],
    ],
    ...boxesOf(ink),
  ];
  const candidates = boxes.flatMap(([across, down]): Slots[] => [
    { kind: 'blocks', columns: blockSpans(across, width), rows: blockSpans(down, height) },
    ...THICKNESSES.map(
      (share): Slots => ({
        kind: 'walls',
        columns: wallSpans(across, width, share),
        rows: wallSpans(down, height, share),
      }),
    ),
  ]);
  const misfits = candidates.map((slots) => misfitOf(ink, slots));
  return traceAnyhow(ink, candidates[misfits.indexOf(Math.min(...misfits))]);
}

function blockSpans([from, to]: Span, count: number): Span[] {
  const pitch = (to - from) / count;
  return Array.from({ length: count }, (_, i) => [from + i * pitch, from + (i + 1) * pitch]);
}

function wallSpans([from, to]: Span, count: number, share: number): Span[] {
  const pitch = (to - from) / (count + share);
  const edgeAt = (i: number): number => from + ((i >> 1) + (i % 2) * share) * pitch;
  return Array.from({ length: 2 * count + 1 }, (_, i) => [edgeAt(i), edgeAt(i + 1)]);
}

/** How much of the ink would be wrong if each slot were all wall or all floor. A cell between thin walls is floor. */
function misfitOf({ bits, width }: Ink, { kind, columns, rows }: Slots): number {
  const [xs, ys] = BOTH_AXES.map((axis) => samplesAlong(axis === 0 ? columns : rows));
  const [inked, all] = [
    new Uint32Array(columns.length * rows.length),
    new Uint32Array(columns.length * rows.length),
  ];
  for (const y of ys) {
    for (const x of xs) {
      inked[y.slot * columns.length + x.slot] += bits[y.pixel * width + x.pixel];
      all[y.slot * columns.length + x.slot]++;
    }
  }
  const isCell = (slot: number): boolean =>
    kind === 'walls' && (slot % columns.length) % 2 === 1 && Math.floor(slot / columns.length) % 2 === 1;
  const wrong = inked.reduce(
    (sum, count, slot) => sum + (isCell(slot) ? count : Math.min(count, all[slot] - count)),
    0,
  );
  const total = inked.reduce((sum, count) => sum + count, 0);
  const area = (columns[columns.length - 1][1] - columns[0][0]) * (rows[rows.length - 1][1] - rows[0][0]);
  // The last term favors, of two grids that fit, the one that accounts for more of the picture.
  return (wrong + 1) / (Math.min(total, xs.length * ys.length - total) + 1) - (0.1 * area) / bits.length;
}

function samplesAlong(spans: readonly Span[]): { pixel: number; slot: number }[] {
  const step = Math.max(1, (spans[spans.length - 1][1] - spans[0][0]) / MOST_SAMPLES_A_SIDE);
  const samples: { pixel: number; slot: number }[] = [];
  let at = spans[0][0] + 0.5;
  spans.forEach(([, to], slot) => {
    for (; at < to; at += step) samples.push({ pixel: Math.floor(at), slot });
  });
  return samples;
}
