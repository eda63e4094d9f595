import type { SolverEntry } from '../../common/algorithm.ts';
import { oldestIn } from '../../common/choices.ts';
import { costSoFar, searchDisplay } from '../search-display.ts';
import { breadthFirst, LINE } from './bfs.ts';

export default {
  steps: breadthFirst,
  lines: LINE,
  guarantee: 'fewest-moves',
  display: { ...searchDisplay('queue', LINE, oldestIn('queue')), values: { distance: costSoFar } },
} satisfies SolverEntry;
