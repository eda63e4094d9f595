import { SOLVER_IDS } from '../algorithms/catalogue.ts';
import { choice, readOptions, toggle } from '../algorithms/common/options.ts';
import { RULE_OPTIONS, Solving } from '../algorithms/solving.ts';
import { readEnd } from '../maze/ends.ts';
import { Maze } from '../maze/maze.ts';
import { refuse } from '../messages/message.ts';
import type { SolverOptions } from './types.ts';

/** Callers see a maze through a narrow interface; this gets the whole of it back. */
export function unwrap(maze: unknown): Maze {
  if (maze instanceof Maze) return maze;
  // A figure and the library are bundled apart, so each has its own class for the other's mazes.
  const other = maze as Partial<Maze> | undefined;
  return typeof other?.toData === 'function' ? Maze.from(other.toData()) : refuse('notAMaze');
}

export function readSolving(given: unknown, options: SolverOptions): Solving {
  const maze = unwrap(given);
  const table = { algorithm: choice(SOLVER_IDS), ...RULE_OPTIONS, diagonal: toggle(maze.diagonal) };
  const { algorithm, ...chosen } = readOptions(table, options, ['start', 'goals']);
  const { start = maze.start, goals = maze.goals } = options;
  if (!Array.isArray(goals) || goals.length === 0) refuse('noGoal');
  return new Solving(maze, algorithm, {
    ...chosen,
    start: readEnd(maze, 'start', start),
    goals: [...new Set(goals.map((goal) => readEnd(maze, 'goal', goal)))],
  });
}
