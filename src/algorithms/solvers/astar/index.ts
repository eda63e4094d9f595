import type { Cell } from '../../../maze/grids/grid.ts';
import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { bestFirstDisplay, costSoFar, estimate } from '../search-display.ts';
import * as algorithm from './astar.ts';
import { type DIALS, type KEEPS, LINE } from './astar.ts';
import { keysOf } from './keys.ts';

const keys = (now: Shown<typeof KEEPS, typeof DIALS>, cell: Cell) => keysOf(now, cell, now.dials);

export default defineSolver(algorithm, {
  guarantee: ({ weight }) => (weight > 1 ? 'a-route' : 'cheapest'),
  ...bestFirstDisplay(LINE, keys),
  values: { f: (now, cell) => keys(now, cell).f, g: costSoFar, h: estimate },
});
