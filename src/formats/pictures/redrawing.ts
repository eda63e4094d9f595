import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import {
  type Color,
  colorAt,
  distance,
  distanceFromBlend,
  nearestAmong,
  shadesOf,
  TRANSPARENT,
} from './colors.ts';
import type { Axis, Box, Span } from './frame.ts';
import type { Pixels } from './ink.ts';
import type { Tracing } from './tracing.ts';

// A reading that is drawn back has plain cells, looks the same wherever it says the same thing, and shows
// nothing of a maze beyond its edge. Wherever its picture does otherwise, the reading has missed something.

/** A place where the picture is not what its reading would draw. */
export interface Dispute {
  /** A line that the reading does not account for, an outer edge in the wrong place, a mark that may be an end, walls that may be only paper, a grid that is finer than the walls need, or the rest of a picture of which little was read. */
  readonly about: 'line' | 'edge' | 'mark' | 'paper' | 'grid' | 'rest';
  readonly cell: Cell;
  readonly box: Box;
}

/** What stands out most on a way across a boundary, and its distance from the colors on either side. */
export interface Line {
  readonly color: Color;
  readonly strength: number;
}

/** A line that nobody would overlook has at least this strength. */
export const CLEAR_LINE = 100;
/** The smallest cell that is compared, in pixels. Smaller cells have no room for anything but their own color. */
const SMALLEST_PITCH = 5;
/** Where a cell's fill is sampled: mostly toward its corners, which a route or a mark seldom covers. */
const SAMPLES = [
  [0.22, 0.22],
  [0.78, 0.22],
  [0.5, 0.5],
  [0.22, 0.78],
  [0.78, 0.78],
];
/** Where a boundary is crossed, as shares of its length. A route along a passage leaves one of them clear. */
const CROSSINGS = [0.18, 0.5, 0.82];

export const within = ([from, to]: Span, share: number): number => from + share * (to - from);

/** The pixels in which a line between two cells would lie. */
export function bandBetween([start, from]: Span, [to]: Span): Span {
  const slack = Math.max(1.5, (from - start) / 8);
  return [Math.round(from - slack), Math.round(to + slack)];
}

/** A tracing drawn back over its picture: each cell is filled with the color that most of it has there. */
export class Redrawing {
  readonly maze: Maze;
  /** The pixel spans of the columns, then those of the rows. */
  readonly spans: readonly (readonly Span[])[];
  readonly fills: Int32Array;
  /** The few colors that the fills come down to, the commonest first. */
  readonly shades: readonly Color[];
  /** Each cell's shade, as an index into `shades`. */
  readonly shadeAt: Uint8Array;
  /** The commonest color of the blocks, away from the edges where a window's bars may be. */
  readonly blockColor: Color;

  /** Draws a tracing back; returns undefined if its cells are too small to be compared. */
  static of(pixels: Pixels, tracing: Tracing): Redrawing | undefined {
    const [[first], [second]] = tracing.columns;
    return second - first >= SMALLEST_PITCH ? new Redrawing(pixels, tracing) : undefined;
  }

  private constructor(
    readonly pixels: Pixels,
    { maze, columns, rows }: Tracing,
  ) {
    this.maze = maze;
    this.spans = [columns, rows];
    this.fills = new Int32Array(maze.cellCount).map((_, cell) => this.fillOf(this.boxOf(cell)));
    this.shades = shadesOf(this.fills).map(({ color }) => color);
    const nearest = nearestAmong(this.shades);
    this.shadeAt = new Uint8Array(maze.cellCount).map((_, cell) => nearest(this.fills[cell]));
    const isCentral = (cell: Cell): boolean =>
      Math.max(
        Math.abs(maze.grid.column(cell) / maze.width - 0.5),
        Math.abs(maze.grid.row(cell) / maze.height - 0.5),
      ) < 0.3;
    this.blockColor =
      shadesOf(this.fills.filter((_, cell) => !maze.isFloor(cell) && isCentral(cell)))[0]?.color ??
      TRANSPARENT;
  }

  /** A cell's box of pixels, extended to the far corner of `last` if that is given. */
  boxOf(cell: Cell, last = cell): Box {
    const { grid } = this.maze;
    const [columns, rows] = this.spans;
    return [
      [columns[grid.column(cell)][0], columns[grid.column(last)][1]],
      [rows[grid.row(cell)][0], rows[grid.row(last)][1]],
    ];
  }

  /** A box's color: among a few samples spread over it, the one that is most like the others. */
  fillOf([columns, rows]: Box): Color {
    const samples = SAMPLES.map(([u, v]) => this.colorAt(0, within(columns, u), within(rows, v)));
    if (samples.every((color) => color === samples[0])) return samples[0];
    const spreads = samples.map((color) => samples.reduce((sum, other) => sum + distance(color, other), 0));
    return samples[spreads.indexOf(Math.min(...spreads))];
  }

  /** The line in a band between two fills: where it is weakest, or else where it is strongest. */
  lineIn(axis: Axis, [from, to]: Span, length: Span, before: Color, after: Color, isWeakest: boolean): Line {
    let line: Line | undefined;
    for (const share of CROSSINGS) {
      const across = within(length, share);
      let color = before;
      let strength = 0;
      for (let at = from; at < to; at++) {
        const here = this.colorAt(axis, at, across);
        const apart = here === before || here === after ? 0 : distanceFromBlend(here, before, after);
        if (apart > strength) color = here;
        strength = Math.max(strength, apart);
      }
      if (!line || strength < line.strength === isWeakest) line = { color, strength };
      if (isWeakest && strength === 0) break;
    }
    return line as Line;
  }

  /**
   * The color at a position that is given along an axis and across it. Past the picture's edge, it is that
   * edge's color.
   */
  private colorAt(axis: Axis, along: number, across: number): Color {
    const { width, height } = this.pixels;
    const x = Math.max(0, Math.min(width - 1, Math.floor(axis === 0 ? along : across)));
    const y = Math.max(0, Math.min(height - 1, Math.floor(axis === 0 ? across : along)));
    return colorAt(this.pixels, y * width + x);
  }
}
