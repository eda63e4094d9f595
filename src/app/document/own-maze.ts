import { packMaze } from '../../formats/json/packed.ts';
import type { Maze } from '../../maze/maze.ts';

/** Mazes that a worker has packed already. A maze never changes once it is shared. */
export const alreadyPacked = new WeakMap<Maze, string>();

export const packed = (maze: Maze): string => alreadyPacked.get(maze) ?? packMaze(maze);
