import { number } from '../../../algorithms/text/en-numbers.ts';
import type { Sentence } from '../../../algorithms/text/types.ts';

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
const SIDES = [
  'ahead',
  'ahead right',
  'right',
  'behind right',
  'behind',
  'behind left',
  'left',
  'ahead left',
];

const listOf = (items: readonly string[], isDenied = false): string =>
  new Intl.ListFormat('en-GB', { type: isDenied ? 'disjunction' : 'conjunction' }).format(items);
const some = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`;
const length = (halfSteps: number): string =>
  halfSteps % 2 === 0 ? some(halfSteps / 2, 'cell') : some(halfSteps, 'half step');

export const mouse = {
  noRun: 'No run is open.',
  howToBegin: 'Open a saved run, or start one with: mazescope run MAZE --watch -- COMMAND',
  connecting: 'Waiting for the mouse…',
  nothingLive: 'No mouse is running here. Start one with: mazescope run MAZE --watch -- COMMAND',
  brokenOff: 'The command that runs the mouse has stopped. The run so far is kept.',
  notInLink: 'A run does not fit in a link.',
  reset: 'Reset',
  aboutReset: 'Puts the mouse back at the start, at a cost of 15.',
  resetPressed: 'Reset is pressed. The mouse goes back when it next asks wasReset.',
  notable: 'crashes, resets, false walls or ends of runs',

  walls: {
    marked: 'Wall it marked',
    sensed: 'Sensed only',
    unseen: 'Not seen',
    false: 'Marked, but not there',
  },
  thisRun: 'This run',
  goal: 'Goal',
  phase: (first: number, last: number) => (first === last ? `Run ${first}` : `Runs ${first}–${number(last)}`),
  caption: (namesCurve: boolean, crashes: number) =>
    [crashes > 0 && some(crashes, 'crash', 'crashes'), namesCurve && 'distance to the goal']
      .filter(Boolean)
      .join(' · '),

  score: 'Score',
  noBestRun: 'until it finishes a run',
  scoreRule: 'The best run’s turns and effective distance, plus a tenth of the totals. Lower is better.',
  crashes: (count: number) => some(count, 'crash', 'crashes'),
  tallies: { current: 'This run', best: 'Best', total: 'Total' },
  statistics: { distance: 'Half steps', effectiveDistance: 'Effective', turns: 'Turns' },
  log: 'Log',
  stray: (line: string) => `Not a command: ${line}`,
  cut: (isLog: boolean): string =>
    isLog ? 'The log is too long to keep from here on.' : 'From here on, only the moves are kept.',
  earlierLines: (count: number) => `${some(count, 'earlier line')}. Go back to read them.`,

  opening: ['The mouse stands at (0, 0), facing north.', 'Cells count from the bottom left.'] as Sentence,
  moved: (halfSteps: number, heading: number, to: string) =>
    `Moved ${heading % 2 ? some(halfSteps, 'half step') : length(halfSteps)} ${COMPASS[heading]}, to ${to}.`,
  turned: (turn: number, heading: number) =>
    `Turned ${Math.abs(turn) === 1 ? '45° ' : ''}${turn > 0 ? 'right' : 'left'}, to face ${COMPASS[heading]}.`,
  crashed: (isWall: boolean, heading: number, at: string) =>
    `Crashed into the ${isWall ? 'wall' : 'post'} ${COMPASS[heading]} of ${at}.`,
  stays: 'It stays where it was.',
  chargedAll: (halfSteps: number) =>
    `It is charged for all ${some(halfSteps, 'half step')} that it asked for.`,
  noDistance: ['A crash, without a move:', 'its distance was no whole number above 0.'] as Sentence,
  wasReset: ['Reset: back at (0, 0), facing north.', 'Its next run costs 15 more.'] as Sentence,
  runBegins: (run: number) => `Run ${run} begins.`,
  runAbandoned: (run: number) => `Stopping at the start abandons run ${run}.`,
  runFinished: (run: number, cost: number, better?: number) =>
    `Run ${run} reaches the goal at a cost of ${cost}, ${better === undefined ? 'the best so far' : `and the best stays ${better}`}.`,
  sensed(walls: readonly number[], open: readonly number[]) {
    const [shut, free] = [walls, open].map((turns) =>
      listOf(
        turns.map((turn) => SIDES[turn]),
        turns === open,
      ),
    );
    return `Sensed ${[shut && `${walls.length > 1 ? 'walls' : 'a wall'} ${shut}`, free && `no wall ${free}`].filter(Boolean).join('; ')}.`;
  },
  drew: (changed: Readonly<Record<'wall' | 'color' | 'text', number>>) =>
    `Changed ${listOf(Object.entries(changed).flatMap(([kind, count]) => (count > 0 ? [some(count, kind === 'wall' ? 'wall mark' : kind)] : [])))}.`,
  falseWall: (one: string, other: string) =>
    `Marked a wall between ${one} and ${other}, where there is none.`,
  logged: (line: string) => `Logged: ${line}`,
  solved: (score: number, best: number, total: number) =>
    `Score ${score}: ${best} for its best run, and a tenth of ${total} in all.`,
  unsolved: (score: number) => `It never stopped in the goal, and scores ${score}.`,
  endings: {
    exit: 'The program ended.',
    failure: 'The program failed; see its log.',
    timeout: 'It was stopped at the limit of time.',
    limit: 'It was stopped at the limit of moves.',
    stopped: 'The run was broken off.',
  },
};
