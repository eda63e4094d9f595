import type { Cell } from './grids/grid.ts';
import type { Maze } from './maze.ts';

/** A room's floor, and each passage out of it. */
export interface Room {
  readonly cells: readonly Cell[];
  readonly doors: readonly { readonly from: Cell; readonly to: Cell }[];
}

/** As they are now, after any drawing. */
export function roomsOf(maze: Maze): Room[] {
  const floors = maze.rooms.map((room) => room.filter((cell) => maze.isFloor(cell)));
  return floors
    .filter((cells) => cells.length > 0)
    .map((cells) => {
      const inside = new Set(cells);
      const doors = cells.flatMap((from) =>
        maze.passages(from).flatMap((to) => (inside.has(to) ? [] : { from, to })),
      );
      return { cells, doors };
    });
}
