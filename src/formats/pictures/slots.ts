import { createGrid } from '../../maze/grids/create-grid.ts';
import type { MazeKind } from '../../maze/maze.ts';
import type { Box, Span } from './frame.ts';
import type { Ink } from './ink.ts';
import type { Lattice } from './lattice.ts';

/**
 * A picture cut into rectangles that should each be all wall or all floor. With thin walls, columns and rows
 * alternate between walls and cells, beginning and ending with a wall.
 */
export interface Slots {
  readonly kind: MazeKind;
  readonly columns: readonly Span[];
  readonly rows: readonly Span[];
}

/** Where a wall is about as wide as a passage, the maze is made of blocks. */
const BLOCK_LIKE = 0.1;

const modulo = (value: number, period: number): number => ((value % period) + period) % period;
const thicknessOf = ({ pitch, rise, fall }: Lattice): number => modulo(fall - rise, pitch);

/** The ways in which two lattices can be a maze, the likeliest first. */
export function* slotsOf(box: Box, across: Lattice, down: Lattice): Generator<Slots> {
  const both = (kind: MazeKind, cut: (span: Span, lattice: Lattice) => Span[]): Slots => ({
    kind,
    columns: cut(box[0], across),
    rows: cut(box[1], down),
  });
  const shares = [across, down].map((lattice) => thicknessOf(lattice) / lattice.pitch);
  if (shares.every((share) => Math.abs(share - 0.5) < BLOCK_LIKE)) {
    yield both('blocks', (span, lattice) =>
      blockSpans(span, lattice.pitch / 2, lattice.rise + thicknessOf(lattice) / 2),
    );
  }
  if (shares.every((share) => share < 0.85)) yield both('walls', wallSpans);
  if (shares.every((share) => Math.abs(share - 0.5) > 0.25)) {
    yield both('blocks', (span, { pitch, rise, fall }) =>
      blockSpans(span, pitch, rise + modulo(fall - rise + pitch / 2, pitch) / 2 + pitch / 4),
    );
  }
}

export function pixelSlots([columns, rows]: Box): Slots {
  createGrid('square', columns[1] - columns[0], rows[1] - rows[0]);
  return { kind: 'blocks', columns: blockSpans(columns, 1, 0.5), rows: blockSpans(rows, 1, 0.5) };
}

/** The spans of all blocks whose middles are inside the given span. */
function blockSpans([from, to]: Span, size: number, middle: number): Span[] {
  const spans: Span[] = [];
  for (let at = from + modulo(middle - from, size); at < to; at += size)
    spans.push([at - size / 2, at + size / 2]);
  return spans;
}

function wallSpans([from, to]: Span, lattice: Lattice): Span[] {
  const { pitch, rise } = lattice;
  const thickness = thicknessOf(lattice);
  // The picture's edge may cut through the outer wall, or that wall may be drawn a little inward.
  const slack = Math.min(Math.max(1.5, pitch / 8), (pitch - thickness) / 2);
  const earliest = from - thickness - slack;
  const spans: Span[] = [];
  for (let at = earliest + modulo(rise - earliest, pitch); at < to + slack; at += pitch)
    spans.push([at, at + thickness], [at + thickness, at + pitch]);
  return spans.slice(0, -1);
}

/** How much of each slot is ink, in hundredths, row by row. */
export function inkShares(ink: Ink, { kind, columns, rows }: Slots): Uint8Array {
  const [middlesX, middlesY] = [
    columns.map((span) => middleOf(span, ink.width)),
    rows.map((span) => middleOf(span, ink.height)),
  ];
  const [aroundX, aroundY] = [
    columns.map((span) => around(span, ink.width)),
    rows.map((span) => around(span, ink.height)),
  ];
  const shares = new Uint8Array(columns.length * rows.length);
  for (let y = 0, at = 0; y < rows.length; y++) {
    for (let x = 0; x < columns.length; x++, at++) {
      if (kind === 'blocks' || x % 2 === y % 2) shares[at] = areaShare(ink, middlesX[x], middlesY[y]);
      else if (x % 2 === 0) shares[at] = lengthShare(ink, middlesY[y], ink.width, aroundX[x], 1);
      else shares[at] = lengthShare(ink, middlesX[x], 1, aroundY[y], ink.width);
    }
  }
  return shares;
}

const clamped = (from: number, to: number, limit: number): Span => {
  const first = Math.max(0, Math.min(limit - 1, from));
  return [first, Math.max(first + 1, Math.min(limit, to))];
};

/** The pixels well inside a span, clear of blur and rounding; at least the middle one. */
function middleOf([from, to]: Span, limit: number): Span {
  const inset = Math.max(1, (to - from) / 6);
  const [first, end] = [Math.round(from + inset), Math.round(to - inset)];
  const middle = Math.floor((from + to) / 2);
  return end > first ? clamped(first, end, limit) : clamped(middle, middle + 1, limit);
}

/** A thin line may have been rounded to either side of where it belongs. */
const around = ([from, to]: Span, limit: number): Span =>
  to - from > 3 ? middleOf([from, to], limit) : clamped(Math.floor(from - 0.25), Math.ceil(to + 0.25), limit);

function areaShare({ bits, width }: Ink, [left, right]: Span, [top, bottom]: Span): number {
  let count = 0;
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) count += bits[y * width + x];
  return (100 * count) / ((right - left) * (bottom - top));
}

/** The share of a wall's length that has any ink, in hundredths. */
function lengthShare(
  { bits }: Ink,
  [from, to]: Span,
  along: number,
  [near, far]: Span,
  across: number,
): number {
  let count = 0;
  for (let i = from; i < to; i++) {
    let any = 0;
    for (let j = near; j < far; j++) any |= bits[i * along + j * across];
    count += any;
  }
  return (100 * count) / (to - from);
}
