import { hasWideFloor } from '../../maze/areas.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import { Maze, SOLID } from '../../maze/maze.ts';
import { borderOf, gapsOf } from '../common/place-ends.ts';
import { type Color, distance, lightnessOf, SAME_COLOR, shadesOf, vividnessOf } from './colors.ts';
import type { Pixels } from './ink.ts';
import { type Dispute, Redrawing } from './redrawing.ts';
import { type Side, sidesOf } from './side.ts';
import type { Tracing } from './tracing.ts';

// What lies around a maze, such as a margin or the bars of a window, draws back as well as the maze does.

/** Flat colors that lie side by side are told apart this finely. */
const SAME_FILL = 16;
const VIVID = 120;

/** Blocks without the rows and columns that lie outside their frame, or outside the ruling of an open field. */
export function withinFrame(pixels: Pixels, tracing: Tracing): Tracing {
  const { maze, columns, rows } = tracing;
  const drawn = maze.kind === 'blocks' ? Redrawing.of(pixels, tracing) : undefined;
  if (!drawn) return tracing;
  const isField = isRuled(drawn) && hasWideFloor(maze);
  const [left, right, top, bottom] = sidesOf(drawn).map(isField ? linesOutsideRuling : linesOutside);
  if (left + right + top + bottom === 0) return tracing;
  const grid = createGrid('square', maze.width - left - right, maze.height - top - bottom);
  const inner = new Maze(grid, 'blocks');
  for (let y = 0; y < grid.height; y++) {
    const first = maze.grid.cellAt(left, top + y);
    inner.ground.set(maze.ground.subarray(first, first + grid.width), y * grid.width);
  }
  const border = borderOf(inner);
  if (!isField && border.filter((cell) => inner.isFloor(cell)).length > Math.max(2, border.length / 10))
    return tracing;
  return {
    ...tracing,
    maze: inner,
    columns: columns.slice(left, left + grid.width),
    rows: rows.slice(top, top + grid.height),
    doubts: tracing.doubts
      .map((cell) => grid.cellAt(maze.grid.column(cell) - left, maze.grid.row(cell) - top))
      .filter((cell) => inner.has(cell)),
  };
}

/** How many lines at a side lie outside its frame: those without the walls' color, and wall that only goes on outward. */
function linesOutside(side: Side): number {
  const walled = (line: number): number => side.shareIn(line, side.drawn.blockColor, SAME_FILL);
  const isSurrounded = side.isInPicture(1) && walled(1) > 0.85;
  const isOutside = (line: number): boolean =>
    walled(line) < 0.25 || (isSurrounded && side.floorIn(line) === 0 && side.isSolid(line - 1));
  let count = 0;
  while (count < side.depth / 2 - 2 && isOutside(-count)) count++;
  return walled(-count) > 0.6 && !(count === 1 && holdsEnd(side)) ? count : 0;
}

/** Tells whether a cell of the outermost line has a vivid color to itself, as an end in a corridor along that side does. */
function holdsEnd(side: Side): boolean {
  const { fills } = side.drawn;
  const isAlone = (color: Color): boolean =>
    fills.filter((fill) => distance(fill, color) < SAME_COLOR).length === 1;
  return shadesOf(side.fillsIn(0)).some(
    ({ color, count }) => count === 1 && vividnessOf(color) > VIVID && isAlone(color),
  );
}

const shareOf = (seams: readonly boolean[]): number => seams.filter(Boolean).length / seams.length;

/** Tells whether seams part the floor into tiles, going by a few lines in the middle. */
export function isRuled(drawn: Redrawing): boolean {
  const seams = sidesOf(drawn).flatMap((side) =>
    [0.3, 0.45].flatMap((share) => side.seamsIn(-Math.floor(share * side.depth))),
  );
  return drawn.maze.kind === 'blocks' && shareOf(seams) > 0.6;
}

