import type { Cell, Shape } from '../maze/grids/grid.ts';
import type { Maze, MazeKind } from '../maze/maze.ts';
import type { Random } from '../maze/random.ts';
import type { Message } from '../messages/message.ts';
import type { Display } from './display.ts';
import type { MazeEvent } from './events.ts';
import type { Problem } from './problem.ts';

export type Steps<Result = void> = Generator<MazeEvent, Result, undefined>;

/** Options that only some generators read. */
export interface Tuning {
  readonly randomness: number;
}

export interface GeneratorEntry {
  /** Builds in `maze`, one event per change. */
  steps(maze: Maze, random: Random, tuning: Tuning): Steps;
  /** Roughly how many steps it takes; this paces a run that is still being computed. */
  expectedSteps(cells: number): number;
  /** What it makes. Thin walls, unless it says otherwise. */
  readonly kind?: MazeKind;
  /** It begins with no walls and adds them. */
  readonly startsOpen?: boolean;
  /** Set if it works on whole rows or rectangles, which only these shapes have, and only without a mask. */
  readonly needsWhole?: { readonly what: 'rows' | 'rectangles'; readonly shapes: readonly Shape[] };
  readonly reads?: readonly (keyof Tuning)[];
  readonly display: Display;
}

/** `gave-up` means that there is a route, which this method cannot find. */
export type Outcome = 'solved' | 'no-route' | 'gave-up';

/** The route from start to goal, or why there is none. */
export type Answer = readonly Cell[] | Exclude<Outcome, 'solved'>;

/** What a solver promises when a route exists. */
export type Guarantee = 'cheapest' | 'fewest-moves' | 'a-route' | 'none';

export interface SolverEntry {
  steps(problem: Problem): Steps<Answer>;
  readonly guarantee: Guarantee;
  /** All shapes, unless it names some. */
  readonly shapes?: readonly Shape[];
  /** Why it cannot run on this maze, if it cannot. */
  objection?(setting: Setting): Message | undefined;
  readonly reads?: readonly ('heuristic' | 'hand')[];
  readonly display: Display;
}

/** The facts that decide whether a solver applies. They are known before the maze is built. */
export interface Setting {
  readonly shape: Shape;
  readonly kind: MazeKind;
  readonly cellCount: number;
  readonly hasCosts: boolean;
  readonly diagonal: boolean;
}

/** Runs an algorithm to its end, without looking at its steps. */
export function drain<Result>(steps: Steps<Result>, onStep?: () => void): Result {
  for (;;) {
    const next = steps.next();
    if (next.done) return next.value;
    onStep?.();
  }
}
