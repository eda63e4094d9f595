import { readOptions } from '../../algorithms/common/options.ts';
import { Generation } from '../../algorithms/generation.ts';
import { RECIPE_OPTIONS } from '../../algorithms/recipe.ts';
import { descriptorOf, FLAT_SHAPES } from '../../maze/grids/shapes.ts';
import type { Maze } from '../../maze/maze.ts';
import { Random } from '../../maze/random.ts';
import type { Ending, Kind } from '../protocol/task.ts';
import { judgeFailure, judgeGenerate, judgeSolve, mazeCarvedBy } from './endings.ts';
import type { Judgment } from './findings.ts';
import { Referee } from './referee.ts';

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
  readonly smallest: { readonly maze: Maze; readonly judgment: Judgment } | undefined;
}

export function judgeTrials(kind: Kind, mazes: readonly Maze[], endings: readonly Ending[]): TrialResult {
  const results = endings.slice(0, mazes.length).map((ending, i) => {
    const maze = mazes[i];
    const judgment =
      judgeFailure(ending) ??
      (kind === 'generate'
        ? judgeGenerate(mazeCarvedBy(ending, maze))
        : judgeSolve(ending, new Referee(maze)));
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
  };
}
