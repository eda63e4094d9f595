import { hasWideFloor, largestArea } from '../../maze/areas.ts';
import { InputError, message, refuse } from '../../messages/message.ts';
import { joins } from '../blocks/wall-evidence.ts';
import { AmbiguousError, type Hints, type Reading } from '../common/reading.ts';
import { usualWalls, type Walls, wallsAmidClutter, wallsOfOneColor } from './candidates.ts';
import { type CheckedReading, checkedReadingOf } from './checked-reading.ts';
import { ColorRoles } from './color-roles.ts';
import { checkPictureSize } from './header.ts';
import type { Pixels } from './ink.ts';
import { hasBareSide } from './surround.ts';
import { straightened, tenths, tiltOf } from './tilt.ts';

/** In a sound maze, at least this share of the floor is connected. */
const SOUND_SHARE = 0.95;

/** Reads a picture of a square maze. */
export function readPixels(given: Pixels, hints: Hints): Reading {
  checkPictureSize(given);
  const roles = new ColorRoles(hints);
  const tilt = tiltOf(given);
  for (const turn of new Set([tilt, 0])) {
    const pixels = turn === 0 ? given : straightened(given, turn);
    const checked = bestReading(pixels, turn, hints, roles);
    if (checked) return settled(checked, hints);
  }
  return tilt === 0 ? refuse('noGridInPicture') : refuse('tiltedPicture', tenths(tilt));
}

/** The first sound reading whose walls the picture bears out, or else the likeliest. */
function bestReading(
  pixels: Pixels,
  tilt: number,
  hints: Hints,
  roles: ColorRoles,
): CheckedReading | undefined {
  let likeliest: CheckedReading | undefined;
  let negative: CheckedReading | undefined;
  function* candidates(): Generator<Walls> {
    yield* usualWalls(pixels, hints, roles);
    if (!likeliest || roles.has('wall')) return;
    yield* wallsOfOneColor(pixels, likeliest.isBorneOut ? { invert: false, ...hints } : hints, roles);
  }
  try {
    for (const walls of candidates()) {
      const checked = checkedReadingOf(pixels, walls, tilt, hints, roles);
      // Any maze has a negative, so light walls replace only a reading that the picture speaks against.
      const isPlausible = !walls.isLight || (likeliest ? !likeliest.isBorneOut : !walls.mayBeInverted);
      // A maze without a route is in two pieces. Its ends tell it from its negative, which is in one.
      const isOnlyOneWithEnds = checked.showsEnds && likeliest?.isBorneOut === false && !likeliest.showsEnds;
      if (checked.isBorneOut && isPlausible && (isOnlyOneWithEnds || isSound(checked.reading))) {
        // A misplaced edge says nothing against the walls' color, so a guess at the other color waits for the rest.
        const isOnlyEdge = likeliest?.showsEnds && likeliest.disputes[0]?.about === 'edge';
        if (!(walls.isLight && walls.mayBeInverted && isOnlyEdge)) return checked;
        negative ??= checked;
      }
      likeliest ??= checked;
    }
    if (likeliest?.disputes.length === 0 || roles.has('wall') || roles.has('floor'))
      return negative ?? likeliest;
    // Wiping things away can make a maze of what is none, so such a reading must be beyond doubt.
    for (const walls of wallsAmidClutter(pixels, hints, roles)) {
      const checked = checkedReadingOf(pixels, walls, tilt, hints, roles);
      const { maze } = checked.reading;
      if (maze.kind === 'walls' ? hasWideFloor(maze) : hasBareSide(maze)) continue;
      if (checked.isBorneOut && checked.showsEnds && joins(maze, maze.start, maze.goals)) return checked;
    }
  } catch (error) {
    // A further way of reading may find the picture blank or too large, which takes nothing from the first.
    if (!likeliest || !(error instanceof InputError)) throw error;
  }
  return negative ?? likeliest;
}

/** A fine enough grid draws any picture back, so a reading must also make a good maze before it ends the search. */
function isSound({ maze }: Reading): boolean {
  // Cells that are walled in on all sides are the rock of a dungeon, or lie outside an outline.
  let walkable = 0;
  for (let cell = 0; cell < maze.cellCount; cell++)
    if (maze.isFloor(cell) && (maze.kind === 'blocks' || maze.open[cell] !== 0)) walkable++;
  return largestArea(maze).length > SOUND_SHARE * walkable && joins(maze, maze.start, maze.goals);
}

/** Asks about a disputed reading. Giving its grid is the answer, after which the dispute is only a notice. */
function settled({ reading, disputes }: CheckedReading, hints: Hints): Reading {
  if (disputes.length === 0) return reading;
  const { maze, notices, alternatives = [] } = reading;
  const [{ about, cell }] = disputes;
  const count = new Set(disputes.filter((each) => each.about === about).map((each) => each.cell)).size;
  const dispute = message(
    'pictureDisagrees',
    about,
    count,
    maze.grid.column(cell),
    maze.grid.row(cell),
    maze.width,
    maze.height,
  );
  if (hints.grid) return { ...reading, notices: [dispute, ...notices] };
  throw new AmbiguousError(dispute, [
    { ...hints, grid: { width: maze.width, height: maze.height } },
    ...alternatives,
  ]);
}
