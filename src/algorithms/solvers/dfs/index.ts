import type { SolverEntry } from '../../common/algorithm.ts';
import { newestIn } from '../../common/choices.ts';
import { whether } from '../../common/figures.ts';
import { costSoFar, searchDisplay } from '../search-display.ts';
import { depthFirst, LINE } from './dfs.ts';

const search = searchDisplay('stack', LINE, newestIn('stack'));

export default {
  steps: depthFirst,
  lines: LINE,
  guarantee: 'a-route',
  display: {
    ...search,
    figures: { ...search.figures, wasStuck: whether((now) => now.recordAgo(1).line === LINE.take) },
    values: { distance: costSoFar },
  },
} satisfies SolverEntry;
