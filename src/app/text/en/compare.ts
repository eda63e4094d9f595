import { number, some } from '../../../algorithms/text/en-numbers.ts';
import type { StatisticName } from '../../../analysis/statistics.ts';
import type { PresetName } from '../../document/races.ts';

const statistics: Record<StatisticName, string> = {
  moves: 'Moves',
  cost: 'Cost',
  excess: 'Over the best',
  lookedAt: 'Looked at',
  largestList: 'Largest list',
  deadEnds: 'Dead ends',
  junctions: 'Junctions',
  loops: 'Loops',
  routeMoves: 'Route moves',
  turns: 'Turns',
  decisions: 'Decisions',
  meanCorridor: 'Mean corridor',
  longestCorridor: 'Longest corridor',
};

/** Each ready-made race's name, and what to notice in it. */
const presets: Record<PresetName, readonly [string, string]> = {
  loops: [
    'Quick or short?',
    'With loops there are many routes, and the first one found is rarely the shortest.',
  ],
  perfect: [
    'Only one route',
    'A perfect maze has one route, so every solver finds the same; only the work differs.',
  ],
  terrain: ['Costly ground', 'Breadth-first search counts moves and wades through; the others count cost.'],
  weights: [
    'A* with four weights',
    'The more weight on the estimate, the fewer cells A* tends to look at. Above 1, its route can be dearer.',
  ],
  leaps: [
    'A* against jumps',
    'Jump point search looks at more cells than A*, but keeps far fewer in its list.',
  ],
  center: ['Goal in the center', 'A hand on the outer wall never reaches an island; chalk or a map does.'],
  texture: ['Four textures', 'Long corridors, short dead ends, a diagonal grain, and boxes within boxes.'],
  unbiased: [
    'Two without bias',
    'Both make every maze equally likely, but Aldous-Broder must stumble on each last cell.',
  ],
};

export const compare = {
  statistics,
  presets,
  ready: 'Ready-made',
  ownRace: 'Your own race',
  mazeIsBack: 'This is your maze from before the race.',
  useRaceMaze: 'Use the race’s maze',
  hasProgram: 'This link enters a program for the race.',
  runProgram: 'Run it',
  yourProgram: 'Your program',
  between: 'Between',
  solvers: 'Solvers',
  generators: 'Generators',
  dialAt: (label: string, value: string) =>
    `${label.toLowerCase()}${Number.isNaN(Number(value)) ? ':' : ''} ${value}`,
  runner: 'Runner',
  runnerNumber: (slot: number) => `Runner ${slot}`,
  nobody: 'Nobody',
  tableLabel: 'Results',
  finish: 'Finish',
  places: ['1st', '2nd', '3rd', '4th'],
  outcomes: { 'no-route': 'No route', 'gave-up': 'Gave up', 'cannot-run': 'Cannot run' },
  refusalOf: (name: string, reason: string) => `${name} cannot run. ${reason}`,
  notThisTime: 'This maze is an exception to what the race usually shows. Try a new or a larger one.',
  clock: (cells: number) => `The clock is at ${some(cells, 'cell')} looked at.`,
  fairClock: 'All look at cells at the same rate.',
  over: (winners: readonly string[]) =>
    winners.length === 0
      ? 'Nobody finished.'
      : `${new Intl.ListFormat('en').format(winners)} finished first.`,

  thisMaze: 'This maze',
  corridorLengths: 'Corridors by length',
  corridorsOf: (length: string, count: number) => `${some(count, 'corridor')} of length ${length}`,

  runOnSeeds: (seeds: number) => `Run on ${seeds} seeds`,
  ownHasNoSeeds: 'Your own maze has no seeds. Choose a generator to run on many mazes.',
  surveyHeading: (seeds: number) => `The same race on ${seeds} seeds`,
  surveyProgress: 'Seeds done',
  seedsDone: (done: number, all: number) => `${done} of ${all} seeds.`,
  endedOn: {
    'no-route': (name: string, seeds: number) => `${name} had no route on ${number(seeds)}.`,
    'gave-up': (name: string, seeds: number) => `${name} gave up on ${number(seeds)}.`,
    'cannot-run': (name: string, seeds: number) => `${name} could not run on ${number(seeds)}.`,
  },
  range: (least: string, most: string, seeds: number) =>
    `From ${least} to ${most}, over ${some(seeds, 'seed')}`,
  plotKey: 'Each tick is one seed. The box holds the middle half, and the number is the median.',
  saveCsv: 'Save as CSV',
};
