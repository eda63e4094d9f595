import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { bearing, coordinates, words } from './words.ts';

/** A cell in words, for someone who cannot see it: where it is, what it is, and which ways lead on. */
export function spokenPlace(maze: Maze, cell: Cell): string {
  const { grid } = maze;
  const names = words.edit.cell;
  const directions = maze.passages(cell).map((next) => bearing(grid, cell, next));
  const facts = [
    cell === maze.start && names.start,
    maze.goals.includes(cell) && names.goal,
    maze.isFloor(cell) && maze.costOf(cell) > 1 && words.explainer.cost(maze.costOf(cell)),
    maze.isFloor(cell) ? words.walk.ways(directions) : maze.has(cell) ? names.solid : names.absent,
  ];
  return words.edit.cursorAt(
    coordinates(grid, cell),
    facts.filter((fact) => fact !== false),
  );
}
