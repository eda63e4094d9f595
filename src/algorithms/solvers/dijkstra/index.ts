import type { SolverEntry } from '../../common/algorithm.ts';
import { lowestIn } from '../../common/choices.ts';
import { costSoFar, searchDisplay } from '../search-display.ts';
import { dijkstra, LINE } from './dijkstra.ts';

export default {
  steps: dijkstra,
  lines: LINE,
  guarantee: 'cheapest',
  display: { ...searchDisplay('openSet', LINE, lowestIn('openSet', ['g'])), values: { g: costSoFar } },
} satisfies SolverEntry;
