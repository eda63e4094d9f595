import type { Cell } from '../../maze/grids/grid.ts';
import { FLOOR } from '../../maze/maze.ts';
import { type Message, message } from '../../messages/message.ts';
import { borderOf, gapsOf, type Marks } from '../common/place-ends.ts';
import { noticesAmong } from '../common/reading.ts';
import { isCheckered, isPointing, MOST_MARKED_CELLS, type Patch } from './cell-colors.ts';
import type { ColorRoles } from './color-roles.ts';
import { distance, type Hue, hueOf, SAME_COLOR, vividnessOf } from './colors.ts';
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
  fills: Int32Array | undefined,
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
    .filter((mark) => !fills || !isPartOfRoute(mark, patches, fills))
    .flatMap((mark) => byShape(pixels, tracing, mark))
    .sort((a, b) => vividnessOf(b.color) - vividnessOf(a.color));
  const pointer = marks.find((mark) => mark.cells.length === 1 && isPointing(pixels, tracing, mark));
  const given = {
    start: onFloor.find(({ color }) => roles.of(color) === 'start'),
    goals: onFloor.filter(({ color }) => roles.of(color) === 'goal'),
  };
  const byHue = endsByHue(
    marks.filter((mark) => mark !== pointer),
    given,
    tracing,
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

/** A thin route runs through the middles of many cells without filling them, and blurs into many shades of its hue. */
function isPartOfRoute(mark: Patch, patches: readonly Patch[], fills: Int32Array): boolean {
  const unfilled = ({ color, cells }: Patch): number =>
    cells.filter((cell) => distance(fills[cell], color) >= SAME_COLOR).length;
  const alike = patches.filter(({ color }) => hueOf(color) === hueOf(mark.color));
  return unfilled(mark) > 0 && alike.reduce((sum, patch) => sum + unfilled(patch), 0) > 2 * MOST_MARKED_CELLS;
}

/** An arrow and a target in one color are two marks. */
function byShape(pixels: Pixels, tracing: Tracing, mark: Patch): Patch[] {
  const singles = mark.cells.map((cell) => ({ color: mark.color, cells: [cell] }));
  const areUnlike =
    singles.length === 2 && singles.filter((each) => isPointing(pixels, tracing, each)).length === 1;
  return areUnlike ? singles : [mark];
}

/** The usual hues of a start and its goal, the likeliest first. */
const PAIRS: readonly (readonly Hue[])[] = [
  ['green', 'red'],
  ['blue', 'green'],
  ['orange', 'blue'],
];

/** Without a usual pair, a few red cells are the goal and a single cell of another color the start. Of two, the other is the goal. */
function endsByHue(marks: readonly Patch[], given: Ends, { maze, hasRedStart }: Tracing): Ends {
  const has = (hue: Hue, mark: Patch | undefined): boolean => mark !== undefined && hueOf(mark.color) === hue;
  const all = [given.start, ...given.goals, ...marks];
  const isShown = (hue: Hue): boolean => all.some((mark) => has(hue, mark));
  const entersGreen = marks.some((mark) => has('green', mark) && mark.cells[0] === gapsOf(maze)[0]);
  const pair = isShown('red') || entersGreen ? undefined : PAIRS.find((hues) => hues.every(isShown));
  const usual: readonly Hue[] = hasRedStart ? ['red', 'green'] : (pair ?? PAIRS[0]);
  // A color that is given the other end's role trades places with it.
  const isSwapped = has(usual[1], given.start) || has(usual[0], given.goals[0]);
  const [startHue, goalHue] = isSwapped ? usual.toReversed() : usual;
  const singles = marks.filter((mark) => mark.cells.length === 1 && !has(goalHue, mark));
  const start = given.start ?? singles.find((mark) => has(startHue, mark)) ?? singles[0];
  const others = singles.filter((mark) => mark !== start);
  const goal = marks.find((mark) => has(goalHue, mark)) ?? (others.length === 1 ? others[0] : undefined);
  return { start, goals: given.goals.length > 0 || !goal ? given.goals : [goal] };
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
