import type { MazeData } from '../../maze/maze.ts';
import type { Report } from '../../timeline/recorder/job.ts';
import type { Corrections } from '../cells/corrections.ts';
import type { KeptMaze } from '../cells/kept-maze.ts';
import type { Drawn } from '../drawing/cell-group.ts';
import { Machine } from '../memory/machine.ts';
import type { Ending, Kind, Language } from '../protocol/task.ts';
import type { Judgment } from '../verdict/findings.ts';
import type { Texture } from '../verdict/textures.ts';

/** A run as it came from the sandbox. Only its ending has been checked. */
export interface Request {
  readonly language: Language;
  /** The text of all the program's sources. */
  readonly source: string;
  readonly kind: Kind;
  /** The function that was not called, in a program that has both. */
  readonly otherKind?: Kind;
  readonly log: readonly string[];
  readonly ending: Ending;
  /** The maze that a `solve` or `generate` function was given. */
  readonly maze: MazeData;
  readonly corrections: Corrections;
}

export const machineFor = ({ log, kind, source }: Request, holders?: ReadonlySet<string>): Machine =>
  new Machine(log, kind, source.split('\n').length, holders);

/** What was assumed of one of a script's mazes, and how the script did on it. */
export interface Assumptions {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly form: KeptMaze['form'];
  readonly wall: string | undefined;
  /** The symbols that could be the wall instead. */
  readonly symbols: readonly string[];
  readonly isRowFirst: boolean;
  readonly judgment: Judgment;
}

export interface Analysis {
  readonly kind: Kind;
  /** The run's reports, in the form in which the recorder sends an algorithm's. */
  readonly reports: readonly Report[];
  /** A script in which no maze was found has false here, but its steps can still be played. */
  readonly hasMaze: boolean;
  /** The maze that a script made, and the steps that it took; all of them unless it goes on to solve it. */
  readonly made?: { readonly maze: MazeData; readonly steps: number };
  /** The symbols of a script's maze that are neither wall, plain floor nor an end, such as keys. */
  readonly symbols: readonly (readonly [cell: number, symbol: string])[];
  readonly drawn: readonly Drawn[];
  /** The name of the list whose size the timeline plots; empty for the depth of calls, and undefined for nothing. */
  readonly curve: string | undefined;
  readonly variables: readonly { readonly name: string; readonly scope: string }[];
  /** The texts that the notes' numbers stand for. They are joined, since a million strings are slow to pass on. */
  readonly texts: { readonly joined: string; readonly ends: Int32Array };
  readonly output: string;
  readonly changes: Int32Array;
  readonly lookedAt: number;
  readonly judgment: Judgment;
  /** The textures of a generator's mazes; empty for other programs. */
  readonly textures: readonly Texture[];
  /** What was assumed of each of a script's mazes. */
  readonly mazes: readonly Assumptions[];
  readonly chosen: number;
}
