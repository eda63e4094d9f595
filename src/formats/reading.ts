import type { Maze } from '../maze/maze.ts';
import { InputError, type Message, refuse } from '../messages/message.ts';

const MAX_FILE_BYTES = 64 * 2 ** 20;

/** Answers to what a file leaves open. Each one overrules the reader's own judgment. */
export interface Hints {
  /** The symbols that are wall, in a grid of blocks. */
  readonly wall?: readonly string[];
  /** Whether a picture's walls are lighter than its floor. */
  readonly invert?: boolean;
  /** The order of the two numbers in a line that places the start or the goal. */
  readonly axes?: Axes;
}

export const AXES = ['xy', 'row-column'] as const;
export type Axes = (typeof AXES)[number];

/** A maze from a file, and what the user should know about how it was understood. */
export interface Reading {
  readonly maze: Maze;
  /** What the file was taken for, in one line. */
  readonly summary: Message;
  readonly notices: readonly Message[];
  /** Other ways to read it, which seemed less likely. */
  readonly alternatives?: readonly Hints[];
}

/** The file can be read in several ways, and nothing in it says which is meant. */
export class AmbiguousError extends InputError {
  constructor(
    reason: Message,
    readonly choices: readonly Hints[],
  ) {
    super(reason);
  }
}

/** Call before reading or unpacking anything of this size. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) refuse('fileTooLarge', MAX_FILE_BYTES / 2 ** 20);
}

/** Leaves out the notices whose condition did not hold. */
export const noticesAmong = (...candidates: readonly (Message | false | undefined)[]): Message[] =>
  candidates.filter((candidate) => typeof candidate === 'object');
