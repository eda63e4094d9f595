import type { Cell, Point } from '../../maze/grids/grid.ts';
import type { Corrections, Directions, Evidence } from '../cells/corrections.ts';
import type { Stop } from '../protocol/task.ts';
import type { Source } from '../roles/answers.ts';
import type { Doubt } from '../roles/habits.ts';

/** How a list of moves must be changed to make a legal route. */
export type Twist = 'backwards' | 'mirrored';

/** All that a verdict can say, with what each sentence needs. The page puts them into words. */
export interface Findings {
  // The route is right.
  shortest: [moves: number, cost: number | undefined];
  longer: [moves: number, best: number];
  dearer: [moves: number, cost: number, best: number];
  rightlyNone: [];
  manyRoutes: [count: number, fewest: number, most: number];
  // Its first fault.
  throughWall: [from: Point, to: Point];
  jumps: [from: Point, to: Point];
  leavesMaze: [from: Point, to: Point];
  wraps: [index: Point, lands: Point];
  wrongStart: [at: Point, start: Point];
  stopsShort: [at: Point];
  missed: [best: number];
  neverArrives: [goal: Point, best: number];
  goalOutside: [goal: Point];
  notARoute: [got: string];
  error: [text: string, line: number];
  noProgress: [step: number, cells: Point[]];
  // Why, perhaps.
  repeats: [firstLine: number, lastLine: number];
  leavesUntried: [from: Point, to: Point];
  grows: [name: string];
  staysEmpty: [name: string];
  takesNewest: [name: string];
  sharesRows: [name: string];
  twist: [twist: Twist];
  // What could not be checked.
  lacks: [module: string, line: number];
  unsupported: [text: string, line: number];
  isPythonTwo: [line: number];
  needsInput: [line: number];
  wantsInput: [];
  needsFile: [text: string, line: number];
  stopped: [why: Stop];
  nothingCalls: [name: string];
  noMaze: [];
  carves: [];
  noAnswer: [];
  otherLength: [given: number, moves: number];
  arrives: [goal: Point];
  // An open question.
  whichWall: [];
  whichOrder: [];
  whichStart: [];
  whichGoal: [];
  noGoal: [];
  whichDirections: [];
  whichRoute: [];
  isRoute: [source: Source, name: string];
  isTwisted: [source: Source, name: string, twist: Twist];
  endsBeside: [goal: Point];
  saysNoneButHas: [source: Source, name: string];
  otherRules: [doubt: Doubt];
  // The answers that a question offers.
  useWall: [symbol: string | undefined];
  useOrder: [isRowFirst: boolean];
  useStart: [start: Point, evidence: Evidence];
  useGoal: [goal: Point, evidence: Evidence];
  useDirections: [directions: Directions];
  checkRoute: [source: Source, name: string];
  yesOrNo: [isYes: boolean];
  usePlainRules: [];
  // Besides.
  seenRoute: [moves: number];
  omitsGoal: [];
  goalIsWall: [];
  routeExists: [best: number];
  noRouteExists: [];
  lookedAt: [cells: number, of: number];
  foundIn: [source: Source, name: string];
  ends: [start: Point, goal: Point, evidence: Evidence];
  avoids: [symbols: readonly string[]];
  diagonal: [];
  unrecorded: [steps: number, lines: number];
  // A generator.
  connected: [loops: number];
  apart: [areas: number, cut: Point];
}

export type Finding = {
  [Key in keyof Findings]: { readonly key: Key; readonly values: Findings[Key] };
}[keyof Findings];

export const finding = <Key extends keyof Findings>(key: Key, ...values: Findings[Key]): Finding =>
  ({ key, values }) as Finding;

/** `legal` is a route that is not the shortest, and `unknown` an answer that could not be checked. */
export type Grade = 'right' | 'legal' | 'wrong' | 'unknown';

/** One answer to an open question. */
export interface Choice {
  readonly label: Finding;
  readonly correction: Corrections;
}

export interface Judgment {
  readonly grade: Grade;
  /** The first is the headline. */
  readonly findings: readonly Finding[];
  /** The step that shows the fault. */
  readonly step?: number;
  /** The route as far as it is legal. */
  readonly route?: readonly Cell[];
  /** The first illegal move, which may lead out of the maze. */
  readonly move?: readonly [from: Point, to: Point];
  /** The route, legal or not, runs from the start to a goal. */
  readonly arrives?: boolean;
  /** A shortest route, where the program has a longer one or none. */
  readonly better?: readonly Cell[];
  /** The ends that a script was judged by. */
  readonly ends?: { readonly start: Cell; readonly goals: readonly Cell[] };
  /** Where the headline is a question, its answers. */
  readonly choices?: readonly Choice[];
}
