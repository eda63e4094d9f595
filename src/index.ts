export type { MazeEvent } from './engine/events.ts';
export type { Solution } from './engine/solving.ts';
export { generate, generationSteps, generators, solve, solverSteps, solvers } from './library/algorithms.ts';
export { readMaze, readPicture, writeMaze } from './library/files.ts';
export type {
  GeneratorInfo,
  Maze,
  OpenedMaze,
  ReadOptions,
  Recipe,
  SolverInfo,
  SolverOptions,
} from './library/types.ts';
