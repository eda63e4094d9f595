import type { SolverEntry } from '../../algorithm.ts';
import { lowestIn } from '../../choices.ts';
import { ESTIMATE_OPTIONS } from '../../heuristics.ts';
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
