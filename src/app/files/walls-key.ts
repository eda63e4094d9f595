import { crc32 } from '../../formats/pictures/png-chunks.ts';
import type { Maze } from '../../maze/maze.ts';

const keys = new WeakMap<Maze, string>();

/** A key that is equal for mazes with the same walls, wherever their ends are, and after a reload too. */
export function wallsKey(maze: Maze): string {
  const { shape, kind, width, height, wrap, ground, open } = maze;
  const key =
    keys.get(maze) ?? [shape, kind, width, height, wrap, crc32(kind === 'blocks' ? ground : open)].join();
  keys.set(maze, key);
  return key;
}
