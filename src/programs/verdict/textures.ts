import type { GeneratorId } from '../../algorithms/catalogue.ts';
import { readOptions } from '../../algorithms/common/options.ts';
import { Generation } from '../../algorithms/generation.ts';
import { RECIPE_OPTIONS } from '../../algorithms/recipe.ts';
import { measure } from '../../analysis/measures.ts';
import { type Statistics, statisticsOfMaze } from '../../analysis/statistics.ts';
import { NONE } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { roomsOf } from '../stores/lattice.ts';

/** The built-in generators to compare with, from the longest corridors to the shortest. */
const REFERENCES = ['backtracker', 'wilson', 'prim'] as const;

export interface Texture {
  /** The built-in generator that made the maze; undefined for the user's own. */
  readonly generator: GeneratorId | undefined;
  readonly statistics: Statistics;
}

/** A maze's statistics, and then those of built-in generators on the same grid. */
export function texturesBeside(made: Maze): Texture[] {
  const maze = made.kind === 'walls' ? made.clone() : roomsOf(made)?.maze;
  if (!maze) return [];
  // A script's maze may have no ends.
  if (maze.start === NONE || maze.goals.includes(maze.start))
    Object.assign(maze, { start: maze.cells()[0], goals: [maze.cellCount - 1] });
  const { shape, floors, wrap, grid } = maze;
  const size = Object.fromEntries(grid.descriptor.sizeFields.map((field) => [field, grid[field]]));
  const others = REFERENCES.map((generator) => {
    const recipe = readOptions(RECIPE_OPTIONS, {
      algorithm: generator,
      shape,
      floors,
      wrap,
      ...size,
      seed: 'texture',
    });
    return { generator, statistics: statisticsOfMaze(measure(new Generation(recipe).run())) };
  });
  return [{ generator: undefined, statistics: statisticsOfMaze(measure(maze)) }, ...others];
}
