import { CellSet } from '../../../containers/cell-set.ts';
import { Regions } from '../../../containers/regions.ts';
import { Stack } from '../../../containers/stack.ts';
import { type Cell, distanceBetween } from '../../../maze/grids/grid.ts';
import type { Building } from '../../common/algorithm.ts';

export const KEEPS = {
  regions: Regions,
  inRooms: CellSet,
  proposed: Stack,
  corridors: CellSet,
  rock: CellSet,
};

const SMALLEST_ROOM = 4;
/** The limits of a room's sides, in cells. */
const [SHORTEST_SIDE, LONGEST_SIDE] = [3, 6];

type Wall = [from: Cell, to: Cell];

export type Site = ReturnType<typeof siteFor>;

/** A dungeon that is being built, and the questions about its geometry. They work on every shape of grid. */
export function siteFor(building: Building<typeof KEEPS>) {
  const { maze, choose, inRooms, proposed } = building;
  const { grid } = maze;
  const rooms: Cell[][] = [];
  maze.rooms = rooms;
  const longest = Math.max(
    2,
    Math.min(LONGEST_SIDE, Math.floor(Math.min(grid.extent.width, grid.extent.height) / 2)),
  );
  const shortest = Math.min(SHORTEST_SIDE, longest - 1 || 1);
  const wallsOf = (room: readonly Cell[]): Wall[] =>
    room.flatMap((from) =>
      maze.neighbors(from).flatMap((to): Wall[] => (inRooms.has(to) ? [] : [[from, to]])),
    );

  return {
    ...building,
    cells: maze.cells(),

    /** Proposes a room: the cells connected to `middle` inside a rectangle of random size around it. */
    proposeRoom(middle: Cell): Cell[] {
      const { x, y } = grid.center(middle);
      const [width, height] = [0, 1].map(
        () => Math.max(2, shortest) + choose.below(longest - Math.max(2, shortest) + 1),
      );
      const isWithin = (offset: number, side: number): boolean =>
        offset > 0.1 - side / 2 && offset < 0.1 + side / 2;
      const room = new Set([middle]);
      for (const cell of room)
        for (const next of maze.neighbors(cell))
          if (isWithin(grid.center(next).x - x, width) && isWithin(grid.center(next).y - y, height))
            room.add(next);
      while (proposed.size > 0) proposed.pop();
      for (const cell of room) proposed.push(cell);
      return [...room];
    },

    /** A corridor must be able to pass between any two rooms. */
    hasSpaceFor: (room: readonly Cell[]): boolean =>
      room.length >= SMALLEST_ROOM &&
      room.every((cell) => [cell, ...maze.neighbors(cell)].every((each) => !inRooms.has(each))),

    addRoom(room: readonly Cell[]): void {
      for (const cell of room) inRooms.add(cell);
      rooms.push(room.toSorted((a, b) => a - b));
    },

    /** The walls around all rooms, in random order. */
    wallsOfRooms(): Wall[] {
      const walls = rooms.flatMap(wallsOf);
      const order = Int32Array.from(walls.keys());
      choose.shuffle(order);
      return Array.from(order, (index) => walls[index]);
    },

    /** The half of a room's walls that lies farther from its only door. Empty if the room has several doors. */
    wallsFarFromOnlyDoor(room: readonly Cell[]): Wall[] {
      const walls = wallsOf(room);
      const doors = walls.filter(([from, to]) => maze.passages(from).includes(to));
      if (doors.length !== 1) return [];
      // Distances are rounded so that every machine orders the walls alike.
      const away = ([, to]: Wall): number =>
        Math.round(1000 * distanceBetween(grid.center(to), grid.center(doors[0][1])));
      return walls.sort((a, b) => away(b) - away(a)).slice(0, walls.length >> 1);
    },

    /** Lists the corridor cells that lead nowhere, from the tips inward. The start and the goal are never listed. */
    deadEndsInTurn(): Cell[] {
      const ways = Uint8Array.from(maze.ground, (_, cell) => maze.passages(cell).length);
      const isDeadEnd = (cell: Cell): boolean =>
        ways[cell] === 1 && !inRooms.has(cell) && cell !== maze.start && !maze.goals.includes(cell);
      const deadEnds = [...maze.cells().filter(isDeadEnd)];
      for (const cell of deadEnds) {
        ways[cell] = 0;
        for (const next of maze.passages(cell).filter((each) => ways[each] > 0)) {
          ways[next]--;
          if (isDeadEnd(next)) deadEnds.push(next);
        }
      }
      return deadEnds;
    },
  };
}
