import { refuse } from '../../messages/message.ts';
import type { Cell, Norm, Point, Wrap } from './grid.ts';
import { type Joint, SheetGrid, SPACE } from './sheets.ts';
import { DOWN, LEFT, RIGHT, UP } from './square.ts';

/** Around a shorter loop, two cells would touch on two sides. */
export const SHORTEST_LOOP = 3;
/** The cells between two floors in the flat drawing, which leave room for their labels. */
const GAP = 3;
/** The floors are laid out to suit a picture this many times as wide as it is high. */
const PICTURE_SHAPE = 1.5;

/** One or more floors of square cells. Each may wrap around, and stairs join each to the next. */
export class FloorsGrid extends SheetGrid {
  readonly shape = 'square';
  readonly descriptor = SPACE;
  readonly sideCount = this.sheets.length > 1 ? 6 : 4;

  constructor(
    width: number,
    height: number,
    override readonly floors: number,
    override readonly wrap: Wrap,
    override readonly stairs: Uint8Array | undefined,
  ) {
    if (wrap !== 'none' && width < SHORTEST_LOOP) refuse('tooSmallToWrap', 'width', SHORTEST_LOOP);
    if (wrap === 'torus' && height < SHORTEST_LOOP) refuse('tooSmallToWrap', 'height', SHORTEST_LOOP);
    const corners = sideBySide(floors, width + GAP, height + GAP);
    super(
      width,
      height,
      corners,
      corners.flatMap((_, floor) => jointsOf(wrap, floor)),
    );
  }

  /** The length is the shorter of the way within the floor and the way across the seam. */
  lengthBy(norm: Norm, from: Cell, to: Cell): number {
    const { width, height, wrap } = this;
    const fromY = this.row(from) % height;
    const toY = this.row(to) % height;
    const across = Math.abs((from % width) - (to % width));
    const rows = Math.abs(fromY - toY);
    const down = wrap === 'torus' ? Math.min(rows, height - rows) : rows;
    const downBeyondSeam = wrap === 'mobius' ? Math.abs(height - 1 - fromY - toY) : down;
    const overSeam = wrap === 'none' ? Number.POSITIVE_INFINITY : norm(width - across, downBeyondSeam);
    return norm(Math.min(norm(across, down), overSeam), Math.abs(this.sheetOf(from) - this.sheetOf(to)));
  }
}

function jointsOf(wrap: Wrap, floor: number): Joint[] {
  const [top, right, bottom, left] = [UP, RIGHT, DOWN, LEFT].map((side) => [floor, side] as const);
  if (wrap === 'none') return [];
  if (wrap === 'mobius') return [[right, left, 'twisted']];
  return wrap === 'cylinder'
    ? [[right, left]]
    : [
        [right, left],
        [top, bottom],
      ];
}

/** The corners of some rectangles, in the rows and columns that show them largest. */
function sideBySide(count: number, width: number, height: number): Point[] {
  const room = (columns: number): number =>
    Math.max(columns * width, PICTURE_SHAPE * Math.ceil(count / columns) * height);
  const options = Array.from({ length: count }, (_, i) => i + 1);
  const columns = options.reduce((best, option) => (room(option) < room(best) ? option : best));
  return options.map((_, i) => ({ x: (i % columns) * width, y: Math.floor(i / columns) * height }));
}
