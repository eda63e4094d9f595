import { GENERATOR_DIALS, GENERATOR_IDS, GENERATORS, SOLVER_IDS, SOLVERS } from '../algorithms/catalogue.ts';
import type { GeneratorEntry, SolverEntry, Steps } from '../algorithms/common/algorithm.ts';
import { cellsLookedAt } from '../algorithms/common/events.ts';
import { defaultsOf, readOptions } from '../algorithms/common/options.ts';
import { Generation } from '../algorithms/generation.ts';
import { isImperfect, RECIPE_OPTIONS } from '../algorithms/recipe.ts';
import type { Solution, Solving } from '../algorithms/solving.ts';
import { SHAPES } from '../maze/grids/grid.ts';
import { readSolving } from './arguments.ts';
import type { GeneratorInfo, Maze, Recipe, SolverInfo, SolverOptions } from './types.ts';

export const generators: readonly GeneratorInfo[] = GENERATOR_IDS.map((id) => {
  const { needsWhole, weaves = false }: GeneratorEntry = GENERATORS[id];
  return {
    id,
    shapes: [...(needsWhole?.shapes ?? SHAPES)],
    spaces: !needsWhole,
    masks: !needsWhole,
    perfect: !isImperfect(id, defaultsOf(GENERATOR_DIALS)),
    weaves,
  };
});

export const solvers: readonly SolverInfo[] = SOLVER_IDS.map((id) => {
  const { shapes, guarantee, dials }: SolverEntry = SOLVERS[id];
  return { id, shapes: [...(shapes ?? SHAPES)], spaces: !shapes, guarantee: guarantee(defaultsOf(dials)) };
});

/** Makes a maze at once. */
export function generate(recipe: Recipe = {}): Maze {
  return new Generation(readOptions(RECIPE_OPTIONS, recipe)).run();
}

/** Makes a maze one event at a time, and returns it at the end. */
export function generationSteps(recipe: Recipe = {}): Steps<Maze> {
  return new Generation(readOptions(RECIPE_OPTIONS, recipe)).events();
}

/** Solves a maze at once, without changing it. */
export function solve(maze: Maze, options: SolverOptions = {}): Solution {
  return readSolving(maze, options).run();
}

/** Solves a maze one event at a time, and returns the solution at the end. */
export function solverSteps(maze: Maze, options: SolverOptions = {}): Steps<Solution> {
  // This function is not a generator itself, so that bad options are refused now and not at the first step.
  return stepsToSolution(readSolving(maze, options));
}

function* stepsToSolution(solving: Solving): Steps<Solution> {
  const steps = solving.events();
  let examined = 0;
  let next = steps.next();
  for (; !next.done; next = steps.next()) {
    examined += cellsLookedAt(next.value.type, next.value.count);
    yield next.value;
  }
  return solving.conclude(next.value, examined);
}
