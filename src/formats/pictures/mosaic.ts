import { type Color, colorAt, distance, SAME_COLOR } from './colors.ts';
import { type Axis, BOTH_AXES, type Span } from './frame.ts';
import type { Pixels } from './ink.ts';
import { type Edges, peakOf, wind } from './lattice.ts';

/** A picture cut into equal tiles. */
export interface Mosaic {
  /** The pixel spans of the columns, then those of the rows. */
  readonly spans: readonly (readonly Span[])[];
  /** The tiles, row by row. */
  readonly tiles: readonly Tile[];
  /** True if the picture's edges are those of tiles. */
  readonly fillsPicture: boolean;
}

export interface Tile {
  readonly x: number;
  readonly y: number;
  readonly color: Color;
  /** How far the colors in the tile's middle stray, as through the noise of a scan. */
  readonly grain: number;
  /** The tile has one color in its middle. */
  readonly isPlain: boolean;
  /** The tile has one color right up to its edges. */
  readonly isFlawless: boolean;
  /** The color that stands out most along each edge: right, below, left, above. Undefined at the picture's own edge. */
  readonly seams: readonly (Color | undefined)[];
}

/** Lines of change that are evenly spaced along one axis. */
interface Rhythm {
  readonly pitch: number;
  readonly phase: number;
}

const SMALLEST_PITCH = 6;
const MOST_TILES = 70_000;
const LINES_SAMPLED = 400;
const FAINTEST_SEAM = 18;
/** How well the changes must keep to a pitch, where 1 is exactly. The two sides of a seam lie a little apart. */
const LEAST_COHERENCE = 0.72;

const hasSeams = ({ color, isPlain }: Tile, seams: Tile['seams']): boolean =>
  isPlain && seams.every((seam) => seam === undefined || distance(seam, color) > FAINTEST_SEAM);

export const isSeamed = (tile: Tile): boolean => hasSeams(tile, tile.seams);

/**
 * Tells whether seams part a tile from its neighbors in a column (0) or a row (1), whatever its other two
 * edges show.
 */
export const isSeamedWithin = (tile: Tile, axis: Axis): boolean =>
  hasSeams(tile, [tile.seams[1 - axis], tile.seams[3 - axis]]);

/** The grids of nearly square tiles at whose edges the colors change, the coarsest first. */
export function* mosaicsOf(pixels: Pixels): Generator<Mosaic> {
  const lengths = [pixels.width, pixels.height];
  const changes = BOTH_AXES.map((axis) => changesAlong(pixels, axis));
  const totals = changes.map((some) => some.reduce((sum, { weight }) => sum + weight, 0));
  // With few corridors one axis alone may fit any number of pitches, so both must keep to the same.
  const phased = (pitch: number): { coherence: number; rhythms: Rhythm[] } => {
    const sums = changes.map((weights) => wind(weights, pitch));
    return {
      coherence: Math.min(...sums.map((sum, axis) => Math.hypot(...sum) / totals[axis])),
      rhythms: sums.map(([y, x]) => ({ pitch, phase: (Math.atan2(y, x) / (2 * Math.PI)) * pitch })),
    };
  };
  const side = Math.max(...lengths);
  const finest = Math.max(SMALLEST_PITCH, Math.sqrt((pixels.width * pixels.height) / MOST_TILES));
  const coherenceAt = (cycles: number): number => phased(side / cycles).coherence;
  let tilesLeft = MOST_TILES;
  for (
    let cycles = 2, before = 0, here = coherenceAt(2);
    side / cycles >= finest && tilesLeft > 0;
    cycles += 0.2
  ) {
    const after = coherenceAt(cycles + 0.2);
    if (here >= before && here > after && here > LEAST_COHERENCE) {
      const { rhythms } = phased(side / peakOf(coherenceAt, cycles, 0.2));
      const spans = rhythms.map((rhythm, axis) => spansOf(rhythm, lengths[axis]));
      const spare = spans.flatMap((some, axis) => [some[0]?.[0], lengths[axis] - some[some.length - 1]?.[1]]);
      const tiles = spans[1].flatMap((row, y) =>
        spans[0].map((column, x) => tileAt(pixels, x, y, column, row)),
      );
      // Every try is charged a minimum, or a picture with few lines would be tried at every pitch.
      tilesLeft -= Math.max(4 * tiles.length, MOST_TILES / 20);
      if (tiles.length > 0)
        yield { spans, tiles, fillsPicture: spare.every((gap) => Math.abs(gap) < rhythms[0].pitch / 6) };
    }
    [before, here] = [here, after];
  }
}

/** The columns or rows before which the color changes, and how often it does. */
function changesAlong(pixels: Pixels, axis: Axis): Edges {
  const [length, lines] = axis === 0 ? [pixels.width, pixels.height] : [pixels.height, pixels.width];
  const [along, across] = axis === 0 ? [1, pixels.width] : [pixels.width, 1];
  const counts = new Uint32Array(length);
  for (let i = 0; i < Math.min(lines, LINES_SAMPLED); i++) {
    const first = (lines <= LINES_SAMPLED ? i : Math.floor(((i * 0.6180339887) % 1) * lines)) * across;
    for (let at = 1; at < length; at++)
      counts[at] += Number(
        distance(colorAt(pixels, first + at * along), colorAt(pixels, first + (at - 1) * along)) >
          2 * FAINTEST_SEAM,
      );
  }
  return Array.from(counts, (weight, at) => ({ at, weight })).filter(({ weight }) => weight > 0);
}

/** Cuts a length into spans from seam to seam, as many as fit. */
function spansOf({ pitch, phase }: Rhythm, length: number): Span[] {
  const spans: Span[] = [];
  for (let at = phase > -pitch / 5 ? phase : phase + pitch; at + 0.8 * pitch < length; at += pitch)
    spans.push([at, at + pitch]);
  return spans;
}

function tileAt(pixels: Pixels, x: number, y: number, [left, right]: Span, [top, bottom]: Span): Tile {
  const at = (u: number, v: number): Color | undefined => {
    const column = Math.floor(left + u * (right - left));
    const row = Math.floor(top + v * (bottom - top));
    const isInside = column >= 0 && row >= 0 && column < pixels.width && row < pixels.height;
    return isInside ? colorAt(pixels, row * pixels.width + column) : undefined;
  };
  const color = at(0.3, 0.3) ?? 0;
  const spreadAt = (places: readonly number[]): number => {
    let spread = 0;
    for (const u of places)
      for (const v of places) spread = Math.max(spread, distance(at(u, v) ?? color, color));
    return spread;
  };
  const pixel = 1 / (right - left);
  const seamOf = (beside: (offset: number) => Color | undefined): Color | undefined =>
    beside(pixel / 2 + 0.2) === undefined || beside(-pixel / 2 - 0.2) === undefined
      ? undefined
      : [-1.5, -0.5, 0.5, 1.5]
          .map((offset) => beside(offset * pixel) ?? color)
          .reduce((a, b) => (distance(b, color) > distance(a, color) ? b : a));
  const seams = [
    seamOf((d) => at(1 + d, 0.5)),
    seamOf((d) => at(0.5, 1 + d)),
    seamOf((d) => at(d, 0.5)),
    seamOf((d) => at(0.5, d)),
  ];
  const grain = spreadAt([0.24, 0.41, 0.59, 0.76]);
  const isPlain = grain < SAME_COLOR;
  return {
    x,
    y,
    color,
    seams,
    grain,
    isPlain,
    isFlawless: isPlain && spreadAt([1.2 * pixel, 0.5, 1 - 1.2 * pixel]) < SAME_COLOR,
  };
}
