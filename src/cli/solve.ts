import { SOLVER_DIALS, SOLVER_IDS } from '../algorithms/catalogue.ts';
import { range, readOptions } from '../algorithms/common/options.ts';
import { cheapestRoute } from '../algorithms/solving.ts';
import {
  agreesWith,
  namesMap,
  readScenarios,
  type Scenario,
  withScenario,
} from '../formats/moving-ai/scenarios.ts';
import { decodeText, plainText } from '../formats/text/lines.ts';
import { solvers } from '../library/algorithms.ts';
import { readSolving } from '../library/arguments.ts';
import type { SolverOptions } from '../library/types.ts';
import { isCheaper } from '../maze/costs.ts';
import type { Cell } from '../maze/grids/grid.ts';
import { message, quote } from '../messages/message.ts';
import { inWords } from '../messages/wording.ts';
import { givenEnds, READING_FLAGS } from './common/corrections.ts';
import { dialFlags } from './common/dial-flags.ts';
import { type Command, type Flags, type FlagValues, isOn, pick, UsageError } from './common/flags.ts';
import { openMaze, withFile } from './common/input.ts';
import { withProgress } from './common/progress.ts';
import { printLine, tell } from './common/terminal.ts';

const EXIT_STATUS = { solved: 0, 'no-route': 1, 'gave-up': 3 };

const SOLVER_FLAGS: Flags = {
  algorithm: {
    value: 'ID',
    about: `${SOLVER_IDS.join(', ')}. The default is astar, which finds a shortest route.`,
  },
  diagonal: { about: 'Allow diagonal moves among square blocks. They cost √2 and cut no corner.' },
  ...dialFlags(SOLVER_DIALS),
};

export const solveCommand: Command = {
  about: 'Find a route, and print its length.',
  takes: 'one file',
  flags: {
    ...SOLVER_FLAGS,
    scen: {
      value: 'FILE',
      about: 'Take the ends from a Moving AI scenario file, and compare with its length.',
    },
    scenario: { value: 'N', about: 'Which of its scenarios, from 1. The default is the first.' },
    json: { about: 'Print the result as JSON.' },
    ...READING_FLAGS,
  },
  async run(values, [file]) {
    const scenario = await chooseScenario(values);
    const opened = await openMaze(file, values, scenario !== undefined);
    const maze = scenario ? withScenario(opened, scenario) : opened;
    if (scenario && file !== '-' && !namesMap(scenario, file))
      tell(inWords(message('scenarioNamesOtherMap', quote(scenario.map))));
    const options = {
      ...pick(values, SOLVER_FLAGS),
      algorithm: values.algorithm ?? 'astar',
      ...givenEnds(values),
    };
    const promised = solvers.find(({ id }) => id === options.algorithm)?.guarantee;
    const solving = readSolving(maze, options as SolverOptions);
    const { solved, outcome, path, cost } = await withProgress('Solving', 'cells looked at', (report) =>
      solving.run(report),
    );

    const place = (cell: Cell): number[] => maze.grid.placeOf(cell);
    const named = (cell: Cell): string => `(${place(cell).join(', ')})`;
    const moves = path.length - 1;
    if (isOn(values.json)) {
      const { width, height } = maze;
      const ends = { start: place(solving.problem.start), goals: solving.problem.goals.map(place) };
      const length = solved ? { moves, cost } : { moves: null, cost: null };
      printLine(JSON.stringify({ width, height, ...ends, solved, ...length, published: scenario?.length }));
    } else if (solved) {
      const costs = cost === moves ? '' : `, at a cost of ${Number(cost.toFixed(4))}`;
      printLine(
        `${moves} ${moves === 1 ? 'move' : 'moves'} from ${named(path[0])} to ${named(path[moves])}${costs}.`,
      );
      // Only a dial can cost a solver its promise, and then the user should hear what came of that.
      if (solving.guarantee !== promised)
        printLine(againstCheapest(cost, cheapestRoute(maze, solving.rules).run().cost));
      if (scenario)
        printLine(
          `The published length is ${scenario.length}: ${agreesWith(scenario, cost) ? 'the same' : 'they differ'}.`,
        );
    } else {
      printLine(
        outcome === 'gave-up'
          ? 'The solver gave up, although there is a route.'
          : `No route leads from ${named(solving.problem.start)} to a goal.`,
      );
    }
    if (scenario && !(solved && agreesWith(scenario, cost))) tell(inWords(message('scenarioRule')));
    return EXIT_STATUS[outcome];
  },
};

function againstCheapest(cost: number, least: number): string {
  if (!isCheaper(least, cost)) return 'No route is cheaper.';
  const percent = Number(((100 * (cost - least)) / least).toPrecision(2));
  return `That is ${percent}% dearer than the cheapest route, which costs ${Number(least.toFixed(4))}.`;
}

async function chooseScenario({ scen, scenario }: FlagValues): Promise<Scenario | undefined> {
  if (typeof scen !== 'string') {
    if (scenario !== undefined) throw new UsageError('--scenario needs a scenario file: --scen FILE.');
    return undefined;
  }
  const all = await withFile(scen, (bytes) => readScenarios(plainText(decodeText(bytes))));
  return all[readOptions({ scenario: range(1, 1, all.length, 'whole') }, { scenario }).scenario - 1];
}
