import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { MazeEvent } from '../events.ts';

// Each changes a wall and returns the event that says so, so that the two cannot disagree.

/** `count` is for the step's sentence. */
export function carve(maze: Maze, from: Cell, to: Cell, line: number, count = 0): MazeEvent {
  maze.removeWall(from, to);
  return { type: 'wall-removal', line, from, to, count };
}

export function build(maze: Maze, from: Cell, to: Cell, line: number): MazeEvent {
  maze.addWall(from, to);
  return { type: 'wall-addition', line, from, to };
}
