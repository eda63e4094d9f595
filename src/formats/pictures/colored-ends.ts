import type { Cell } from '../../maze/grids/grid.ts';
import { FLOOR } from '../../maze/maze.ts';
import { type Message, message } from '../../messages/message.ts';
import { borderOf, gapsOf, type Marks } from '../place-ends.ts';
import { noticesAmong } from '../reading.ts';
import { isCheckered, isPointing, MOST_MARKED_CELLS, type Patch } from './cell-colors.ts';
import type { ColorRoles } from './color-roles.ts';
import { type Hue, hueOf, vividnessOf } from './colors.ts';
import type { Pixels } from './ink.ts';
import type { Tracing } from './tracing.ts';

interface Ends {
  readonly start: Patch | undefined;
  readonly goals: readonly Patch[];
}

export interface ColoredEnds extends Ends {
  readonly marks: Marks;
  /** Cells that show a finishing flag, and so are no walls in doubt. */
  readonly flags: readonly Cell[];
  readonly notices: readonly Message[];
}

/** Any hue but green must be this vivid to be a mark, and not a tint. */
const VIVID = 90;

export function coloredEnds(
  pixels: Pixels,
  tracing: Tracing,
  patches: readonly Patch[],
  roles: ColorRoles,
): ColoredEnds {
  const { maze, doubts } = tracing;
  const flags =
    maze.kind === 'blocks' ? doubts.slice(0, 9).filter((cell) => isCheckered(pixels, tracing, cell)) : [];
  for (const flag of flags) maze.ground[flag] = FLOOR;
  const onFloor: Patch[] = patches
    .filter(({ color, cells }) => cells.length <= MOST_MARKED_CELLS || roles.of(color))
    .map(({ color, cells }) => ({ color, cells: cells.filter((cell) => maze.isFloor(cell)) }))
    .filter(({ cells }) => cells.length > 0);
  const marks = onFloor
    .filter(({ color, cells }) => cells.length <= MOST_MARKED_CELLS && !roles.of(color))
    .filter(({ color }) => hueOf(color) === 'green' || vividnessOf(color) > VIVID)
    .sort((a, b) => vividnessOf(b.color) - vividnessOf(a.color));
  const pointer = marks.find((mark) => mark.cells.length === 1 && isPointing(pixels, tracing, mark));
  const given = {
    start: onFloor.find(({ color }) => roles.of(color) === 'start'),
    goals: onFloor.filter(({ color }) => roles.of(color) === 'goal'),
  };
  const byHue = endsByHue(
    marks.filter((mark) => mark !== pointer),
    given,
    tracing.hasRedStart === true,
  );
  const { start, goals, walker } = besideWalker(
    tracing,
    { ...byHue, goals: flags.length > 0 ? given.goals : byHue.goals },
    given,
    pointer,
    flags,
  );

  const [startHue, goalHue, walkerHue] = [start, goals[0], walker].map((mark) =>
    mark && !roles.of(mark.color) ? hueOf(mark.color) : undefined,
  );
  return {
    start,
    goals,
    flags,
    marks: { start: start?.cells[0], goals: goals.length > 0 ? goals.flatMap(({ cells }) => cells) : flags },
    notices: noticesAmong(
      (startHue ?? goalHue) !== undefined && message('endsByColor', startHue, goalHue),
      flags.length > 0 && goals.length === 0 && message('flagIsGoal'),
      walkerHue && message('walkerIgnored', walkerHue),
    ),
  };
}

/** A green cell, or one of another color, is the start, and a few red ones are the goal. */
function endsByHue(marks: readonly Patch[], given: Ends, hasRedStart: boolean): Ends {
  const usual: Hue[] = hasRedStart ? ['red', 'green'] : ['green', 'red'];
  const has = (hue: Hue, mark: Patch | undefined): boolean => mark !== undefined && hueOf(mark.color) === hue;
  // A color that is given the other end's role trades places with it.
  const isSwapped = has(usual[1], given.start) || has(usual[0], given.goals[0]);
  const [startHue, goalHue] = isSwapped ? usual.toReversed() : usual;
  const singles = marks.filter((mark) => mark.cells.length === 1 && !has(goalHue, mark));
  return {
    start: given.start ?? singles.find((mark) => has(startHue, mark)) ?? singles[0],
    goals: given.goals.length > 0 ? given.goals : marks.filter((mark) => has(goalHue, mark)).slice(0, 1),
  };
}

/** Pictures of games show who is walking. That is no end, unless it stands where the start must be. */
function besideWalker(
  { maze }: Tracing,
  ends: Ends,
  given: Ends,
  pointer: Patch | undefined,
  flags: readonly Cell[],
): Ends & { walker?: Patch } {
  const { start, goals } = ends;
  const gaps = gapsOf(maze);
  const isInGap = (mark: Patch | undefined): boolean => mark !== undefined && gaps.includes(mark.cells[0]);
  const isMidway = goals[0]?.cells.length === 1 && !borderOf(maze).includes(goals[0].cells[0]);
  if (gaps.length === 2 && isInGap(start) && isMidway && given.goals.length === 0)
    return { start, goals: [], walker: goals[0] };

  const places = new Set([...gaps, ...flags, ...[start ?? [], goals].flat().map(({ cells }) => cells[0])]);
  const isOnStart = pointer && !given.start && (places.size < 2 || (!start && isInGap(pointer)));
  return isOnStart ? { start: pointer, goals: start ? [start] : goals } : { ...ends, walker: pointer };
}
