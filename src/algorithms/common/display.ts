import type { ContainerView } from '../../containers/view.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Chooser } from './chooser.ts';
import type { EventType } from './events.ts';
import type { Problem } from './problem.ts';

/** What a trace remembers of an event. */
export interface StepRecord {
  readonly type: EventType;
  readonly line: number;
  /** The event's `cell` or `to`. */
  readonly cell: Cell;
  /** The event's `from`, or else its cell again. */
  readonly from: Cell;
  readonly lookedAt: number;
}

/** A run as it stands at one step. Whatever is shown of an algorithm is worked out from this and its `Views`. */
export interface Moment {
  /** The maze as it was before the first step. */
  readonly maze: Maze;
  /** How many of the maze's cells are not masked out. */
  readonly cells: number;
  /** What a solver was asked. */
  readonly problem: Problem;
  readonly dials: object;
  /** A chooser with the run's weights, for exploring the algorithm's decisions. */
  readonly choose: Chooser;
  /** The step that led here; a blank one before the first. */
  readonly record: StepRecord;
  /** What that step chose among, if it made a choice. */
  readonly choice: Choice | undefined;
  /** How many cells the run has looked at so far. */
  readonly lookedAt: number;
  /** How many steps these lines of the pseudocode have made so far. */
  stepsOn(...lines: readonly number[]): number;
  recordAgo(steps: number): StepRecord;
  /** The cells one move away, with the walls as they stand now. `before` does not rewind these walls. */
  passages(cell: Cell): Cell[];
  /** Reads the run as it stood one step earlier. */
  before<Result>(read: (earlier: this) => Result): Result;
}

/** A moment also has a view of each container, under the container's name. */
export type Views<Name extends string> = { readonly [Each in Name]: ContainerView };

/** What a decision comes to: a cell or, with `from`, a wall or a move. */
export interface Decided {
  readonly cell: Cell;
  readonly from?: Cell;
  /** What happens to the wall, in a choice between opening and keeping one wall. */
  readonly outcome?: 'open' | 'keep';
  /** The numbers that rank the candidate, the most significant first. */
  readonly numbers?: Readonly<Record<string, number>>;
}

export interface Candidate extends Decided {
  /** The chance that the step takes this candidate. It is 0 for one that waits its turn under an ordering rule. */
  readonly chance: number;
  /** The answers that make the chooser take this candidate. They are missing if the rule forbids taking it. */
  readonly answers?: readonly number[];
}

/** Reasons why a cell or wall is no candidate, beyond those that the picture gives. */
export type Exclusion = 'chalked' | 'tried' | 'noCheaper' | 'laterInCut' | 'notAtRun' | 'notInTurn';

export interface Choice {
  /** Under any rule but `random`, the candidates are in order and the first is taken. */
  readonly rule: 'random' | 'lowest' | 'newest' | 'oldest' | 'first';
  /** Everything that could happen next, coins that have not been tossed included. */
  readonly candidates: readonly Candidate[];
  /** The index of the candidate that the step took. */
  readonly taken: number;
  /** What the candidates are, if not cells or moves. A region goes by one of its cells. */
  readonly of?: 'walls' | 'regions';
  /** The draw is from the whole maze, so there is nothing to point out or to ask. */
  readonly isAnywhere?: boolean;
  /** The order of the candidates is the algorithm's own habit: its stated rule allows any of them. */
  readonly isHabit?: boolean;
  /** The cell that a move begins at is picked before the way on from it. */
  readonly picksFromFirst?: boolean;
  /** The picks were made this many steps earlier, and only show now. That is the step to overrule. */
  readonly pickedAgo?: number;
}

/** Works out what a step chose among, from the moment before it. Undefined if it chose nothing. */
export type ChoiceOf<Now> = (earlier: Now, step: StepRecord) => Choice | 'too-many' | undefined;

export type Fill =
  | 'carved'
  | 'frontier'
  | 'visited'
  | 'backFrontier'
  | 'backVisited'
  | 'trail'
  | 'abandoned'
  | 'filled'
  | 'glanced'
  | 'walked';

/** How a container is shown. A container without a style is still recorded. */
export interface Style<Now = Moment> {
  /** The color of the container's cells. */
  readonly fill?: Fill;
  /**
   *   route     a line through its cells        branches  a line from each cell to its parent
   *   rings     a ring on each                  arrows    an arrow toward the parent
   *   rock      solid blocks                    chalk     dots on the passages that its numbers name
   *   tints     a color for each set            levels    a color for each number
   */
  readonly draw?: 'route' | 'rings' | 'rock' | 'tints' | 'branches' | 'arrows' | 'chalk' | 'levels';
  /** True if the container's entries are listed beside the picture. */
  readonly isListed?: boolean;
  /** The ways that are still to be tried from one of the container's cells. */
  readonly untried?: (now: Now, cell: Cell) => Cell[];
  /** The numbers that a heap orders a cell by, the most significant first. */
  readonly keysOf?: (now: Now, cell: Cell) => Readonly<Record<string, number>>;
}

