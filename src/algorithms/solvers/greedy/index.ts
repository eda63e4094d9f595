import { roundedCost } from '../../../maze/costs.ts';
import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { bestFirstDisplay, costSoFar, estimate } from '../search-display.ts';
import * as algorithm from './greedy.ts';
import { type KEEPS, LINE } from './greedy.ts';

export default defineSolver(algorithm, {
  guarantee: () => 'a-route',
  ...bestFirstDisplay(LINE, (now: Shown<typeof KEEPS>, cell) => ({
    h: roundedCost(estimate(now, cell)),
  })),
  values: { h: estimate, g: costSoFar },
});
