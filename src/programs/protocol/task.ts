import type { Limits } from './limits.ts';

export type Language = 'python' | 'javascript';

export interface Program {
  readonly language: Language;
  /** The text of the entry file, and in a project its path. */
  readonly source: string;
  readonly path?: string;
  /** What follows the entry file on its command line. */
  readonly arguments?: string;
  /** The lines that `input()` reads. */
  readonly input: string;
  /** The text of the program's other files, by path. */
  readonly files: Readonly<Record<string, string>>;
  /** Which function to call, in a program that has both. */
  readonly entry?: Kind;
}

/** The data behind a program's `maze` object, in lists indexed by cell. A cell that is masked out has no place. */
export interface GivenMaze {
  readonly width: number;
  readonly height: number;
  readonly start: number;
  readonly goals: readonly number[];
  readonly places: readonly (readonly [x: number, y: number] | null)[];
  readonly ways: readonly (readonly number[])[];
  /** The cost of each of `ways`. */
  readonly costs: readonly (readonly number[])[];
  readonly adjacent: readonly (readonly number[])[];
  readonly estimates: readonly number[];
}

/** A function is run on each maze in turn, and a whole script once. */
export interface Task {
  readonly program: Program;
  readonly mazes: readonly GivenMaze[];
  readonly seed: string;
  readonly limits: Limits;
}

export const KINDS = ['solve', 'generate', 'script'] as const;
export type Kind = (typeof KINDS)[number];

/**
 * `circles` is a loop that changes nothing, `depth` is Python's own limit on recursion, and `stack` is where the browser has
 * no more room for calls.
 */
export const STOPS = [
  'lines',
  'circles',
  'seconds',
  'output',
  'megabytes',
  'depth',
  'stack',
  'user',
  'garbled',
] as const;
export type Stop = (typeof STOPS)[number];

/** What took the place of a program's window or page. */
export interface StoodIn {
  /** The libraries that were stood in for. */
  readonly used: readonly string[];
  /** The first stand-in from which the program needed a real answer. */
  readonly asked?: string;
  /** The labels of the buttons that were pressed for it. */
  readonly pressed: readonly string[];
}

/** How one run ended. With neither an error nor a stop, it came to its end. */
export interface Ending {
  readonly lines: number;
  readonly stop?: Stop;
  /** `lacks` names a module, or a part of one, that is not there. */
  readonly error?: { readonly text: string; readonly line: number; readonly lacks?: string };
  /** The program asked for input that it was not given. */
  readonly lacksInput?: boolean;
  readonly stoodIn?: StoodIn;
  /** Set if `mazescope trace` ran the program, among its real libraries. */
  readonly traced?: { readonly hadWindow: boolean };
  /** What `solve` returned: cells, nothing, or the words for something else. */
  readonly answer: readonly (readonly [x: number, y: number])[] | string | null;
  readonly lookedAt: number;
  /** The walls that `generate` removed, as two cells for each. */
  readonly carved: readonly number[];
}

/** What a program's worker says: always a name, and text. A log and an ending are JSON, and `kinds` are words, the one that runs first. */
export type Send = (name: 'ready' | 'kinds' | 'log' | 'ending' | 'done', text: string) => void;
