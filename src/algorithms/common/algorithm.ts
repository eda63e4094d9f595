import type { Containers } from '../../containers/containers.ts';
import type { Walls } from '../../containers/walls.ts';
import type { Cell, Shape } from '../../maze/grids/grid.ts';
import type { Maze, MazeKind } from '../../maze/maze.ts';
import type { Random } from '../../maze/random.ts';
import type { Message } from '../../messages/message.ts';
import type { Display } from './display.ts';
import type { MazeEvent } from './events.ts';
import type { OptionTable, ValuesOf } from './options.ts';
import type { Problem } from './problem.ts';

export type Steps<Result = void> = Generator<MazeEvent, Result, undefined>;

export type Lines<Name extends string = string> = Readonly<Record<Name, number>>;

/** Names the lines of an algorithm's pseudocode, from the top. Each language words them under these names. */
export const linesNamed = <const Name extends string>(...names: readonly Name[]): Lines<Name> =>
  Object.fromEntries(names.map((name, line) => [name, line])) as Lines<Name>;

/** What a generator builds with. */
export interface Building {
  readonly maze: Maze;
  readonly walls: Walls;
  readonly random: Random;
  readonly make: Containers;
}

export interface Algorithm {
  readonly lines: Lines;
  /** Those that it reads, beyond what every algorithm of its kind does. */
  readonly options?: OptionTable;
  readonly display: Display;
}

export interface GeneratorEntry<Options extends OptionTable = OptionTable> extends Algorithm {
  /** Builds in the maze, one event per change. */
  steps(building: Building, options: ValuesOf<Options>): Steps;
  /** Roughly how many steps it takes; this paces a run that is still being computed. */
  expectedSteps(cells: number): number;
  /** What it makes. Thin walls, unless it says otherwise. */
  readonly kind?: MazeKind;
  /** Even without the option for loops, its mazes are no trees. */
  readonly isImperfect?: boolean;
  /** It opens the ways of a grid's crossings before anything can join their ends. */
  readonly weaves?: boolean;
  /** It begins with no walls and adds them. */
  readonly startsOpen?: boolean;
  /** Set if it works on whole rows or rectangles, which only these shapes have, and only without a mask. */
  readonly needsWhole?: { readonly what: 'rows' | 'rectangles'; readonly shapes: readonly Shape[] };
}

/** `gave-up` means that there is a route, which this method cannot find. */
export type Outcome = 'solved' | 'no-route' | 'gave-up';

/** The route from start to goal, or why there is none. */
export type Answer = Cell[] | Exclude<Outcome, 'solved'>;

/** What a solver promises when a route exists. */
export type Guarantee = 'cheapest' | 'fewest-moves' | 'a-route' | 'none';

export interface SolverEntry extends Algorithm {
  steps(problem: Problem, make: Containers): Steps<Answer>;
  readonly guarantee: Guarantee;
  /** All shapes, unless it names some. */
  readonly shapes?: readonly Shape[];
  /** Why it cannot run on this maze, if it cannot. */
  refusal?(setting: Setting): Message | undefined;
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

/** Takes some steps without looking at them. Returns the algorithm's result if it finishes. */
export function advance<Result>(steps: Steps<Result>, count: number): { value: Result } | undefined {
  for (let taken = 0; taken < count; taken++) {
    const next = steps.next();
    if (next.done) return next;
  }
  return undefined;
}
