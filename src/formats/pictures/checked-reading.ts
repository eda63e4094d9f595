import { connectedShare } from '../../maze/areas.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { type Message, message } from '../../messages/message.ts';
import { isMouseMaze, placeMouseEnds } from '../common/mouse-ends.ts';
import { gapsOf, type Marks, placeEnds } from '../common/place-ends.ts';
import { type Hints, noticesAmong, type Part, type Reading, type Role } from '../common/reading.ts';
import type { Walls } from './candidates.ts';
import { isWallPatch, type Patch, patchesOf, settleBlocks } from './cell-colors.ts';
import type { ColorRoles } from './color-roles.ts';
import { type ColoredEnds, coloredEnds } from './colored-ends.ts';
import { type Color, distance, distanceFromBlend, lightnessOf, nameOf, SAME_COLOR } from './colors.ts';
import { disputedEdges, mayLackFrame } from './disputed-edges.ts';
import { compareLines } from './disputed-lines.ts';
import type { Span } from './frame.ts';
import type { Pixels } from './ink.ts';
import { leavesMostOut } from './left-out.ts';
import { type Dispute, Redrawing } from './redrawing.ts';
import { type Speck, specksOnFloor, specksOnWalls } from './specks.ts';
import { disputedFrame, hasRingRoad, isRuled } from './surround.ts';
import { tenths } from './tilt.ts';
import { isTooFine } from './too-fine.ts';

/** A reading, and where its picture does not bear it out. */
export interface CheckedReading {
  readonly reading: Reading;
  readonly disputes: readonly Dispute[];
  /** True if the walls are beyond doubt, so that no other way to read them need be tried. */
  readonly isBorneOut: boolean;
  /** True if gaps or marks in the picture settle both ends. */
  readonly showsEnds: boolean;
}

/** Smaller blocks are too blurred, or too exact, for their colors to say more than their tone does. */
const SMALLEST_TINTED_BLOCK = 4;
const MOST_UNCLEAR_LIGHT_WALLS = 8;
const MOST_PARTS = 12;
const MOST_DISPUTES_SHOWN = 500;

/** Gives traced walls their ends, and then draws the maze back and compares it with the picture. */
export function checkedReadingOf(
  pixels: Pixels,
  walls: Walls,
  tilt: number,
  hints: Hints,
  roles: ColorRoles,
): CheckedReading {
  const { tracing, isLight } = walls;
  const { maze, columns, rows } = tracing;
  const drawn = Redrawing.of(pixels, tracing);
  const specks = drawn ? specksOnFloor(drawn) : [];
  const patches = patchesOf(pixels, tracing, specks);
  const blockSize = columns[0][1] - columns[0][0];
  if (maze.kind === 'blocks' && (blockSize >= SMALLEST_TINTED_BLOCK || blockSize === 1))
    settleBlocks(maze, patches, roles);
  const ends = coloredEnds(pixels, tracing, withoutLetters(walls, patches, roles), roles, drawn?.fills);
  const doubts = tracing.doubts.filter((cell) => !ends.flags.includes(cell));
  const showsEnds =
    (ends.marks.start !== undefined && ends.marks.goals.length > 0) || gapsOf(maze).length === 2;
  const { placed, strays } = placeEndsAmong(maze, ends.marks, showsEnds ? [] : specks);
  const { disputes, isBorneOut } = drawn
    ? compare(drawn, doubts, showsEnds)
    : { disputes: [], isBorneOut: true };
  // Dark lines on paper, read as the corridors between paper walls, draw back well. Unclear walls or the lack of ends give them away.
  const mayBeLines =
    isLight &&
    ((walls.mayBeInverted && tracing.wallShare > 0.55 && !showsEnds) ||
      doubts.length > MOST_UNCLEAR_LIGHT_WALLS);
  const whole = ([first, ...rest]: readonly Span[]): Span => [first[0], rest[rest.length - 1][1]];
  const box = [whole(columns), whole(rows)] as const;
  if (mayBeLines) disputes.push({ about: 'paper', cell: 0, box });
  // Ruled tiles show their own grid, and a sound maze that was made pixel by pixel is meant as it is.
  const isGridShown = drawn ? isRuled(drawn) : blockSize === 1 && connectedShare(maze) > 0.95;
  const mayBeCoarser = !isGridShown && isTooFine(maze, drawn !== undefined);
  if (mayBeCoarser) disputes.push({ about: 'grid', cell: 0, box });
  const isPart = !showsEnds && leavesMostOut(pixels, box);
  if (isPart) disputes.push({ about: 'rest', cell: 0, box });
  disputes.push(...strays.map(asDispute));
  const disputed = disputes.slice(0, MOST_DISPUTES_SHOWN).map(({ box }) => box);
  const reading = {
    maze,
    summary: message('readPicture', maze.kind, maze.width, maze.height, isLight),
    notices: noticesAmong(
      tilt !== 0 && message('straightened', tenths(tilt)),
      walls.doubt,
      doubts.length > 0 &&
        message('wallsInDoubt', doubts.length, maze.grid.column(doubts[0]), maze.grid.row(doubts[0])),
      ...ends.notices,
      ...placed,
    ),
    parts: partsOf(maze, walls, patches, ends, roles),
    alternatives: walls.mayBeInverted ? [{ ...hints, invert: !isLight }] : [],
    pictureGrid: { columns: edgesOf(columns), rows: edgesOf(rows), tilt, disputed },
  };
  return { reading, disputes, isBorneOut: isBorneOut && !mayBeLines && !mayBeCoarser && !isPart, showsEnds };
}

