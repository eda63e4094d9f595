import type { Point } from '../../maze/grids/grid.ts';
import type { Stop } from '../protocol/task.ts';

/** Where a script's route was found. */
export type Source = 'returned' | 'variable' | 'printed' | 'marks' | 'calls' | 'parents';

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
  notARoute: [got: string];
  error: [text: string, line: number];
  lacks: [module: string, line: number];
  needsInput: [line: number];
  needsFile: [text: string, line: number];
  stopped: [why: Stop];
  noProgress: [step: number, cells: Point[]];
  // Why, perhaps.
  repeats: [firstLine: number, lastLine: number];
  leavesUntried: [from: Point, to: Point];
  grows: [name: string];
  staysEmpty: [name: string];
  takesNewest: [name: string];
  // What could not be checked.
  noMaze: [];
  noAnswer: [];
  arrives: [goal: Point];
  // Besides.
  routeExists: [best: number];
  noRouteExists: [];
  lookedAt: [cells: number, of: number];
  foundIn: [source: Source, name: string];
  ends: [start: Point, goal: Point, isGuess: boolean];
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

export interface Judgment {
  readonly grade: Grade;
  /** The first is the headline. */
  readonly findings: readonly Finding[];
  /** The step that shows the fault. */
  readonly step?: number;
  /** As far as it is legal, and the move that is not. */
  readonly route?: readonly number[];
}
