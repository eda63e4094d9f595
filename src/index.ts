export type { MazeEvent } from './algorithms/common/events.ts';
export type { Solution } from './algorithms/solving.ts';
export { generate, generationSteps, generators, solve, solverSteps, solvers } from './library/algorithms.ts';
export { geometry, measure } from './library/levels.ts';
export { readMaze, readPicture } from './library/reading.ts';
export type {
  GeneratorInfo,
  Geometry,
  Maze,
  MazeMeasures,
  OpenedMaze,
  ReadOptions,
  Recipe,
  SolverInfo,
  SolverOptions,
  WriteOptions,
} from './library/types.ts';
export { exportMaze, writeMaze } from './library/writing.ts';