/** Where two gaps show the ends, whatever is written in the walls' own ink is no mark. */
function withoutLetters({ tracing: { maze }, palette }: Walls, patches: Patch[], roles: ColorRoles): Patch[] {
  if (maze.kind === 'blocks' || gapsOf(maze).length !== 2) return patches;
  const inks = [...palette.keys()].filter((color) => palette.get(color) === 'wall');
  const isLetter = ({ color }: Patch): boolean =>
    !roles.of(color) &&
    inks.slice(0, 1).some((ink) => distanceFromBlend(color, ink, patches[0].color) < SAME_COLOR / 2);
  return patches.filter((patch, i) => i === 0 || !isLetter(patch));
}

const asDispute = ({ cell, box }: Speck): Dispute => ({ about: 'mark', cell, box });

/** `unclear` are the cells at which a wall was only partly there. */
function compare(
  drawn: Redrawing,
  unclear: readonly Cell[],
  showsEnds: boolean,
): { disputes: Dispute[]; isBorneOut: boolean } {
  const lines = compareLines(drawn);
  const disputes = [...disputedEdges(drawn, unclear), ...lines.disputes, ...disputedFrame(drawn)];
  // The signs below are reasons to look for a better reading. A true one can have them too, so the user is
  // not asked.
  const onWalls = specksOnWalls(drawn);
  const isSuspect = onWalls.length > 0 || lines.hasOddWalls || hasRingRoad(drawn) || mayLackFrame(drawn);
  return {
    disputes: [...disputes, ...(showsEnds ? [] : onWalls.map(asDispute))],
    isBorneOut: disputes.length === 0 && !isSuspect,
  };
}

/** Sets the ends. If no color marks them, two specks do, or a gap and a speck. Specks at no end are returned as strays. */
function placeEndsAmong(
  maze: Maze,
  marks: Marks,
  specks: readonly Speck[],
): { placed: Message[]; strays: readonly Speck[] } {
  const place = (given: Marks): Message[] =>
    maze.kind === 'walls' && isMouseMaze(maze, given, false)
      ? [placeMouseEnds(maze, given)]
      : placeEnds(maze, given);
  const placed = place(marks);
  const strays = specks.filter(({ cell }) => cell !== maze.start && !maze.goals.includes(cell));
  const isUnmarked = marks.start === undefined && marks.goals.length === 0;
  const [start, goal, further] = [...gapsOf(maze), ...specks.map(({ cell }) => cell)];
  if (strays.length === 0 || !isUnmarked || goal === undefined || further !== undefined)
    return { placed, strays };
  const at = (cell: Cell): [number, number] => [maze.grid.column(cell), maze.grid.row(cell)];
  return {
    placed: [message('marksAreEnds', ...at(start), ...at(goal)), ...place({ start, goals: [goal] })],
    strays: [],
  };
}

function partsOf(
  maze: Maze,
  { palette }: Walls,
  patches: readonly Patch[],
  ends: ColoredEnds,
  roles: ColorRoles,
): Part[] {
  const ofCells = patches.map((patch): [Color, Role] => {
    const isGoal = ends.goals.some(({ color }) => color === patch.color);
    const ground =
      isWallPatch(maze, patch) || (maze.kind === 'walls' && roles.of(patch.color) === 'wall')
        ? 'wall'
        : 'floor';
    const role = patch.color === ends.start?.color ? 'start' : isGoal ? 'goal' : ground;
    return [patch.color, roles.of(patch.color) === 'ignore' ? 'ignore' : role];
  });
  const others = [...palette].filter(([color]) =>
    patches.every((patch) => distance(patch.color, color) >= SAME_COLOR),
  );
  const isMinor = ([, role]: [Color, Role]): number => Number(role === 'floor');
  const parts = [...others, ...ofCells].sort((a, b) => isMinor(a) - isMinor(b)).slice(0, MOST_PARTS);
  return parts
    .sort((a, b) => lightnessOf(a[0]) - lightnessOf(b[0]))
    .map(([color, role]) => ({ name: nameOf(color), kind: 'color', role }));
}

/** The edges of a row of cells. The edge between two cells is the middle of the wall. */
function edgesOf(spans: readonly Span[]): number[] {
  const wall = spans[1][0] - spans[0][1];
  return [...spans.map(([from]) => from - wall / 2), spans[spans.length - 1][1] + wall / 2];
}
