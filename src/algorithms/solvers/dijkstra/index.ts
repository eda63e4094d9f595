import { settled } from '../../../maze/costs.ts';
import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { BEST_FIRST_KEEPS } from '../search.ts';
import { bestFirstDisplay, costSoFar } from '../search-display.ts';
import { dijkstra, LINE } from './dijkstra.ts';

export default defineSolver({
  steps: dijkstra,
  lines: LINE,
  keeps: BEST_FIRST_KEEPS,
  guarantee: () => 'cheapest',
  display: {
    ...bestFirstDisplay(LINE, (now: Shown<typeof BEST_FIRST_KEEPS>, cell) => ({
      g: settled(costSoFar(now, cell)),
    })),
    values: { g: costSoFar },
  },
});
