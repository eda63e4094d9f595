import type { Cell } from '../../maze/grids/grid.ts';
import { type Color, distance, SAME_COLOR } from './colors.ts';
import { type Axis, BOTH_AXES, type Box, type Span } from './frame.ts';
import { bandBetween, type Redrawing, within } from './redrawing.ts';

/** Fainter lines may be the noise of a JPEG. */
const FAINTEST_SEAM = 14;

/** A reading's four sides: left, right, top, bottom. */
export const sidesOf = (drawn: Redrawing): Side[] =>
  BOTH_AXES.flatMap((axis) => [false, true].map((isLast) => new Side(drawn, axis, isLast)));

/**
 * An outer side of a reading. Its lines of cells are counted outward: 0 is the outermost, 1 the first beyond,
 * and -1 the next within.
 */
export class Side {
  constructor(
    readonly drawn: Redrawing,
    readonly axis: Axis,
    private readonly isLast: boolean,
  ) {}

  /** How many lines there are from here to the opposite side. */
  get depth(): number {
    return this.drawn.spans[this.axis].length;
  }

  /** The spans of the cells in any of this side's lines. */
  get spans(): readonly Span[] {
    return this.drawn.spans[1 - this.axis];
  }

  cellsIn(line: number): Cell[] {
    const { width } = this.drawn.maze;
    const at = this.isLast ? this.depth - 1 + line : -line;
    return this.spans.map((_, i) => (this.axis === 0 ? i * width + at : at * width + i));
  }

  floorIn(line: number): number {
    return this.cellsIn(line).filter((cell) => this.drawn.maze.isFloor(cell)).length;
  }

  /** A solid line is all blocks but for a gap or so, as a frame is. */
  isSolid(line: number): boolean {
    return this.floorIn(line) < Math.max(2, 0.15 * this.spans.length);
  }

  fillsIn(line: number): Color[] {
    return this.spans.map((span) => this.drawn.fillOf(this.boxOf(line, span)));
  }

  /** How much of a line has a color, from 0 to 1. */
  shareIn(line: number, color: Color, tolerance: number): number {
    return this.fillsIn(line).filter((fill) => distance(fill, color) < tolerance).length / this.spans.length;
  }

  /** Tells whether several of these lines have a few blocks each, as those of an open field do. */
  hasScatteredBlocks(lines: readonly number[]): boolean {
    const shares = lines
      .filter((line) => this.isInPicture(line))
      .map((line) => this.shareIn(line, this.drawn.blockColor, SAME_COLOR / 2));
    return shares.filter((share) => share > 0 && share < 0.5).length > 2;
  }

  /** Tells, for each two neighbors in a line that are floor of one color, whether a seam parts them. */
  seamsIn(line: number): boolean[] {
    const { drawn, spans } = this;
    const fills = this.fillsIn(line);
    return fills.slice(1).flatMap((after, i) => {
      const before = fills[i];
      if (distance(after, drawn.blockColor) < SAME_COLOR || distance(before, after) > FAINTEST_SEAM)
        return [];
      const band = bandBetween(spans[i], spans[i + 1]);
      const seam = drawn.lineIn(this.axis === 0 ? 1 : 0, band, this.spanOf(line), before, after, true);
      return seam.strength > FAINTEST_SEAM;
    });
  }

  spanOf(line: number): Span {
    const spans = this.drawn.spans[this.axis];
    const [from, to] = spans[this.isLast ? spans.length - 1 : 0];
    const shift = (this.isLast ? line : -line) * (spans[1][0] - spans[0][0]);
    return [from + shift, to + shift];
  }

  boxOf(line: number, across: Span): Box {
    return this.axis === 0 ? [this.spanOf(line), across] : [across, this.spanOf(line)];
  }

  isInPicture(line: number): boolean {
    const { width, height } = this.drawn.pixels;
    const middle = within(this.spanOf(line), 0.5);
    return middle > 0 && middle < (this.axis === 0 ? width : height);
  }
}
