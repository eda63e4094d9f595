import type { Cell } from '../../../maze/grids/grid.ts';
import type { SolverEntry } from '../../common/algorithm.ts';
import { type Chooser, choiceAmong, heapCandidates, ofRival, options, ties } from '../../common/choices.ts';
import type { Moment } from '../../common/display.ts';
import { atStep, lookedAt, numberIn, stepsOn, whether } from '../../common/figures.ts';
import { bidirectional, LINE } from './bidirectional.ts';
import { FROM_GOAL, FROM_START } from './half-search.ts';

/** Whether the search from the goal took this step: it is the one that last took a cell, or that has just begun. */
function isBackward(now: Moment): boolean {
  let ago = 0;
  while (now.recordAgo(ago).line > LINE.take) ago++;
  const { cell, line } = now.recordAgo(ago);
  if (line === LINE.begin) return cell !== now.problem.start;
  // The two never take the same cell: by then no better meeting is possible.
  return now.container(FROM_GOAL.visited).has(cell);
}

const costFromEither = (now: Moment, cell: Cell): number =>
  Math.min(numberIn(FROM_START.tree)(now, cell), numberIn(FROM_GOAL.tree)(now, cell));

/** On a tie the search from the start goes first, and a stable sort keeps it so. */
const cheapestOfEither: Chooser = (earlier, { cell }) => {
  const candidates = [FROM_START, FROM_GOAL].flatMap(({ open }) => heapCandidates(earlier, open, ['g']));
  return choiceAmong(
    'lowest',
    candidates.sort((a, b) => a.numbers.g - b.numbers.g),
    cell,
  );
};

export default {
  steps: bidirectional,
  lines: LINE,
  guarantee: 'cheapest',
  display: {
    styles: {
      [FROM_START.open]: { fill: 'frontier', isListed: true },
      [FROM_GOAL.open]: { fill: 'backFrontier', isListed: true },
      [FROM_START.visited]: { fill: 'visited' },
      [FROM_GOAL.visited]: { fill: 'backVisited' },
      [FROM_START.tree]: { draw: 'branches' },
      [FROM_GOAL.tree]: { draw: 'branches' },
      route: { draw: 'route' },
    },
    figures: {
      lookedAt,
      waiting: (now) => now.container(FROM_START.open).size + now.container(FROM_GOAL.open).size,
      isBackward: whether(isBackward),
      g: atStep((now, cell) => now.container((isBackward(now) ? FROM_GOAL : FROM_START).tree).numberAt(cell)),
      options,
      ties,
      rivalG: ofRival((_, { numbers }) => numbers?.g ?? Number.NaN),
      isSideTie: whether(
        (now) =>
          ties(now) > 0 &&
          !isBackward(now) &&
          now.container(FROM_START.open).heapEntries()[0]?.keys[0] !== now.choice?.candidates[1].numbers?.g,
      ),
      bestCost: (now) => now.container('bestCost').numberAt(0),
    },
    curve: ['frontier', FROM_START.open, FROM_GOAL.open],
    notable: ['meetings', LINE.meet],
    counters: ['lookedAt', 'waiting'],
    legend: {
      frontier: 'frontier',
      visited: 'visited',
      backFrontier: 'backFrontier',
      backVisited: 'backVisited',
      cameFrom: 'branch',
      route: 'route',
    },
    values: { g: costFromEither },
    choices: { [LINE.take]: cheapestOfEither },
    runs: { [LINE.loop]: stepsOn(LINE.take) },
  },
} satisfies SolverEntry;
