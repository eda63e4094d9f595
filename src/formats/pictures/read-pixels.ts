import { connectedShare } from '../../maze/areas.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { message, refuse } from '../../messages/message.ts';
import { isMouseMaze, placeMouseEnds } from '../micromouse/ends.ts';
import { gapsOf, type Marks, NO_MARKS, placeEnds } from '../place-ends.ts';
import { type Hints, noticesAmong, type Reading } from '../reading.ts';
import { findMaze } from './find-maze.ts';
import { checkPictureSize } from './header.ts';
import { channelOn, hasColor, type InkRule, inkOf, type Pixels } from './ink.ts';
import type { Tracing } from './tracing.ts';

/** Dark walls with this score are not compared with light ones. */
const CONVINCING = 6;
/** More cells than this in a mark's color are a route or a background. */
const MOST_MARKED_CELLS = 4;

interface Attempt {
  readonly tracing: Tracing;
  readonly invert: boolean;
  readonly score: number;
}

/** A gray route taken for walls halves the cells. Without it they must come out larger, or pale walls were lost. */
const isBetter = (next: Attempt, best: Attempt, { ignores }: InkRule): boolean =>
  ignores === 'gray'
    ? next.score >= best.score && next.tracing.maze.cellCount < best.tracing.maze.cellCount / 2
    : next.score > best.score;

/** A picture of a square maze. Both dark and light walls are tried, unless the hints say which. */
export function readPixels(pixels: Pixels, hints: Hints): Reading {
  checkPictureSize(pixels);
  const isColored = hasColor(pixels);
  let best: Attempt | undefined;
  let hasInk = false;
  let hasGrays = false;
  const attempt = (rule: InkRule): void => {
    const { invert } = rule;
    const ink = inkOf(pixels, rule);
    hasInk ||= ink !== undefined;
    hasGrays ||= ink?.isCrisp === false;
    // In negative, a page's margin is a frame and every blot is a room.
    const tracing = ink && findMaze(ink, !invert || hints.invert === true);
    const score = tracing ? scoreOf(tracing) + (invert ? 0 : 0.5) : -1;
    if (tracing && (!best || isBetter({ tracing, invert, score }, best, rule)))
      best = { tracing, invert, score };
  };
  for (const invert of hints.invert === undefined ? [false, true] : [hints.invert]) {
    for (const ignores of isColored ? (['color', 'nothing'] as const) : (['nothing'] as const))
      if ((best?.score ?? 0) < CONVINCING) attempt({ invert, ignores });
    if (hasGrays && (best?.invert ?? invert) === invert) attempt({ invert, ignores: 'gray' });
  }
  if (!best) return refuse(hasInk ? 'noGridInPicture' : 'blankPicture');

  const { tracing, invert } = best;
  const { maze, doubts } = tracing;
  const marks = isColored ? coloredMarks(pixels, tracing) : NO_MARKS;
  const doubt =
    doubts.length > 0 &&
    message('wallsInDoubt', doubts.length, maze.grid.column(doubts[0]), maze.grid.row(doubts[0]));
  const ends =
    maze.kind === 'walls' && isMouseMaze(maze, marks, false)
      ? [placeMouseEnds(maze, marks)]
      : placeEnds(maze, marks);
  return {
    maze,
    summary: message('readPicture', maze.kind, maze.width, maze.height, invert),
    notices: noticesAmong(
      doubt,
      (marks.start !== undefined || marks.goals.length > 0) && message('endsByColor'),
      ...ends,
    ),
    alternatives: best.score < CONVINCING ? [{ ...hints, invert: !invert }] : [],
  };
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

/** A few red cells are the goal, and a single one of another color is the start; of several, the green one. */
function coloredMarks(pixels: Pixels, { maze, columns, rows }: Tracing): Marks {
  const [green, red, other]: Cell[][] = [[], [], []];
  for (let cell = 0; cell < maze.cellCount; cell++) {
    if (!maze.isFloor(cell)) continue;
    const [[left, right], [top, bottom]] = [columns[maze.grid.column(cell)], rows[maze.grid.row(cell)]];
    const at = Math.floor((top + bottom) / 2) * pixels.width + Math.floor((left + right) / 2);
    const [r, g, b] = [
      channelOn(255, pixels, at, 0),
      channelOn(255, pixels, at, 1),
      channelOn(255, pixels, at, 2),
    ];
    if (g > r + 50 && g > b + 30) green.push(cell);
    else if (r > g + 80 && r > b + 80) red.push(cell);
    else if (Math.max(r, g, b) - Math.min(r, g, b) > 100) other.push(cell);
  }
  return {
    start: [green, other].find((cells) => cells.length === 1)?.[0],
    goals: red.length <= MOST_MARKED_CELLS ? red : [],
  };
}
