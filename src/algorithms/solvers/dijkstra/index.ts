import { roundedCost } from '../../../maze/costs.ts';
import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { bestFirstDisplay, costSoFar } from '../search-display.ts';
import * as algorithm from './dijkstra.ts';
import { type KEEPS, LINE } from './dijkstra.ts';

export default defineSolver(algorithm, {
  guarantee: () => 'cheapest',
  ...bestFirstDisplay(LINE, (now: Shown<typeof KEEPS>, cell) => ({
    g: roundedCost(costSoFar(now, cell)),
  })),
  values: { g: costSoFar },
});
