import type { SolveResult } from '../timeline/recorder/job.ts';
import { longestCorridor, type Measures, meanCorridor } from './measures.ts';

/** What is known of one runner's run. A figure is missing while it is unknown, or where it has no meaning. */
export type Figures = Partial<Record<FigureName, number>>;

export const SOLVER_FIGURES = ['moves', 'cost', 'excess', 'lookedAt', 'largestList'] as const;
export const GENERATOR_FIGURES = [
  'deadEnds',
  'junctions',
  'loops',
  'routeMoves',
  'turns',
  'decisions',
  'meanCorridor',
  'longestCorridor',
  'lookedAt',
  'largestList',
] as const;
export type FigureName = (typeof SOLVER_FIGURES)[number] | (typeof GENERATOR_FIGURES)[number];

export const PERCENTAGES: readonly FigureName[] = ['excess', 'deadEnds', 'junctions'];

export function figuresOfVerdict({ outcome, moves, cost, bestCost }: SolveResult): Figures {
  if (outcome !== 'solved') return {};
  // Sums of √2 differ in their last bits by the order of adding.
  const excess = cost - bestCost < 1e-6 ? 0 : (100 * (cost - bestCost)) / bestCost;
  return { moves, cost, excess };
}

export function figuresOfMaze(measures: Measures): Figures {
  const { cells, deadEnds, junctions, loops, route } = measures;
  return {
    deadEnds: (100 * deadEnds) / cells,
    junctions: (100 * junctions) / cells,
    loops,
    routeMoves: route?.moves,
    turns: route?.turns,
    decisions: route?.decisions,
    meanCorridor: meanCorridor(measures),
    longestCorridor: longestCorridor(measures),
  };
}
