import { number, some } from '../../../algorithms/text/en-numbers.ts';
import type { Sentence } from '../../../algorithms/text/types.ts';
import type { Structure } from '../../../maze/structure.ts';
import type { SolveResult } from '../../../timeline/recorder/job.ts';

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

function excess({ cost, bestCost }: SolveResult, isPriced: boolean): string {
  const percent = (100 * (cost - bestCost)) / Math.max(1, bestCost);
  if (percent < 1e-6) return isPriced ? 'the cheapest there is' : 'the shortest there is';
  const by = percent < 1 ? 'under 1%' : `${number(Math.round(percent))}%`;
  return isPriced ? `${by} dearer than the cheapest` : `${by} longer than the shortest`;
}

/** The words that tell of a run's steps, which a figure needs too. */
export const stepWords = {
  /** These sentences follow a generator's rule while its dials favor something. */
  grained: (grain: number): string => `The grain favors passages ${grain > 0 ? 'along' : 'across'} the rows.`,
  straightened: (straightness: number): string =>
    `It favors ${straightness > 0 ? 'going straight on' : 'turning'}.`,
  timeline,
  compass: [
    'north',
    'north-east',
    'east',
    'south-east',
    'south',
    'south-west',
    'west',
    'north-west',
    'upstairs',
    'downstairs',
  ],
  listOf: (items: readonly string[]) => items.join(', '),
  ticksAre: (what: string) => `ticks: ${what}`,
  treeTooLarge: (most: number) => `The tree is drawn for mazes of up to ${number(most)} cells.`,
  loopsCode: 'open some dead ends into loops',
  openedLoop: (at: string, left: number): Sentence => [
    `Opened the dead end at ${at}.`,
    left > 0 ? `That makes a loop; ${some(left, 'dead end')} to go.` : 'That makes the last loop.',
  ],
  chosen: (from: string, to: string, isWall: boolean): Sentence => [
    `You chose ${from === to ? to : `the ${isWall ? 'wall' : 'way'} between ${from} and ${to}`}.`,
    'The rule allows it.',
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
  verdict(verdict: SolveResult, isPriced: boolean, looksAgain: boolean, closing?: string): Sentence {
    const looked =
      closing ?? `It looked at ${some(verdict.examined, 'cell')}${looksAgain ? ', counting repeats' : ''}.`;
    if (verdict.outcome === 'no-route')
      return ['There is no route.', `Nothing joins the start to the goal. ${looked}`];
    if (verdict.outcome === 'gave-up') {
      return [
        'This method cannot find the route.',
        closing ?? `There is one, but the walker would go round for ever. ${looked}`,
      ];
    }
    const cost = verdict.cost === verdict.moves ? '' : ` at a cost of ${number(verdict.cost)}`;
    return [
      `Solved: a route of ${some(verdict.moves, 'move')}${cost}, ${excess(verdict, isPriced)}.`,
      looked,
    ];
  },
};
