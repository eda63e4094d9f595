import { readOptions } from '../../algorithms/common/options.ts';
import { Generation } from '../../algorithms/generation.ts';
import { RECIPE_OPTIONS } from '../../algorithms/recipe.ts';
import { distancesFrom, UNREACHED } from '../../maze/distances.ts';
import { descriptorOf, FLAT_SHAPES } from '../../maze/grids/shapes.ts';
import type { Maze } from '../../maze/maze.ts';
import { Random } from '../../maze/random.ts';
import type { Ending, Kind } from '../protocol/task.ts';
import { judgeFailure, judgeGenerate, judgeSolve, mazeCarvedBy } from './endings.ts';
import type { Judgment } from './findings.ts';
import { Referee } from './referee.ts';
import { withStandIns } from './unchecked.ts';

const TRIALS = 300;
const LARGEST_SIDE = 11;
/** The limit on lines for each trial maze. A search of the largest takes a hundredth of this. */
export const MOST_LINES_IN_TRIAL = 500_000;

/** Ways to make a trial maze awkward, which are applied in rotation. */
const TWISTS: readonly ((maze: Maze, random: Random) => void)[] = [
  () => {},
  (maze) => {
    for (const next of maze.passages(maze.goals[0])) maze.addWall(maze.goals[0], next);
  },
  (maze, random) =>
    Object.assign(maze, { start: random.below(maze.cellCount), goals: [random.below(maze.cellCount)] }),
  (maze) => Object.assign(maze, { goals: [maze.start] }),
  (maze, random) =>
    Object.assign(maze, { goals: [...new Set([...maze.goals, random.below(maze.cellCount)])] }),
];

/**
 * Makes the trial mazes, always the same and the smallest first: with loops, costs, no route, one cell, the
 * start on the goal, and of every flat shape.
 */
export function trialMazes(): Maze[] {
  const random = new Random('trials');
  const mazes = Array.from({ length: TRIALS }, (_, i) => {
    const side = (): number => 1 + random.below(Math.min(LARGEST_SIDE, 1 + (i >> 3) + Number(i > 0)));
    const shape = i % 7 === 6 ? random.pick(FLAT_SHAPES) : 'square';
    const { isSquareLattice } = descriptorOf({ shape });
    const [width, height] = isSquareLattice ? [side(), side()] : [1 + side(), Math.min(side(), 5)];
    const recipe = {
      shape,
      width,
      height,
      seed: `trial ${i}`,
      loops: i % 3 === 0 ? 0 : 0.8,
      costs: i % 4 === 3 ? 0.6 : 0,
    };
    const maze = new Generation(readOptions(RECIPE_OPTIONS, recipe)).run();
    maze.openings = [];
    TWISTS[i % TWISTS.length](maze, random);
    return maze;
  });
  return mazes.sort((a, b) => a.cellCount - b.cellCount);
}

export interface TrialResult {
  /** The kind of program. A script is not tested. */
  readonly kind: Kind;
  readonly total: number;
  /** How many mazes were tried. An endless run ends the test early. */
  readonly tried: number;
  readonly passed: number;
  /** How many of the routes that passed are not the shortest. */
  readonly longer: number;
  readonly lookedAt: number;
  /** True if the longer routes are all in mazes with costs. */
  readonly ignoresCosts: boolean;
  /** Some run could not be judged, because it needs something that it does not have here. */
  readonly isUnchecked: boolean;
  /** The smallest maze that fails or, if none does, the smallest with a longer route. */
  readonly smallest: Trial | undefined;
  /** The mazes on which the route is neither the cheapest nor the one with the fewest moves. */
  readonly detours: readonly Trial[];
}

interface Trial {
  readonly maze: Maze;
  readonly judgment: Judgment;
}

export function judgeTrials(kind: Kind, mazes: readonly Maze[], endings: readonly Ending[]): TrialResult {
  const results = endings.slice(0, mazes.length).map((ending, i) => {
    const maze = mazes[i];
    const judgment = withStandIns(
      judgeFailure(ending) ??
        (kind === 'generate'
          ? judgeGenerate(mazeCarvedBy(ending, maze))
          : judgeSolve(ending, new Referee(maze))),
      ending,
    );
    return { maze, judgment };
  });
  const longer = results.filter(({ judgment }) => judgment.grade === 'legal');
  const failed = results.filter(({ judgment }) => judgment.grade === 'wrong' || judgment.grade === 'unknown');
  return {
    kind,
    total: mazes.length,
    tried: results.length,
    passed: results.length - failed.length,
    longer: longer.length,
    ignoresCosts: longer.every(({ maze }) => maze.costs),
    isUnchecked: failed.some(
      ({ judgment }) => judgment.grade === 'unknown' && judgment.findings[0].key !== 'stopped',
    ),
    lookedAt: endings.reduce((sum, { lookedAt }) => sum + lookedAt, 0),
    smallest: failed[0] ?? longer[0],
    detours: longer.filter(({ maze, judgment: { route = [] } }) => {
      const { moves } = distancesFrom(maze, maze.start);
      return maze.goals.some((goal) => moves[goal] !== UNREACHED && moves[goal] < route.length - 1);
    }),
  };
}

/** A program's results, the worst first. Where the shortest route is needed, a detour fails. */
export function byShortest(results: readonly TrialResult[], needsShortest: boolean): TrialResult[] {
  const strictly = (result: TrialResult): TrialResult => {
    const { passed, tried, smallest, detours } = result;
    if (detours.length === 0) return result;
    return { ...result, passed: passed - detours.length, smallest: passed < tried ? smallest : detours[0] };
  };
  return (needsShortest ? results.map(strictly) : [...results]).sort((a, b) => a.passed - b.passed);
}
