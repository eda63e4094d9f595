import { connectedShare } from '../../maze/areas.ts';
import { gapsOf } from '../common/place-ends.ts';
import { inkOfColors } from './color-roles.ts';
import { lightnessOf, paletteOf, SAME_COLOR, vividnessOf } from './colors.ts';
import { findMaze } from './find-maze.ts';
import { hasColor, type Ink, type InkRule, inkOf, type Pixels } from './ink.ts';
import type { Tracing } from './tracing.ts';

/** Dark walls with this score are not compared with light ones. */
export const CONVINCING = 6;

export interface Attempt {
  readonly ink: Ink;
  readonly invert: boolean;
  /** The maze that was traced; undefined if there is ink, but no maze in it. */
  readonly tracing: Tracing | undefined;
  readonly score: number;
}

/** A gray route taken for walls halves the cells. Without it they must come out larger, or pale walls were lost. */
function isBetter(next: Attempt, best: Attempt, { ignores }: InkRule): boolean {
  if (ignores !== 'gray' || !next.tracing || !best.tracing) return next.score > best.score;
  return next.score >= best.score && next.tracing.maze.cellCount < best.tracing.maze.cellCount / 2;
}

/**
 * Tries dark and light walls, unless told which, with and without what is colored. Returns undefined for a
 * blank picture.
 */
export function findWalls(pixels: Pixels, isInverted: boolean | undefined): Attempt | undefined {
  const isColored = hasColor(pixels);
  let best: Attempt | undefined;
  let hasGrays = false;
  const attempt = (rule: InkRule): void => {
    const ink = inkOf(pixels, rule);
    if (!ink) return;
    hasGrays ||= !ink.isCrisp;
    // In negative, a page's margin is a frame and every blot is a room.
    const next = attemptOn(ink, rule.invert, !rule.invert, !rule.invert || isInverted === true);
    if (!best || isBetter(next, best, rule)) best = next;
  };
  for (const invert of isInverted === undefined ? [false, true] : [isInverted]) {
    for (const ignores of isColored ? (['color', 'nothing'] as const) : (['nothing'] as const))
      if ((best?.score ?? 0) < CONVINCING) attempt({ invert, ignores });
    if (hasGrays && (!best?.tracing || best.invert === invert)) attempt({ invert, ignores: 'gray' });
  }
  if (best?.tracing || !isColored) return best;
  const [likelier] = attemptsByHue(pixels, isInverted).sort((a, b) => b.score - a.score);
  return likelier ?? best;
}

function attemptOn(ink: Ink, invert: boolean, isUsual: boolean, mayHaveRooms: boolean): Attempt {
  const tracing = findMaze(ink, mayHaveRooms);
  return { ink, invert, tracing, score: tracing ? scoreOf(tracing) + (isUsual ? 0.5 : 0) : -1 };
}

/** Blue on black is all of one tone. There each of the two main colors is tried as the wall, the more vivid first. */
function attemptsByHue(pixels: Pixels, isInverted: boolean | undefined): Attempt[] {
  const palette = paletteOf(pixels);
  const main = palette.slice(0, 2).sort((a, b) => vividnessOf(b) - vividnessOf(a));
  if (main.length < 2 || Math.abs(lightnessOf(main[0]) - lightnessOf(main[1])) > SAME_COLOR) return [];
  return main.flatMap((wall, i) => {
    const invert = lightnessOf(wall) > lightnessOf(main[1 - i]);
    if (invert !== (isInverted ?? invert)) return [];
    const ink = inkOfColors(pixels, palette, (color) => (color === wall ? 'wall' : 'floor'));
    return [attemptOn(ink, invert, i === 0, i === 0)];
  });
}

/** The floor and the walls of a maze can often trade places; this says how much one way round looks meant. */
function scoreOf({ maze, wallShare, isSnug }: Tracing): number {
  const gaps = gapsOf(maze).length;
  const isFramed = maze.kind === 'walls' || gaps > 0 || !maze.isFloor(0);
  const isWhole = connectedShare(maze) > 0.95;
  // Inside its closed frame, the negative of a maze of blocks has a gap wherever a wall meets that frame.
  const areEnds = gaps > 0 && gaps <= 4 && (maze.kind === 'walls' || (gaps > 1 && isWhole));
  return (
    (areEnds ? 3 : Number(gaps > 1 && gaps <= 4)) +
    2 * Number(isWhole) +
    2 * Number(wallShare < 0.4) +
    2 * Number(isSnug && isFramed)
  );
}
