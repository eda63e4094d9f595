import type { SolverEntry } from '../../common/algorithm.ts';
import { lowestIn } from '../../common/choices.ts';
import { ESTIMATE_OPTIONS } from '../../common/heuristics.ts';
import { costAndEstimate, costSoFar, estimate, searchDisplay } from '../search-display.ts';
import { astar, LINE } from './astar.ts';

export default {
  steps: astar,
  lines: LINE,
  options: ESTIMATE_OPTIONS,
  guarantee: 'cheapest',
  display: {
    ...searchDisplay('openSet', LINE, lowestIn('openSet', ['f', 'h'])),
    values: { f: costAndEstimate, g: costSoFar, h: estimate },
  },
} satisfies SolverEntry;