/** A cell's chalk has two bits for each direction: how often that passage is marked. */
export const marksToward = (chalk: number, direction: number): number => (chalk >> (2 * direction)) & 3;

/** A small picture in the legend. */
export type SwatchName =
  | Fill
  | 'picked'
  | 'beside'
  | 'regions'
  | 'wallInPlay'
  | 'candidate'
  | 'loop'
  | 'dropped'
  | 'untried'
  | 'others'
  | 'setting'
  | 'walker'
  | 'arrow'
  | 'levels'
  | 'rock'
  | 'route'
  | 'ring'
  | 'branch'
  | 'oneDot'
  | 'twoDots'
  | 'knownWall'
  | 'unknownWall';

/** Cells that a step is about. They are lit only at speeds where that can be seen. */
export interface Focus {
  readonly cells: readonly Cell[];
  /** A second group of cells; the walls between the two groups are drawn bold. */
  readonly beside?: readonly Cell[];
  /** Other groups that could have been `beside`, each with the cell that carries its number. */
  readonly others?: readonly { readonly badge: Cell; readonly cells: readonly Cell[] }[];
  /** The light goes out in a wave from these cells, and is gone once the step is over. */
  readonly floodsFrom?: readonly Cell[];
  /** The cells are where the step happens, and not its subject, so they get a softer light. */
  readonly isSetting?: boolean;
}

/** A number that a counter or a sentence shows. For a yes or no, it is 1 or 0. */
export type Statistic<Now = Moment> = (now: Now) => number;

/** What the page shows of an algorithm at work. `Name` is one of its containers. */
export interface Display<Now = Moment, StatisticName extends string = string, Name extends string = string> {
  /** Each container's style. Where two fills cover a cell, the later one is on top. */
  readonly styles: { readonly [Each in NoInfer<Name>]?: Style<NoInfer<Now>> };
  /** Every number that the algorithm's counters and sentences use, besides those that all algorithms have. */
  readonly statistics: Readonly<Record<StatisticName, Statistic<NoInfer<Now>>>>;
  readonly counters: readonly (NoInfer<StatisticName> | 'lookedAt')[];
  /** The legend's swatch for each label. The legend only describes the picture, and changes nothing in it. */
  readonly legend: Readonly<Record<string, SwatchName>>;
  /**
   * The numbers that the algorithm knows of a cell; not finite if unknown. The first is written in the cell
   * if it fits.
   */
  readonly values?: Readonly<Record<string, (now: NoInfer<Now>, cell: Cell) => number>>;
  /** The choice that each line of pseudocode makes. Lines that a coin decides between must have the same choice. */
  readonly choices?: Readonly<Record<number, ChoiceOf<NoInfer<Now>>>>;
  /** Why a move or a wall is no candidate for the next step, where the picture's colors would give a false reason. */
  readonly exclusionOf?: (now: NoInfer<Now>, from: Cell, cell: Cell) => Exclusion | undefined;
  /**
   * How often a line has run, where that is not its own count of steps: the lines whose steps to count, or a
   * statistic.
   */
  readonly runs?: Readonly<Record<number, readonly number[] | Statistic<NoInfer<Now>>>>;
  /** The cells to highlight at this step. `isMoving` is true while the step is being animated. */
  readonly focus?: (now: NoInfer<Now>, isMoving: boolean) => Focus | undefined;
  /** The cells of the loop that the step closed, or would have closed. */
  readonly loop?: (now: NoInfer<Now>) => readonly Cell[] | undefined;
  /** What the timeline plots, under a label: the size of these containers together. */
  readonly curve?: readonly [label: string, ...containers: NoInfer<Name>[]];
  /** The steps that are worth jumping to, under a label: those on these lines. */
  readonly notable: readonly [label: string, ...lines: number[]];
  /** True if the picture shows a walker that goes from cell to cell. */
  readonly hasWalker?: boolean;
  /** Walls are faint until a cell beside them is filled. */
  readonly hidesWalls?: boolean;
  /** True if the algorithm may look at a cell more than once, so that its count can pass the maze's size. */
  readonly looksAgain?: boolean;
}

/** The names of the containers that are shown beside the picture. */
export const listsOf = ({ styles }: Display): string[] =>
  Object.keys(styles).filter((name) => styles[name]?.isListed);
