/*
 * A dungeon: place rooms, fill the rest with corridors, join it all with doors, and trim the dead ends.
 *
 * Bias: open rooms, most with two doors or more, so there are loops. Trimmed cells leave the maze, and a door
 * that led only to them goes too.
 * Cost: about two steps per cell, and one more for each that is trimmed.
 */
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { ABSENT } from '../../../maze/maze.ts';
import { type Building, type Deciding, linesNamed, type Steps } from '../../common/algorithm.ts';
import { rangeDial } from '../../common/dials.ts';
import { GRAIN_AND_STRAIGHTNESS } from '../../common/leaning.ts';
import { range } from '../../common/options.ts';
import { build, carve } from '../carve.ts';
import { KEEPS, type Site, siteFor } from './site.ts';

export const LINE = linesNamed(
  'pickRoom',
  'hollow',
  'startCorridor',
  'corridor',
  'door',
  'secondDoor',
  'trim',
);
export { KEEPS };
export const DIALS = {
  ...GRAIN_AND_STRAIGHTNESS,
  rooms: rangeDial('Rooms', range(10, 0, 40), 0.5, 'How many rooms it tries to place for every 100 cells.'),
  trim: rangeDial('Trim', range(0.8, 0, 1), 0.05, 'The share of the dead-end corridor that is filled in.'),
};

export default function* dungeon(building: Building<typeof KEEPS, typeof DIALS>): Steps {
  const site = siteFor(building);
  yield* placeRooms(site, building.dials.rooms);
  yield* fillWithCorridors(site);
  yield* openDoors(site);
  yield* trimDeadEnds(site, building.dials.trim);
}

function* placeRooms(site: Site, triesPerHundredCells: number): Steps {
  const { maze, walls, choose, regions, inRooms } = site;
  for (let tries = Math.ceil((site.cells.length * triesPerHundredCells) / 100); tries > 0; tries--) {
    const room = site.proposeRoom(choose.one(site.cells));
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

/** Runs the backtracker in each space that the rooms have left. */
function* fillWithCorridors(site: Site): Steps {
  const { walls, choose, regions, corridors, cells } = site;
  for (const first of cells) {
    if (!isFree(site, first)) continue;
    corridors.add(first);
    yield { type: 'plant', line: LINE.startCorridor, cell: first };
    for (const stack = [first]; stack.length > 0; ) {
      const here = stack[stack.length - 1];
      const free = freeAround(site, here);
      if (free.length === 0) stack.pop();
      else {
        const next = choose.way(here, free);
        stack.push(next);
        corridors.add(next);
        regions.join(here, next);
        yield carve(walls, here, next, LINE.corridor);
      }
    }
  }
}

const isFree = ({ inRooms, corridors }: Deciding<typeof KEEPS>, cell: Cell): boolean =>
  !inRooms.has(cell) && !corridors.has(cell);

export const freeAround = (now: Deciding<typeof KEEPS>, cell: Cell): Cell[] =>
  now.maze.neighbors(cell).filter((next) => isFree(now, next));

function* openDoors(site: Site): Steps {
  const { maze, walls, choose, regions } = site;
  for (const [from, to] of site.wallsOfRooms())
    if (regions.join(from, to)) yield carve(walls, from, to, LINE.door);

  // With one door, a room would be a dead end that no route passes through.
  for (const room of maze.rooms) {
    const farWalls = site.wallsFarFromOnlyDoor(room);
    const [from, to] = farWalls.length > 0 ? farWalls[choose.below(farWalls.length)] : [NONE, NONE];
    if (from !== NONE) yield carve(walls, from, to, LINE.secondDoor);
  }
}

function* trimDeadEnds(site: Site, share: number): Steps {
  const { maze, walls, rock } = site;
  const deadEnds = site.deadEndsInTurn();
  for (const cell of deadEnds.slice(0, Math.round(share * deadEnds.length))) {
    const event = build(walls, maze.passages(cell)[0], cell, LINE.trim);
    maze.ground[cell] = ABSENT;
    rock.add(cell);
    yield event;
  }
}
