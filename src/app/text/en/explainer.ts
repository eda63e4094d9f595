import type { CounterName, LegendName, ListView, ValueName } from '../../../algorithms/display.ts';
import { number, some } from '../../../algorithms/text/en-numbers.ts';
import type { Sentence } from '../../../algorithms/text/types.ts';
import type { Verdict } from '../../../playback/job.ts';

const counters: Record<CounterName, (count: number) => string> = {
  regionsLeft: (n) => (n === 1 ? 'region left' : 'regions left'),
  cellsLeft: (n) => (n === 1 ? 'cell left' : 'cells left'),
  wallsKept: (n) => (n === 1 ? 'wall kept' : 'walls kept'),
  wallsAdded: (n) => (n === 1 ? 'wall built' : 'walls built'),
  chambers: (n) => (n === 1 ? 'chamber cut' : 'chambers cut'),
  hunts: (n) => (n === 1 ? 'hunt' : 'hunts'),
  wastedMoves: (n) => (n === 1 ? 'wasted move' : 'wasted moves'),
  shifts: (n) => (n === 1 ? 'shift' : 'shifts'),
  cellsDecided: () => 'cells decided',
  loopsErased: (n) => (n === 1 ? 'loop erased' : 'loops erased'),
  moves: (n) => (n === 1 ? 'move' : 'moves'),
  crossroads: (n) => (n === 1 ? 'crossroad' : 'crossroads'),
  backtracks: (n) => (n === 1 ? 'backtrack' : 'backtracks'),
  lookedAt: () => 'looked at',
  frontier: () => 'waiting',
  jumps: (n) => (n === 1 ? 'jump' : 'jumps'),
  filled: () => 'filled',
  floods: (n) => (n === 1 ? 'flood' : 'floods'),
};

const legend: Record<LegendName, string> = {
  pickedRegion: 'Picked region',
  neighborRegion: 'Its neighbor',
  sharedWalls: 'Shared walls',
  otherRegions: 'Other regions',
  regions: 'Connected cells',
  wallChanged: 'Wall just changed',
  wallKept: 'Wall kept',
  carved: 'In the maze',
  active: 'Active',
  row: 'Current row',
  run: 'Current run',
  scan: 'Just scanned',
  chamber: 'Current chamber',
  waitingChamber: 'Waiting (its corner)',
  origin: 'Origin',
  towardOrigin: 'Way to the origin',
  rock: 'Rock',
  walk: 'Current walk',
  walker: 'Walker',
  route: 'Route',
  crossroad: 'Crossroad',
  abandoned: 'Abandoned',
  frontier: 'Frontier',
  visited: 'Looked at',
  backFrontier: 'Goal’s frontier',
  backVisited: 'Seen from the goal',
  cameFrom: 'Reached from',
  glanced: 'Jumped over',
  queued: 'In the queue',
  filled: 'Filled',
  markedOnce: 'Marked once',
  markedTwice: 'Marked twice',
  knownWall: 'Known wall',
  unknownWall: 'Unknown wall',
};

const lists: Record<ListView['name'], string> = {
  stack: 'Stack',
  queue: 'Queue',
  walk: 'Walk',
  route: 'Route',
  frontier: 'Frontier',
  active: 'Active cells',
  row: 'Current row',
  run: 'Run',
  chambers: 'Chamber stack',
  walls: 'Next walls',
  openSet: 'Open set',
  visited: 'Visited',
  crossroads: 'Crossroad stack',
};

const values: Record<ValueName, string> = { g: 'g', h: 'h', f: 'f', distance: 'distance' };

function excess({ cost, bestCost }: Verdict, isPriced: boolean): string {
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
  emptyList: 'Empty',
  roughGround: 'Costly ground',
  heat: 'Near to far',
  cost: (cost: number) => `costs ${cost}`,
  regionOf: (cells: number) => `region of ${some(cells, 'cell')}`,
  movesFromStart: (moves: number) => `${some(moves, 'move')} from the start`,
  loopsCode: 'open some dead ends into loops',
  openedLoop: (at: string, left: number): Sentence => [
    `Opened the dead end at ${at}.`,
    left > 0 ? `That makes a loop; ${number(left)} to go.` : 'That makes the last loop.',
  ],
  finished: (isPerfect: boolean): Sentence => [
    'The maze is finished.',
    isPerfect ? 'Exactly one route joins any two cells.' : 'It has more than one way through.',
  ],
  verdict(verdict: Verdict, isPriced: boolean, looksAgain: boolean): Sentence {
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
