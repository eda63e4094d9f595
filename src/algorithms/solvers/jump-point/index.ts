import { message } from '../../../messages/message.ts';
import type { SolverEntry } from '../../common/algorithm.ts';
import { lowestIn } from '../../common/choices.ts';
import { cellsSwept, stepsOn } from '../../common/figures.ts';
import { ESTIMATE_OPTIONS } from '../../common/heuristics.ts';
import { costAndEstimate, costSoFar, estimate, searchDisplay } from '../search-display.ts';
import { jumpPoint, LINE } from './jump-point.ts';

const search = searchDisplay('openSet', LINE, lowestIn('openSet', ['f', 'h']));

export default {
  steps: jumpPoint,
  lines: LINE,
  options: ESTIMATE_OPTIONS,
  guarantee: 'cheapest',
  shapes: ['square'],
  refusal({ shape, kind, hasCosts }) {
    if (shape !== 'square' || kind !== 'blocks') return message('jumpNeedsBlocks');
    return hasCosts ? message('jumpNeedsEvenCosts') : undefined;
  },
  display: {
    ...search,
    styles: { glanced: { fill: 'glanced' }, ...search.styles },
    figures: { ...search.figures, jumps: stepsOn(LINE.jump), glanced: cellsSwept },
    counters: ['lookedAt', 'jumps', 'waiting'],
    legend: {
      frontier: 'frontier',
      visited: 'visited',
      glanced: 'glanced',
      cameFrom: 'branch',
      route: 'route',
    },
    values: { f: costAndEstimate, g: costSoFar, h: estimate },
    looksAgain: true,
  },
} satisfies SolverEntry;
