import { settled } from '../../../maze/costs.ts';
import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { HEURISTIC } from '../../common/heuristics.ts';
import { BEST_FIRST_KEEPS } from '../search.ts';
import { bestFirstDisplay, costSoFar, estimate } from '../search-display.ts';
import { greedy, LINE } from './greedy.ts';

export default defineSolver({
  steps: greedy,
  lines: LINE,
  keeps: BEST_FIRST_KEEPS,
  dials: HEURISTIC,
  guarantee: () => 'a-route',
  display: {
    ...bestFirstDisplay(LINE, (now: Shown<typeof BEST_FIRST_KEEPS>, cell) => ({
      h: settled(estimate(now, cell)),
    })),
    values: { h: estimate, g: costSoFar },
  },
});
