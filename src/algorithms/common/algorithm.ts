import type { Keeps, Kept, Readable } from '../../containers/containers.ts';
import type { Walls } from '../../containers/walls.ts';
import type { Cell, Form, Shape } from '../../maze/grids/grid.ts';
import type { Maze, MazeKind } from '../../maze/maze.ts';
import type { Message } from '../../messages/message.ts';
import type { Chooser } from './chooser.ts';
import type { DialTable, NoDials } from './dials.ts';
import type { Display, Moment, Views } from './display.ts';
import type { MazeEvent } from './events.ts';
import type { ValuesOf } from './options.ts';
import type { Problem } from './problem.ts';
import { COMMON_STATISTICS } from './statistics.ts';

export type Steps<Result = void> = Generator<MazeEvent, Result, undefined>;

export type Lines<Name extends string = string> = Readonly<Record<Name, number>>;

/** Names the lines of an algorithm's pseudocode, from the top. Each language words them under these names. */
export const linesNamed = <const Name extends string>(...names: readonly Name[]): Lines<Name> =>
  Object.fromEntries(names.map((name, line) => [name, line])) as Lines<Name>;

/** What every algorithm is given, besides the containers that it keeps. */
export interface Given<Dials extends DialTable = NoDials> {
  readonly maze: Maze;
  readonly choose: Chooser;
  readonly dials: ValuesOf<Dials>;
}

/** What a generator builds with. */
export type Building<Table extends Keeps, Dials extends DialTable = NoDials> = Given<Dials> &
  Kept<Table> & { readonly walls: Walls };

/** What a solver searches with. */
export type Searching<Table extends Keeps, Dials extends DialTable = NoDials> = Given<Dials> &
  Kept<Table> & { readonly problem: Problem };

/** What a decision reads: the algorithm's own run or, in the page, the recording of it. */
export type Deciding<Table extends Keeps, Dials extends DialTable = NoDials> = Given<Dials> & Readable<Table>;

/** A recorded run at one step, with a view of each of the algorithm's containers. */
export type Shown<Table extends Keeps, Dials extends DialTable = NoDials> = Moment &
  Given<Dials> &
  Views<(keyof Table & string) | 'walls'>;

export interface Algorithm<Table extends Keeps = Keeps, Dials extends DialTable = DialTable> {
  readonly lines: Lines;
  readonly keeps: Table;
  readonly dials: Dials;
  /** Names the container whose changes the library's events list as `added` and `removed`. */
  readonly frontier?: keyof Table & string;
  readonly display: Display;
}

export interface GeneratorEntry<Table extends Keeps = Keeps, Dials extends DialTable = DialTable>
  extends Algorithm<Table, Dials> {
  /** Builds in the maze, one event per change. */
  steps(building: Building<Table, Dials>): Steps;
  /** Roughly how many steps the generator takes; this paces a run that is still being computed. */
  expectedSteps(cells: number): number;
  /** The kind of maze that the generator makes; thin walls by default. */
  readonly kind?: MazeKind;
  /** Tells whether the generator can make a maze that is not a tree, even without the option for loops. */
  isImperfect?(dials: ValuesOf<Dials>): boolean;
  /** True if the generator can weave: it opens a grid's crossings before anything else can join their ends. */
  readonly weaves?: boolean;
  /** True if the generator begins with no walls and adds them. */
  readonly startsOpen?: boolean;
  /** Set if the generator works on whole rows or rectangles, which only these shapes have, and only flat and without a mask. */
  readonly needsWhole?: { readonly what: 'rows' | 'rectangles'; readonly shapes: readonly Shape[] };
}

/** `gave-up` means that there is a route, which this method cannot find. */
export type Outcome = 'solved' | 'no-route' | 'gave-up';

/** The route from start to goal, or why there is none. */
export type Answer = Cell[] | Exclude<Outcome, 'solved'>;

/** What a solver promises when a route exists. */
export type Guarantee = 'cheapest' | 'fewest-moves' | 'a-route' | 'none';

export interface SolverEntry<Table extends Keeps = Keeps, Dials extends DialTable = DialTable>
  extends Algorithm<Table, Dials> {
  steps(searching: Searching<Table, Dials>): Steps<Answer>;
  guarantee(dials: ValuesOf<Dials>): Guarantee;
  /** The shapes that the solver works on, and only while they are flat. By default it works on any grid. */
  readonly shapes?: readonly Shape[];
  /** Says why the solver cannot run on this maze, or returns undefined if it can. */
  refusal?(setting: Setting): Message | undefined;
}

/** The facts that decide whether a solver applies. They are known before the maze is built. */
export interface Setting extends Form {
  readonly kind: MazeKind;
  readonly cellCount: number;
  readonly hasCosts: boolean;
  readonly diagonal: boolean;
}

/** What an algorithm's own file exports. */
interface AlgorithmFile<Run, Result, Table extends Keeps, Dials extends DialTable, Named extends Lines> {
  readonly LINE: Named;
  readonly KEEPS: Table;
  readonly DIALS?: Dials;
  readonly default: (run: NoInfer<Run>) => Steps<Result>;
}

/**
 * What an algorithm's `index.ts` adds: the rest of the entry, and its display. Names are checked against the
 * file's tables.
 */
type Description<Entry, Table extends Keeps, Dials extends DialTable, StatisticName extends string> = NoInfer<
  Omit<Entry, 'steps' | 'lines' | 'keeps' | 'dials' | 'display'>
> &
  Display<NoInfer<Shown<Table, Dials>>, StatisticName, NoInfer<keyof Table & string>>;

/** An entry, with the names that its texts and the catalogue are checked against. */
export type Defined<Entry, Dials extends DialTable, Named extends Lines, StatisticName extends string> = Omit<
  Entry,
  'lines' | 'dials'
> & {
  readonly lines: Named;
  readonly dials: Dials;
  readonly statisticNames?: StatisticName | keyof typeof COMMON_STATISTICS;
};

function entryOf<Entry>(
  file: AlgorithmFile<never, unknown, Keeps, DialTable, Lines>,
  description: { readonly statistics: object },
): Entry {
  const { LINE: lines, KEEPS: keeps, DIALS: dials = {}, default: steps } = file;
  const display = { ...description, statistics: { ...COMMON_STATISTICS, ...description.statistics } };
  return { ...description, steps, lines, keeps, dials, display } as Entry;
}

export const defineGenerator = <
  Table extends Keeps,
  Named extends Lines,
  StatisticName extends string,
  Dials extends DialTable = NoDials,
>(
  file: AlgorithmFile<Building<Table, Dials>, void, Table, Dials, Named>,
  description: Description<GeneratorEntry<Table, Dials>, Table, Dials, StatisticName>,
): Defined<GeneratorEntry, Dials, Named, StatisticName> => entryOf(file, description);

export const defineSolver = <
  Table extends Keeps,
  Named extends Lines,
  StatisticName extends string,
  Dials extends DialTable = NoDials,
>(
  file: AlgorithmFile<Searching<Table, Dials>, Answer, Table, Dials, Named>,
  description: Description<SolverEntry<Table, Dials>, Table, Dials, StatisticName>,
): Defined<SolverEntry, Dials, Named, StatisticName> => entryOf(file, description);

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
