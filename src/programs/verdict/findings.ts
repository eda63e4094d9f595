import type { Cell, Point } from '../../maze/grids/grid.ts';
import type { Corrections, Directions, Evidence } from '../cells/corrections.ts';
import type { Stop } from '../protocol/task.ts';
import type { Source } from '../roles/answers.ts';
import type { Doubt } from '../roles/movement.ts';

/** How a list of moves must be changed to make a legal route. */
export type Twist = 'backwards' | 'mirrored';

/** The findings that a verdict can state, with the values that each sentence needs. The page puts them into words. */
export interface Findings {
  // These findings say that the route is right.
  shortest: [moves: number, cost: number | undefined];
  longer: [moves: number, best: number];
  dearer: [moves: number, cost: number, best: number];
  rightLength: [given: number];
  rightlyNone: [];
  manyRoutes: [count: number, fewest: number, most: number];
  // These findings name the route's first fault.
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
  // These findings suggest a cause of the fault.
  repeats: [firstLine: number, lastLine: number];
  leavesUntried: [from: Point, to: Point];
  grows: [name: string];
  staysEmpty: [name: string];
  takesNewest: [name: string];
  sharesRows: [name: string];
  twist: [twist: Twist];
  // These findings say what could not be checked.
  lacks: [module: string, line: number];
  notInstalled: [module: string, line: number];
  closedEarly: [];
  unsupported: [text: string, line: number];
  isPythonTwo: [line: number];
  needsInput: [line: number];
  wantsInput: [];
  needsFile: [text: string, line: number];
  stopped: [why: Stop];
  otherLanguage: [language: string];
  isMouse: [];
  wantsArguments: [];
  nothingCalls: [name: string, call: string];
  isGraph: [name: string];
  needsWindow: [asked: string];
  mayNeedWindow: [];
  noMaze: [];
  carves: [];
  noAnswer: [];
  unmatchedLength: [given: number];
  otherLength: [given: number, moves: number];
  arrives: [goal: Point];
  // These findings ask an open question.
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
  // These findings are the answers that a question offers.
  useWall: [symbol: string | undefined];
  useOrder: [isRowFirst: boolean];
  useStart: [start: Point, evidence: Evidence];
  useGoal: [goal: Point, evidence: Evidence];
  useDirections: [directions: Directions];
  checkRoute: [source: Source, name: string];
  yesOrNo: [isYes: boolean];
  usePlainRules: [];
  // These findings add background to a verdict.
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
  stoodIn: [libraries: readonly string[]];
  pressed: [labels: readonly string[]];
  // These findings are about a generator's maze.
  connected: [loops: number];
  apart: [areas: number, cut: Point];
  oneSided: [walls: number];
  notConnected: [];
  onlyPrinted: [];
}

export type Finding = {
  [Key in keyof Findings]: { readonly key: Key; readonly values: Findings[Key] };
}[keyof Findings];

export const finding = <Key extends keyof Findings>(key: Key, ...values: Findings[Key]): Finding =>
  ({ key, values }) as Finding;

export type FindingWords = { readonly [Key in keyof Findings]: (...values: Findings[Key]) => string };

export const sayWith = (wording: FindingWords, { key, values }: Finding): string =>
  (wording[key] as (...given: unknown[]) => string)(...values);

/** `legal` is a route that is not the shortest, and `unknown` an answer that could not be checked. */
export type Grade = 'right' | 'legal' | 'wrong' | 'unknown';

/** An answer that the user can give to an open question. */
export interface Choice {
  readonly label: Finding;
  readonly correction: Corrections;
}

export interface Judgment {
  readonly grade: Grade;
  /** What the verdict says; the first finding is the headline. */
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
