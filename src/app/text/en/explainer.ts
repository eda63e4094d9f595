import { number, some } from '../../../algorithms/text/en-numbers.ts';
import type { Sentence } from '../../../algorithms/text/types.ts';
import type { Structure } from '../../../maze/structure.ts';
import type { SolveResult } from '../../../timeline/recorder/job.ts';

const counters: Record<string, (count: number) => string> = {
  regionsLeft: (n) => (n === 1 ? 'region left' : 'regions left'),
  cellsLeft: (n) => (n === 1 ? 'cell left' : 'cells left'),
  moves: (n) => (n === 1 ? 'move' : 'moves'),
  backtracks: (n) => (n === 1 ? 'backtrack' : 'backtracks'),
  lookedAt: () => 'looked at',
  waiting: () => 'waiting',
};

const legend: Record<string, string> = {
  regions: 'Connected cells',
  wallChanged: 'New wall',
  loop: 'The loop',
  wallKept: 'Wall kept',
  carved: 'In the maze',
  scan: 'Just scanned',
  walk: 'Current walk',
  walker: 'Walker',
  route: 'Route',
  abandoned: 'Abandoned',
  frontier: 'Frontier',
  visited: 'Looked at',
  cameFrom: 'Reached from',
};

const lists: Record<string, string> = {
  stack: 'Stack',
  queue: 'Queue',
  walk: 'Walk',
  route: 'Route',
  openSet: 'Open set',
  visited: 'Visited',
  regions: 'Regions',
};

const timeline: Record<string, string> = {
  regionsLeft: 'regions left',
  inMaze: 'cells in the maze',
  depth: 'depth of the stack',
  walk: 'length of the walk',
  route: 'route length',
  frontier: 'size of the frontier',
  backtracks: 'backtracks',
  takes: 'cells taken',
};

const values: Record<string, string> = { distance: 'distance', set: 'set' };

/** The legend's label for each kind of number that a cell can show. */
const valueKeys: Record<string, string> = {
  g: 'g, cost so far',
  h: 'h, estimate',
  distance: 'Distance',
  set: 'Set',
};

const orders: Record<string, string> = {
  stack: 'newest on top',
  queue: 'oldest first',
  'wall-queue': 'in shuffled order',
  heap: 'lowest first',
  bag: 'in no order',
  set: 'newest on top',
  'disjoint-sets': 'by size, in cells',
};

function excess({ cost, bestCost }: SolveResult, isPriced: boolean): string {
  const percent = (100 * (cost - bestCost)) / Math.max(1, bestCost);
  if (percent < 1e-6) return isPriced ? 'the cheapest there is' : 'the shortest there is';
  const by = percent < 1 ? 'under 1%' : `${number(Math.round(percent))}%`;
  return isPriced ? `${by} dearer than the cheapest` : `${by} longer than the shortest`;
}

export const explainer = {
  counters,
  legend,
  lists,
  values,
  valueKeys,
  /** These sentences follow a generator's rule while its dials favor something. */
  grained: (grain: number): string => `The grain favors passages ${grain > 0 ? 'along' : 'across'} the rows.`,
  straightened: (straightness: number): string =>
    `It favors ${straightness > 0 ? 'going straight on' : 'turning'}.`,
  timeline,
  orders,
  compass: ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'],
  listOf: (items: readonly string[]) => items.join(', '),
  notTried: (ways: string) => `not tried: ${ways}`,
  head: 'head',
  tail: 'tail',
  candidate: 'Can come next',
  keepsNoList: 'It keeps no list.',
  pseudocode: 'Pseudocode',
  nextRun: 'Go to its next run (with Shift, the previous)',
  previousRun: 'Go to its previous run',
  noRun: { 1: 'It does not run again.', '-1': 'It has not run before.' },
  noNotable: (what: string) => `No more ${what} that way.`,
  ticksAre: (what: string) => `ticks: ${what}`,
  showLabel: 'Picture',
  shows: { maze: 'Maze', tree: 'Tree', both: 'Both' },
  treeTooLarge: (most: number) => `The tree is drawn for mazes of up to ${number(most)} cells.`,
  cellSteps: 'Steps at the cell',
  untouched: 'No step touches this cell.',
  outside: 'There is no such cell.',
  stepsLeftOut: (count: number) => `${some(count, 'step')} further away not shown`,
  emptyList: 'Empty',
  roughGround: 'Costly ground',
  heat: 'Distance from the start',
  unseen: 'Never looked at',
  cost: (cost: number) => `costs ${cost}`,
  regionOf: (cells: number) => `region of ${some(cells, 'cell')}`,
  movesFromStart: (moves: number) => `${some(moves, 'move')} from the start`,
  loopsCode: 'open some dead ends into loops',
  openedLoop: (at: string, left: number): Sentence => [
    `Opened the dead end at ${at}.`,
    left > 0 ? `That makes a loop; ${some(left, 'dead end')} to go.` : 'That makes the last loop.',
  ],
  crossed: (at: string, isUnder: boolean): Sentence => [
    isUnder ? `Dug the tunnel under ${at}.` : `Opened one end of the bridge at ${at}.`,
    'The ways of a crossing go before any other choice, so they never close a loop.',
  ],
  finished: (structure: Structure): Sentence => [
    'The maze is finished.',
    {
      perfect: 'Exactly one route joins any two cells.',
      loops: 'It has loops, so more than one route joins some cells.',
      pockets: 'It has no loops, and some of its floor is cut off.',
    }[structure],
  ],
  verdict(verdict: SolveResult, isPriced: boolean, looksAgain: boolean): Sentence {
    const looked = `It looked at ${some(verdict.examined, 'cell')}${looksAgain ? ', counting repeats' : ''}.`;
    if (verdict.outcome === 'no-route')
      return ['There is no route.', `Nothing joins the start to the goal. ${looked}`];
    if (verdict.outcome === 'gave-up') {
      return [
        'This method cannot find the route.',
        `There is one, but the walker came back to where it began. ${looked}`,
      ];
    }
    const cost = verdict.cost === verdict.moves ? '' : ` at a cost of ${number(verdict.cost)}`;
    return [
      `Solved: a route of ${some(verdict.moves, 'move')}${cost}, ${excess(verdict, isPriced)}.`,
      looked,
    ];
  },
};
