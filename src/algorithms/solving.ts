import { Containers } from '../containers/containers.ts';
import { distancesFrom, UNREACHED } from '../maze/distances.ts';
import type { Cell, Form } from '../maze/grids/grid.ts';
import { descriptorOf } from '../maze/grids/shapes.ts';
import { Maze } from '../maze/maze.ts';
import { Random } from '../maze/random.ts';
import { InputError, type Message, message } from '../messages/message.ts';
import { hasDial, SOLVER_DIALS, SOLVERS, type SolverId } from './catalogue.ts';
import type { Answer, Guarantee, Outcome, Setting, SolverEntry, Steps } from './common/algorithm.ts';
import { Chooser } from './common/chooser.ts';
import { cellsLookedAt } from './common/events.ts';
import { withFrontier } from './common/frontier.ts';
import { type Overrules, overruled } from './common/guides.ts';
import { type Heuristic, heuristicRefusal } from './common/heuristics.ts';
import { defaultsOf, pickOptions, toggle, type ValuesOf } from './common/options.ts';
import { Problem, type Terms } from './common/problem.ts';

export const RULE_OPTIONS = { diagonal: toggle(false), ...SOLVER_DIALS };

/** Everything that decides a solver's run on a maze. */
export type Rules = Pick<Terms, 'start' | 'goals'> & ValuesOf<typeof RULE_OPTIONS>;

/** A solver's random picks are the same on every maze, so that its run follows from the maze and the rules alone. */
const SOLVER_SEED = 'solver';

export interface Solution {
  readonly solved: boolean;
  readonly outcome: Outcome;
  /** The cells from the start to a goal, both included; empty if unsolved. */
  readonly path: Cell[];
  /** The total cost of the route's moves; 0 if unsolved. */
  readonly cost: number;
  /** How many cells the solver looked at. A cell counts again each time that the solver has to come back to it. */
  readonly examined: number;
}

/** The maze's own ends and moves, with the default for everything else. */
export function rulesOf(maze: Maze, chosen: Partial<Rules> = {}): Rules {
  const { start, goals, diagonal } = maze;
  return { ...defaultsOf(SOLVER_DIALS), start, goals, diagonal, ...chosen };
}

export function settingOf(maze: Maze, diagonal: boolean): Setting {
  const { shape, floors, wrap, kind, cellCount, costs } = maze;
  return {
    shape,
    floors,
    wrap,
    kind,
    cellCount,
    diagonal,
    hasCosts: costs?.some((cost) => cost > 1) ?? false,
  };
}

export const allowsDiagonals = (setting: Form & Pick<Setting, 'kind'>): boolean =>
  descriptorOf(setting).isSquareLattice && setting.kind === 'blocks';

/** The same maze with diagonal moves on or off, as far as it can have them. The two mazes share their arrays. */
export function withDiagonals(maze: Maze, wanted: boolean): Maze {
  const diagonal = wanted && allowsDiagonals(maze);
  return diagonal === maze.diagonal ? maze : Maze.from({ ...maze.toData(), diagonal });
}

/** Why a solver cannot run in this setting, if it cannot. */
export function solverRefusal(id: SolverId, setting: Setting, heuristic: Heuristic): Message | undefined {
  const entry: SolverEntry = SOLVERS[id];
  if (setting.diagonal && !allowsDiagonals(setting)) return message('diagonalNeedsBlocks');
  const readsHeuristic = hasDial(id, 'heuristic');
  return entry.refusal?.(setting) ?? (readsHeuristic ? heuristicRefusal(heuristic, setting) : undefined);
}

/** Runs one solver on one maze, and never changes the maze. */
export class Solving {
  readonly problem: Problem;
  /** What the solver promises, with the dials as they are set. */
  readonly guarantee: Guarantee;
  /** The steps so far at which the overrules could be followed. */
  readonly steered: number[] = [];
  private readonly entry: SolverEntry;

  constructor(
    maze: Maze,
    id: SolverId,
    readonly rules: Rules,
    private readonly overrules?: Overrules,
  ) {
    const refusal = solverRefusal(id, settingOf(maze, rules.diagonal), rules.heuristic);
    if (refusal) throw new InputError(refusal);
    this.problem = new Problem(maze, rules);
    this.entry = SOLVERS[id];
    this.guarantee = this.entry.guarantee(pickOptions(this.entry.dials, rules));
  }

  /** Yields the solver's steps. To record them, pass containers that have logs. */
  steps(make = new Containers(this.problem.maze)): Steps<Answer> {
    const { problem, entry, overrules } = this;
    const choose = new Chooser(new Random(SOLVER_SEED));
    const dials = pickOptions(entry.dials, this.rules);
    const steps = entry.steps({ ...make.all(entry.keeps), maze: problem.maze, problem, choose, dials });
    return overrules ? overruled(steps, choose, overrules, this.steered) : steps;
  }

  /** The steps as the library gives them. */
  events(): Steps<Answer> {
    const { frontier } = this.entry;
    return frontier ? withFrontier(this.problem.maze, frontier, (make) => this.steps(make)) : this.steps();
  }

  run(onLooks?: (examined: number) => void): Solution {
    const steps = this.steps();
    let examined = 0;
    for (;;) {
      const next = steps.next();
      if (next.done) return this.conclude(next.value, examined);
      examined += cellsLookedAt(next.value.type, next.value.count);
      onLooks?.(examined);
    }
  }

  conclude(answer: Answer, examined: number): Solution {
    if (typeof answer !== 'string') {
      return {
        solved: true,
        outcome: 'solved',
        path: answer.slice(),
        cost: this.problem.routeCost(answer),
        examined,
      };
    }
    // A solver that gives up cannot tell whether there was anything to find.
    const outcome = answer === 'gave-up' && this.goalIsReachable() ? answer : 'no-route';
    return { solved: false, outcome, path: [], cost: 0, examined };
  }

  private goalIsReachable(): boolean {
    const { moves } = distancesFrom(this.problem.maze, this.problem.start);
    return this.problem.goals.some((goal) => moves[goal] !== UNREACHED);
  }
}

/** The search that finds a cheapest route soonest. Run it, or take its steps a few at a time. */
export const cheapestRoute = (maze: Maze, rules = rulesOf(maze)): Solving =>
  new Solving(maze, 'astar', { ...rules, ...defaultsOf(SOLVER_DIALS) });
