import type { ContainerView } from '../../containers/view.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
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

/** A run as it stands at one step. Whatever is shown of an algorithm is worked out from this. */
export interface Moment {
  /** As it was before the first step. */
  readonly maze: Maze;
  /** How many of its cells are not masked out. */
  readonly cells: number;
  /** What a solver was asked. */
  readonly problem: Problem;
  /** The step that led here; a blank one before the first. */
  readonly record: StepRecord;
  /** What that step chose among, if it made a choice. */
  readonly choice: Choice | undefined;
  /** So far. */
  readonly lookedAt: number;
  /** How many steps a line of the pseudocode has made so far. */
  stepsOn(line: number): number;
  recordAgo(steps: number): StepRecord;
  container(name: string): ContainerView;
  /** The cells one move away, with the walls as they stand now. It does not go back with `before`. */
  passages(cell: Cell): Cell[];
  /** Reads the run as it stood one step earlier. */
  before<Result>(read: (earlier: Moment) => Result): Result;
}

/** A cell or, with `from`, a wall or a move. */
export interface Candidate {
  readonly cell: Cell;
  readonly from?: Cell;
  /** Where the choice is what to do with one wall. */
  readonly outcome?: 'open' | 'keep';
  /** Those that decide it, the weightiest first. */
  readonly numbers?: Readonly<Record<string, number>>;
}

export interface Choice {
  /** With `lowest`, `newest`, `oldest` and `first`, the candidates are in order and the first is taken. */
  readonly rule: 'random' | 'lowest' | 'newest' | 'oldest' | 'first' | 'no-loop';
  readonly candidates: readonly Candidate[];
  /** An index into `candidates`. */
  readonly taken: number;
  /** Set for a draw from the whole maze: how many there were. Only the one taken is then listed. */
  readonly among?: number;
  /** The order of the candidates is the algorithm's own habit: its stated rule allows any of them. */
  readonly isHabit?: boolean;
  /** What the candidates are, if not cells or moves. A region goes by one of its cells. */
  readonly of?: 'walls' | 'regions';
}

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

/** How a container is shown. One without a style is recorded all the same. */
export interface Style {
  /** The color of its cells. */
  readonly fill?: Fill;
  /**
   *   route     a line through its cells        branches  a line from each cell to its parent
   *   rings     a ring on each                  arrows    an arrow toward the parent
   *   rock      solid blocks                    chalk     dots on the passages that its numbers name
   *   tints     a color for each set
   */
  readonly draw?: 'route' | 'rings' | 'rock' | 'tints' | 'branches' | 'arrows' | 'chalk';
  /** Whether its entries are shown beside the picture. */
  readonly isListed?: boolean;
  /** The ways that are still to be tried from one of its cells. */
  untried?(now: Moment, cell: Cell): Cell[];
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
  /** A second group; the walls between the two are drawn bold. */
  readonly beside?: readonly Cell[];
  /** Groups that could have been the second, each with the cell that carries its number. */
  readonly others?: readonly { readonly badge: Cell; readonly cells: readonly Cell[] }[];
  /** The light goes out in a wave from these cells, and is gone once the step is over. */
  readonly floodsFrom?: readonly Cell[];
  /** The cells are where the step happens, and not its subject, so they get a softer light. */
  readonly isSetting?: boolean;
}

export type Figure = (now: Moment) => number;

/** What the page shows of an algorithm at work. */
export interface Display<FigureName extends string = string> {
  /** By the containers' names. Where fills meet, the later one is on top. */
  readonly styles: Readonly<Record<string, Style>>;
  /** Every number that its counters and sentences use. */
  readonly figures: Readonly<Record<FigureName, Figure>>;
  readonly counters: readonly NoInfer<FigureName>[];
  /** By label. It describes the picture, and changes nothing in it. */
  readonly legend: Readonly<Record<string, SwatchName>>;
  /** What it knows of a cell; not finite if nothing. The first is written in the cell when there is room. */
  readonly values?: Readonly<Record<string, (now: Moment, cell: Cell) => number>>;
  /** By line: the choice that a step made, worked out from the moment before it. */
  readonly choices?: Readonly<Record<number, (earlier: Moment, step: StepRecord) => Choice | undefined>>;
  /** By line: how often it has run so far, where that is not the number of its steps. */
  readonly runs?: Readonly<Record<number, Figure>>;
  /** `isMoving` while the step is seen to happen. */
  focus?(now: Moment, isMoving: boolean): Focus | undefined;
  /** The cells of the loop that the step closed, or would have closed. */
  loop?(now: Moment): readonly Cell[] | undefined;
  /** What the timeline plots, under a label: the size of these containers together. */
  readonly curve?: readonly [label: string, ...containers: string[]];
  /** The steps that are worth jumping to, under a label: those on these lines. */
  readonly notable: readonly [label: string, ...lines: number[]];
  /** Someone walks from cell to cell. */
  readonly hasWalker?: boolean;
  /** Walls are faint until a cell beside them is filled. */
  readonly hidesWalls?: boolean;
  /** It may look at a cell more than once, so its count can pass the maze's size. */
  readonly looksAgain?: boolean;
}
