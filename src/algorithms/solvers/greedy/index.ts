import type { SolverEntry } from '../../common/algorithm.ts';
import { lowestIn } from '../../common/choices.ts';
import { ESTIMATE_OPTIONS } from '../../common/heuristics.ts';
import { costSoFar, estimate, searchDisplay } from '../search-display.ts';
import { greedy, LINE } from './greedy.ts';

export default {
  steps: greedy,
  lines: LINE,
  options: ESTIMATE_OPTIONS,
  guarantee: 'a-route',
  display: {
    ...searchDisplay('openSet', LINE, lowestIn('openSet', ['h'])),
    values: { h: estimate, g: costSoFar },
  },
} satisfies SolverEntry;
