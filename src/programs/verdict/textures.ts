import type { GeneratorId } from '../../algorithms/catalogue.ts';
import { readOptions } from '../../algorithms/common/options.ts';
import { Generation } from '../../algorithms/generation.ts';
import { RECIPE_OPTIONS } from '../../algorithms/recipe.ts';
import { type Figures, figuresOfMaze } from '../../analysis/figures.ts';
import { measure } from '../../analysis/measures.ts';
import type { Maze } from '../../maze/maze.ts';

/** From the longest corridors to the shortest. */
const REFERENCES = ['backtracker', 'wilson', 'prim'] as const;

export interface Texture {
  /** Undefined for the user's. */
  readonly generator: GeneratorId | undefined;
  readonly figures: Figures;
}

/** A maze's figures, and then those of built-in generators on the same grid. */
export function texturesBeside(maze: Maze): Texture[] {
  const { shape, width, height } = maze;
  const size = shape === 'polar' ? { height } : { width, height };
  const others = REFERENCES.map((generator) => {
    const recipe = readOptions(RECIPE_OPTIONS, { algorithm: generator, shape, ...size, seed: 'texture' });
    return { generator, figures: figuresOfMaze(measure(new Generation(recipe).run())) };
  });
  return [{ generator: undefined, figures: figuresOfMaze(measure(maze)) }, ...others];
}
