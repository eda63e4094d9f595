import { type Cell, NONE } from './grids/grid.ts';
import type { Maze } from './maze.ts';

/** A room's floor, and each passage out of it. */
export interface Room {
  readonly cells: readonly Cell[];
  readonly doors: readonly { readonly from: Cell; readonly to: Cell }[];
}

/** The maze's rooms and their doors as they are now, after any edits. */
export function roomsOf(maze: Maze): Room[] {
  const floors = maze.rooms.map((room) => room.filter((cell) => maze.isFloor(cell)));
  return floors
    .filter((cells) => cells.length > 0)
    .map((cells) => {
      const inside = new Set(cells);
      const exits = [maze.start, ...maze.goals].flatMap((end) => gapAt(maze, end, inside));
      const doors = cells.flatMap((from) =>
        maze.passages(from).flatMap((to) => (inside.has(to) || exits.includes(to) ? [] : { from, to })),
      );
      return { cells, doors };
    });
}

/** The blocks of a gap in the frame that holds an end and opens straight into a room. Like a thin wall's opening, it is no door. */
function gapAt(maze: Maze, end: Cell, room: ReadonlySet<Cell>): Cell[] {
  if (maze.kind !== 'blocks' || room.has(end)) return [];
  const gap = new Set([end]);
  for (const cell of gap) {
    const ways = maze.passages(cell);
    if (
      maze.grid.sides(cell).every((side) => maze.neighbor(cell, side) !== NONE) ||
      !ways.some((next) => room.has(next))
    )
      return [];
    for (const next of ways) if (!room.has(next)) gap.add(next);
  }
  return [...gap];
}
