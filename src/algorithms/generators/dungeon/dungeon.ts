/*
 * A dungeon: place rooms, fill the rest with corridors, join it all with doors, and trim the dead ends.
 *
 * Bias: open rooms, most with two doors or more, so there are loops. Trimmed cells leave the maze, and a door
 * that led only to them goes too.
 * Cost: about two steps per cell, and one more for each that is trimmed.
 */
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { ABSENT } from '../../../maze/maze.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { range, type ValuesOf } from '../../common/options.ts';
import { build, carve } from '../carve.ts';
import { type Site, siteFor } from './site.ts';

export const LINE = linesNamed(
  'pickRoom',
  'hollow',
  'startCorridor',
  'corridor',
  'door',
  'secondDoor',
  'trim',
);
export const OPTIONS = { trim: range(0.8, 0, 1) };

const CELLS_PER_TRY = 10;

export function* dungeon(building: Building, { trim }: ValuesOf<typeof OPTIONS>): Steps {
  const site = siteFor(building);
  yield* placeRooms(site);
  yield* fillWithCorridors(site);
  yield* openDoors(site);
  yield* trimDeadEnds(site, trim);
}

function* placeRooms(site: Site): Steps {
  const { maze, walls, random, regions, inRooms } = site;
  for (let tries = Math.ceil(site.cells.length / CELLS_PER_TRY); tries > 0; tries--) {
    const room = site.proposeRoom(random.pick(site.cells));
    const fits = site.hasSpaceFor(room);
    if (fits) site.addRoom(room);
    yield { type: 'cell-pick', line: LINE.pickRoom, cell: room[0] };
    for (const from of fits ? room : []) {
      for (const to of maze.neighbors(from).filter((next) => next > from && inRooms.has(next))) {
        regions.join(from, to);
        yield carve(walls, from, to, LINE.hollow);
      }
    }
  }
}

/** The backtracker, in each space that the rooms have left. */
function* fillWithCorridors({ maze, walls, random, make, regions, inRooms, cells }: Site): Steps {
  const dug = make.set('corridors');
  const isFree = (cell: Cell): boolean => !inRooms.has(cell) && !dug.has(cell);
  for (const first of cells) {
    if (!isFree(first)) continue;
    dug.add(first);
    yield { type: 'plant', line: LINE.startCorridor, cell: first };
    for (const stack = [first]; stack.length > 0; ) {
      const here = stack[stack.length - 1];
      const free = maze.neighbors(here).filter(isFree);
      if (free.length === 0) stack.pop();
      else {
        const next = random.pick(free);
        stack.push(next);
        dug.add(next);
        regions.join(here, next);
        yield carve(walls, here, next, LINE.corridor);
      }
    }
  }
}

function* openDoors(site: Site): Steps {
  const { maze, walls, random, regions } = site;
  for (const [from, to] of site.wallsOfRooms())
    if (regions.join(from, to)) yield carve(walls, from, to, LINE.door);

  // With one door, a room would be a dead end that no route passes through.
  for (const room of maze.rooms) {
    const farWalls = site.wallsFarFromOnlyDoor(room);
    const [from, to] = farWalls.length > 0 ? random.pick(farWalls) : [NONE, NONE];
    if (from !== NONE) yield carve(walls, from, to, LINE.secondDoor);
  }
}

function* trimDeadEnds(site: Site, share: number): Steps {
  const { maze, walls, make } = site;
  const rock = make.set('rock');
  const deadEnds = site.deadEndsInTurn();
  for (const cell of deadEnds.slice(0, Math.round(share * deadEnds.length))) {
    const event = build(walls, maze.passages(cell)[0], cell, LINE.trim);
    maze.ground[cell] = ABSENT;
    rock.add(cell);
    yield event;
  }
}
