import { Problem } from '../../algorithms/common/problem.ts';
import { rulesOf } from '../../algorithms/solving.ts';
import type { Maze } from '../../maze/maze.ts';
import type { GivenMaze } from './task.ts';

export function givenMaze(maze: Maze): GivenMaze {
  const { grid, width, height, start, goals } = maze;
  const problem = new Problem(maze, rulesOf(maze));
  const cells = Array.from({ length: maze.cellCount }, (_, cell) => cell);
  const ways = cells.map((cell) => problem.ways(cell));
  return {
    ...{ width, height, start, goals, ways },
    places: cells.map((cell) => (maze.has(cell) ? [grid.column(cell), grid.row(cell)] : null)),
    costs: ways.map((each, cell) => each.map((next) => problem.moveCost(cell, next))),
    adjacent: cells.map((cell) => (maze.has(cell) ? maze.neighbors(cell) : [])),
    estimates: cells.map(problem.estimate),
  };
}
