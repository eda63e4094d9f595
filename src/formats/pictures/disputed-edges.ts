import type { Cell } from '../../maze/grids/grid.ts';
import { SAME_COLOR, shadesOf } from './colors.ts';
import { bandBetween, CLEAR_LINE, type Dispute, type Redrawing } from './redrawing.ts';
import { type Side, sidesOf } from './side.ts';

/** The sides past which the picture shows more of the maze, or on which it shows something else, such as a title. */
export function disputedEdges(drawn: Redrawing, unclear: readonly Cell[]): Dispute[] {
  const sides = sidesOf(drawn);
  const isFramed = sides.filter((side) => side.isSolid(0)).length >= 2;
  // A window's bars are plain, and a toolbar is on one side only. A pattern on several sides is more of the maze.
  const patterned = sides.filter(hasPatternBeyond);
  return sides.flatMap((side) => {
    const { spans } = side;
    const rim = side.cellsIn(0);
    const at = (line: number): Dispute => ({
      about: 'edge',
      cell: rim[rim.length >> 1],
      box: side.boxOf(line, [spans[0][0], spans[spans.length - 1][1]]),
    });
    const near = new Set([...rim, ...side.cellsIn(-1)]);
    if (unclear.filter((cell) => near.has(cell)).length > Math.max(2, 0.75 * unclear.length)) return at(0);
    const goesOn =
      side.isInPicture(1) &&
      (drawn.maze.kind === 'walls' ? hasWallsBeyond(side) : hasBlocksBeyond(side, isFramed));
    return goesOn || (patterned.length > 1 && patterned.includes(side)) ? at(1) : [];
  });
}

/**
 * Tells whether the maze's colors go on past an open side: in a pattern, as scattered blocks, as ruled tiles,
 * or as the frame that it lacks.
 */
function hasBlocksBeyond(side: Side, isFramed: boolean): boolean {
  const { shades } = side.drawn;
  if (side.isSolid(0)) return false;
  if (shades.filter((shade) => side.shareIn(1, shade, SAME_COLOR / 2) > 0.15).length > 1) return true;
  if (!isFramed && side.hasScatteredBlocks([1, 2, 3, 4])) return true;
  const isRuledIn = (line: number): boolean =>
    side.seamsIn(line).filter(Boolean).length > side.spans.length / 2;
  if (!isFramed && isRuledIn(1)) return true;
  return isFramed && isWalled(side, 1);
}

const hasPatternBeyond = (side: Side): boolean =>
  side.drawn.maze.kind === 'blocks' &&
  side.isInPicture(1) &&
  shadesOf(side.fillsIn(1))[0].count < 0.75 * side.spans.length;

/** Tells whether a frameless maze has a border in its walls' color, which may be a frame or a margin. */
export const mayLackFrame = (drawn: Redrawing): boolean =>
  drawn.maze.kind === 'blocks' &&
  sidesOf(drawn).some(
    (side) =>
      !side.isSolid(0) &&
      side.isInPicture(1) &&
      isWalled(side, 1) &&
      !(side.isInPicture(2) && isWalled(side, 2)),
  );

const isWalled = (side: Side, line: number): boolean =>
  side.shareIn(line, side.drawn.blockColor, SAME_COLOR / 2) > 0.85;

/**
 * Tells whether thin walls go on past a side with an opening. Ruled paper has a line at every cell, and a
 * maze only at some.
 */
function hasWallsBeyond(side: Side): boolean {
  const { drawn, axis, spans } = side;
  const [rim, fills] = [new Set(side.cellsIn(0)), side.fillsIn(1)];
  if (!drawn.maze.openings.some(({ cell }) => rim.has(cell))) return false;
  const strengths = spans.slice(1).map((span, i) => {
    const band = bandBetween(spans[i], span);
    return drawn.lineIn(axis === 0 ? 1 : 0, band, side.spanOf(1), fills[i], fills[i + 1], true).strength;
  });
  const lines = strengths.filter((strength) => strength > CLEAR_LINE).length;
  return lines > Math.max(1, strengths.length / 4) && strengths.some((each) => each < CLEAR_LINE / 4);
}