/** How many lines at a side lie outside the ruling: up to the last that is floor without seams, or a bar in a color of its own. */
function linesOutsideRuling(side: Side): number {
  const isOutside = (line: number): boolean => {
    const seams = side.seamsIn(line);
    if (seams.length > side.spans.length / 3) return shareOf(seams) < 0.25;
    return side.isSolid(line) && side.shareIn(line, side.drawn.blockColor, SAME_FILL) < 0.25;
  };
  let count = Math.floor(side.depth / 3);
  while (count > 0 && !isOutside(1 - count)) count--;
  // Seams may be too faint to see on one of the floor's colors.
  return side.hasScatteredBlocks(Array.from({ length: count }, (_, i) => -i)) ? 0 : count;
}

const isOnPaper = (drawn: Redrawing): boolean =>
  sidesOf(drawn).every(
    (side) => side.isInPicture(0.6) && side.shareIn(1, drawn.blockColor, SAME_FILL) > 0.85,
  );

/** A frame that may be only paper, with a corridor all round inside it, is what the negative of a framed maze has. */
export function disputedFrame(drawn: Redrawing): Dispute[] {
  const { maze } = drawn;
  const isNegative = maze.kind === 'blocks' && !hasWideFloor(maze) && isRingedByPaper(drawn);
  // If the maze has no block left, its walls were taken from a bar or a panel that has been cut off.
  const isBare = maze.kind === 'blocks' && !maze.ground.includes(SOLID);
  return isNegative || isBare ? [{ about: 'edge', cell: 0, box: drawn.boxOf(0, maze.cellCount - 1) }] : [];
}

function isRingedByPaper(drawn: Redrawing): boolean {
  const { maze, blockColor, fills } = drawn;
  const sides = sidesOf(drawn);
  const [left, right, top, bottom] = sides.map((side) => Number(side.floorIn(0) === 0));
  const inner = { width: maze.width - left - right, height: maze.height - top - bottom };
  const ring = borderOf(inner).map((at) =>
    maze.grid.cellAt(left + (at % inner.width), top + Math.floor(at / inner.width)),
  );
  const walledSides = left + right + top + bottom;
  if (
    walledSides === 0 ||
    Math.min(inner.width, inner.height) < 3 ||
    !ring.every((cell) => maze.isFloor(cell))
  )
    return false;
  return (
    walledSides < sides.length || lightnessOf(blockColor) > lightnessOf(fills[ring[0]]) || isOnPaper(drawn)
  );
}

/**
 * Tells whether a corridor runs all round the maze. Few mazes have one, but a misread margin or frame looks
 * like one.
 */
export function hasRingRoad(drawn: Redrawing): boolean {
  const { maze } = drawn;
  const isRing = (inset: number): boolean => {
    const ring = new Set(borderOf(maze, inset));
    // In the negative of a maze on paper, its two gaps cut the ring.
    if (
      maze.kind === 'blocks' &&
      [...ring].filter((cell) => !maze.isFloor(cell)).length <= 2 &&
      isOnPaper(drawn)
    )
      return true;
    const joined = [...ring].filter(
      (cell) => maze.isFloor(cell) && maze.passages(cell).filter((next) => ring.has(next)).length >= 2,
    );
    return joined.length > 0.9 * ring.size;
  };
  if (Math.min(maze.width, maze.height) < 5) return false;
  return gapsOf(maze).length !== 2 && (isRing(0) || (maze.kind === 'blocks' && isRing(1)));
}

/** Tells whether the three outermost lines of some side have no block, as when a page's margin was taken for floor. */
export function hasBareSide({ grid, width, height, ground }: Maze): boolean {
  const blocks = [...ground.keys()].filter((cell) => ground[cell] === SOLID);
  const insets = [
    (cell: number) => grid.column(cell),
    (cell: number) => grid.row(cell),
    (cell: number) => width - 1 - grid.column(cell),
    (cell: number) => height - 1 - grid.row(cell),
  ];
  return insets.some((insetOf) => blocks.every((cell) => insetOf(cell) >= 3));
}
