import { some } from '../../../algorithms/text/en-numbers.ts';

import { stepWords } from './steps.ts';

const counters: Record<string, (count: number) => string> = {
  regionsLeft: (n) => (n === 1 ? 'region left' : 'regions left'),
  cellsLeft: (n) => (n === 1 ? 'cell left' : 'cells left'),
  moves: (n) => (n === 1 ? 'move' : 'moves'),
  backtracks: (n) => (n === 1 ? 'backtrack' : 'backtracks'),
  lookedAt: () => 'looked at',
  waiting: () => 'in the frontier',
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
  openSet: 'Frontier',
  visited: 'Looked at',
  regions: 'Regions',
};

const values: Record<string, string> = {
  distance: 'distance',
  set: 'set',
  weight: 'weight',
  turns: 'turns',
  value: 'value',
};

/** The legend's label for each kind of number that a cell can show. */
const valueKeys: Record<string, string> = {
  g: 'g, cost so far',
  h: 'h, estimate',
  distance: 'Distance',
  set: 'Set',
  weight: 'Lightest wall',
  turns: 'Count of turns',
  value: 'Value: the lowest Q',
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

export const explainer = {
  ...stepWords,
  counters,
  legend,
  lists,
  values,
  valueKeys,
  orders,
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
  showLabel: 'Picture',
  shows: { maze: 'Maze', tree: 'Tree', both: 'Both' },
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
};
