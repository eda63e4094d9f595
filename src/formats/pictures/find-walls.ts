import { connectedShare } from '../../maze/areas.ts';
import { gapsOf } from '../place-ends.ts';
import { findMaze } from './find-maze.ts';
import { hasColor, type Ink, type InkRule, inkOf, type Pixels } from './ink.ts';
import type { Tracing } from './tracing.ts';

/** Dark walls with this score are not compared with light ones. */
export const CONVINCING = 6;

export interface Attempt {
  readonly ink: Ink;
  readonly invert: boolean;
  /** Undefined if there is ink, but no maze in it. */
  readonly tracing: Tracing | undefined;
  readonly score: number;
}

/** A gray route taken for walls halves the cells. Without it they must come out larger, or pale walls were lost. */
function isBetter(next: Attempt, best: Attempt, { ignores }: InkRule): boolean {
  if (ignores !== 'gray' || !next.tracing || !best.tracing) return next.score > best.score;
  return next.score >= best.score && next.tracing.maze.cellCount < best.tracing.maze.cellCount / 2;
}

/** Tries dark and light walls, unless told which, with and without what is colored. Undefined for a blank picture. */
export function findWalls(pixels: Pixels, isInverted: boolean | undefined): Attempt | undefined {
  const isColored = hasColor(pixels);
  let best: Attempt | undefined;
  let hasGrays = false;
  const attempt = (rule: InkRule): void => {
    const { invert } = rule;
    const ink = inkOf(pixels, rule);
    if (!ink) return;
    hasGrays ||= !ink.isCrisp;
    // In negative, a page's margin is a frame and every blot is a room.
    const tracing = findMaze(ink, !invert || isInverted === true);
    const next = { ink, invert, tracing, score: tracing ? scoreOf(tracing) + (invert ? 0 : 0.5) : -1 };
    if (!best || isBetter(next, best, rule)) best = next;
  };
  for (const invert of isInverted === undefined ? [false, true] : [isInverted]) {
    for (const ignores of isColored ? (['color', 'nothing'] as const) : (['nothing'] as const))
      if ((best?.score ?? 0) < CONVINCING) attempt({ invert, ignores });
    if (hasGrays && (!best?.tracing || best.invert === invert)) attempt({ invert, ignores: 'gray' });
  }
  return best;
}

/** The floor and the walls of a maze can often trade places; this says how much one way round looks meant. */
function scoreOf({ maze, wallShare, isSnug }: Tracing): number {
  const gaps = gapsOf(maze).length;
  const isFramed = maze.kind === 'walls' || gaps > 0 || !maze.isFloor(0);
  return (
    3 * Number(gaps > 0 && gaps <= 4) +
    2 * Number(connectedShare(maze) > 0.95) +
    2 * Number(wallShare < 0.4) +
    2 * Number(isSnug && isFramed)
  );
}
