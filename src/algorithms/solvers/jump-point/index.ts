import type { Cell } from '../../../maze/grids/grid.ts';
import { descriptorOf, shapesWhere } from '../../../maze/grids/shapes.ts';
import { message } from '../../../messages/message.ts';
import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { stepsOn } from '../../common/statistics.ts';
import { keysOf } from '../astar/keys.ts';
import { bestFirstDisplay, costSoFar, estimate } from '../search-display.ts';
import * as algorithm from './jump-point.ts';
import { AS_ASTAR, type KEEPS, LINE } from './jump-point.ts';

const keys = (now: Shown<typeof KEEPS>, cell: Cell) => keysOf(now, cell, AS_ASTAR);
const search = bestFirstDisplay(LINE, keys);

export default defineSolver(algorithm, {
  guarantee: () => 'cheapest',
  shapes: shapesWhere(({ isSquareLattice }) => isSquareLattice),
  refusal(setting) {
    if (!descriptorOf(setting).isSquareLattice || setting.kind !== 'blocks')
      return message('jumpNeedsBlocks');
    return setting.hasCosts ? message('jumpNeedsEvenCosts') : undefined;
  },
  ...search,
  styles: { glanced: { fill: 'glanced' }, ...search.styles },
  statistics: { ...search.statistics, jumps: stepsOn(LINE.jump) },
  counters: ['lookedAt', 'jumps', 'waiting'],
  legend: {
    frontier: 'frontier',
    visited: 'visited',
    glanced: 'glanced',
    cameFrom: 'branch',
    route: 'route',
  },
  values: { f: (now, cell) => keys(now, cell).f, g: costSoFar, h: estimate },
  looksAgain: true,
});
