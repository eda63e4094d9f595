import type { SolveResult } from '../timeline/recorder/job.ts';
import { longestCorridor, type Measures, meanCorridor } from './measures.ts';

/** What is known of one runner's run. A statistic is missing while it is unknown, or where it has no meaning. */
export type Statistics = Partial<Record<StatisticName, number>>;

export const SOLVER_STATISTICS = ['moves', 'cost', 'excess', 'lookedAt', 'largestList'] as const;
export const GENERATOR_STATISTICS = [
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
export type StatisticName = (typeof SOLVER_STATISTICS)[number] | (typeof GENERATOR_STATISTICS)[number];

export const PERCENTAGES: readonly StatisticName[] = ['excess', 'deadEnds', 'junctions'];

export function statisticsOfVerdict({ outcome, moves, cost, bestCost }: SolveResult): Statistics {
  if (outcome !== 'solved') return {};
  // Sums of √2 differ in their last bits by the order of adding.
  const excess = cost - bestCost < 1e-6 ? 0 : (100 * (cost - bestCost)) / bestCost;
  return { moves, cost, excess };
}

export function statisticsOfMaze(measures: Measures): Statistics {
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
