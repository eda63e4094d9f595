import type { Cell, Point, Size } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { asBlocks, enlarged } from '../../maze/reshape.ts';
import { roomsOf } from '../../maze/rooms.ts';

/** A rectangle, measured in blocks. */
export type Box = Point & Size;

/** A square maze as a game has it: blocks, with its rooms and their doors marked. */
export interface Level {
  readonly blocks: Maze;
  /** A box for each cell of each room, with the gaps to its right and below that are the room's too. */
  readonly rooms: readonly Box[][];
  readonly doors: readonly Box[];
}

export const blockCount = ({ kind }: Maze, cells: number, corridor: number): number =>
  kind === 'walls' ? cells * (corridor + 1) + 1 : cells * corridor;

/** Turns a maze into a level, in which each cell is `corridor` blocks wide and a thin wall one block. */
export function levelOf(maze: Maze, corridor: number): Level {
  const { grid } = maze;
  const wall = Number(maze.kind === 'walls');
  const boxOf = (cell: Cell): Box => ({
    x: wall + grid.column(cell) * (corridor + wall),
    y: wall + grid.row(cell) * (corridor + wall),
    width: corridor,
    height: corridor,
  });
  const rooms = roomsOf(maze);
  const doors = rooms
    .flatMap((room) => room.doors)
    .map(({ from, to }): Box => {
      const box = boxOf(Math.max(from, to));
      if (!wall) return boxOf(to);
      return grid.row(from) === grid.row(to)
        ? { ...box, x: box.x - 1, width: 1 }
        : { ...box, y: box.y - 1, height: 1 };
    });
  const floors = rooms.map(({ cells }) => {
    const inside = new Set(cells);
    const reach = (next: Cell): number => corridor + (inside.has(next) ? wall : 0);
    return cells.map((cell) => ({
      ...boxOf(cell),
      width: reach(grid.cellAt(grid.column(cell) + 1, grid.row(cell))),
      height: reach(cell + grid.width),
    }));
  });
  return { blocks: wall ? asBlocks(maze, corridor) : enlarged(maze, corridor), rooms: floors, doors };
}

export function boxAround(boxes: readonly Box[]): Box {
  const least = (of: (box: Box) => number): number =>
    boxes.reduce((best, box) => Math.min(best, of(box)), Infinity);
  const [x, y] = [least((box) => box.x), least((box) => box.y)];
  return {
    x,
    y,
    width: -least((box) => -box.x - box.width) - x,
    height: -least((box) => -box.y - box.height) - y,
  };
}
