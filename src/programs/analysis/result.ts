import type { MazeData } from '../../maze/maze.ts';
import type { Report } from '../../timeline/recorder/job.ts';
import type { Corrections } from '../cells/corrections.ts';
import type { Drawn } from '../drawing/cell-group.ts';
import type { Ending, Kind, Language } from '../protocol/task.ts';
import type { Judgment } from '../verdict/findings.ts';
import type { Texture } from '../verdict/textures.ts';

/** A run as it came from the sandbox. Only its ending has been checked. */
export interface Request {
  readonly language: Language;
  readonly lineCount: number;
  readonly kind: Kind;
  /** The function that was not called, in a program that has both. */
  readonly otherKind?: Kind;
  readonly log: readonly string[];
  readonly ending: Ending;
  /** The one that a function was given. */
  readonly maze: MazeData;
  readonly corrections: Corrections;
}

/** What was assumed of one of a script's mazes, and how the script did on it. */
export interface Assumptions {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly wall: string | undefined;
  /** Those that could be wall instead. */
  readonly symbols: readonly string[];
  readonly isRowFirst: boolean;
  readonly judgment: Judgment;
}

export interface Analysis {
  readonly kind: Kind;
  /** As the recorder would have sent them. */
  readonly reports: readonly Report[];
  /** False for a script in which none was found. Its steps can be played all the same. */
  readonly hasMaze: boolean;
  readonly drawn: readonly Drawn[];
  /** The name of the list whose size the timeline plots; empty for the depth of calls, and undefined for nothing. */
  readonly curve: string | undefined;
  readonly variables: readonly { readonly name: string; readonly scope: string }[];
  /** What the notes' numbers stand for: joined, since a million strings are slow to pass on. */
  readonly texts: { readonly joined: string; readonly ends: Int32Array };
  readonly output: string;
  readonly changes: Int32Array;
  readonly lookedAt: number;
  readonly judgment: Judgment;
  /** For a generator. */
  readonly textures: readonly Texture[];
  /** For a script. */
  readonly mazes: readonly Assumptions[];
  readonly chosen: number;
}
