import type { Cell } from '../../../maze/grids/grid.ts';
import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { BEST_FIRST_KEEPS } from '../search.ts';
import { bestFirstDisplay, costSoFar, estimate } from '../search-display.ts';
import { astar, DIALS, LINE } from './astar.ts';
import { keysOf } from './keys.ts';

const keys = (now: Shown<typeof BEST_FIRST_KEEPS, typeof DIALS>, cell: Cell) => keysOf(now, cell, now.dials);

export default defineSolver({
  steps: astar,
  lines: LINE,
  keeps: BEST_FIRST_KEEPS,
  dials: DIALS,
  guarantee: ({ weight }) => (weight > 1 ? 'a-route' : 'cheapest'),
  display: {
    ...bestFirstDisplay(LINE, keys),
    values: { f: (now, cell) => keys(now, cell).f, g: costSoFar, h: estimate },
  },
});
