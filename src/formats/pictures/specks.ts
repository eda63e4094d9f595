import type { Cell } from '../../maze/grids/grid.ts';
import { type Color, colorAt, distance, distanceFromBlend, intensified, vividnessOf } from './colors.ts';
import type { Box, Span } from './frame.ts';
import type { Pixels } from './ink.ts';
import type { Redrawing } from './redrawing.ts';

/** Something that is drawn on a plain fill, however small. */
export interface Speck {
  readonly cell: Cell;
  readonly box: Box;
  /** The speck's color as it would be without the blur that has mixed it with the fill. */
  readonly color: Color;
}

/** More places than this with something in them show a route, numbers or a texture, and no ends. */
const MOST_SPECKS = 6;
const FAINTEST_SPECK = 80;
const VIVID = 120;

/** The specks on floor cells, or none if there are many. */
export function specksOnFloor(drawn: Redrawing): Speck[] {
  return specksAmong(
    drawn,
    (cell) => (drawn.maze.isFloor(cell) ? drawn.boxOf(cell) : undefined),
    (cell) => drawn.fills[cell],
  );
}

/** Marks in color on blocks, or on the posts between thick walls. They suggest that wall and floor were mixed up. */
export function specksOnWalls(drawn: Redrawing): Speck[] {
  const { maze, spans, shades } = drawn;
  const placeOf = (cell: Cell): Box | undefined => {
    if (maze.kind === 'blocks') return maze.isFloor(cell) ? undefined : drawn.boxOf(cell);
    const [x, y] = [maze.grid.column(cell), maze.grid.row(cell)];
    const before = (axis: number, at: number): Span => {
      const [[, end], [next]] = spans[axis];
      return [spans[axis][at][0] - (next - end), spans[axis][at][0]];
    };
    return [before(0, x), before(1, y)];
  };
  const first = maze.kind === 'blocks' ? undefined : drawn.fillOf(placeOf(0) as Box);
  return specksAmong(drawn, placeOf, (cell) => first ?? drawn.fills[cell]).filter(
    ({ color, cell }) =>
      vividnessOf(color) > VIVID &&
      shades.every((shade) => distanceFromBlend(color, first ?? drawn.fills[cell], shade) > FAINTEST_SPECK),
  );
}

function specksAmong(
  { maze, pixels }: Redrawing,
  placeOf: (cell: Cell) => Box | undefined,
  fillOf: (cell: Cell) => Color,
): Speck[] {
  const specks: Speck[] = [];
  for (let cell = 0; cell < maze.cellCount && specks.length <= MOST_SPECKS; cell++) {
    const box = placeOf(cell);
    const color = box && strangestIn(pixels, box, fillOf(cell));
    if (box && color !== undefined) specks.push({ cell, box, color: intensified(color, fillOf(cell)) });
  }
  return specks.length > MOST_SPECKS ? [] : specks;
}

/** The color that is farthest from the fill, clear of the blur at the box's edges. Undefined if none stands out. */
function strangestIn(pixels: Pixels, [columns, rows]: Box, fill: Color): Color | undefined {
  const [left, right] = inset(columns, pixels.width);
  const [top, bottom] = inset(rows, pixels.height);
  let strangest: Color | undefined;
  let contrast = FAINTEST_SPECK;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const color = colorAt(pixels, y * pixels.width + x);
      if (distance(color, fill) > contrast) [strangest, contrast] = [color, distance(color, fill)];
    }
  }
  return strangest;
}

function inset([from, to]: Span, limit: number): Span {
  const margin = Math.max(2, (to - from) / 6);
  return [Math.max(0, Math.round(from + margin)), Math.min(limit, Math.round(to - margin))];
}
