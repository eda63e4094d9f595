import type { Size } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { InputError, type Message, refuse } from '../../messages/message.ts';

export const MAX_FILE_BYTES = 64 * 2 ** 20;

export const ROLES = ['wall', 'floor', 'start', 'goal', 'ignore'] as const;
export type Role = (typeof ROLES)[number];

/** Something in a file whose meaning had to be worked out, and what it was taken for. */
export interface Part {
  readonly name: string;
  /** A mark is written between thin walls, and so cannot be one. `objects` is a layer of them. */
  readonly kind: 'symbol' | 'mark' | 'color' | 'layer' | 'objects' | 'tile';
  readonly role: Role;
}

/** Lists, for each role, the names of the parts that have it. Where walls or goals are named, there are no others. */
export type RoleAssignment = { readonly [Each in Role]?: readonly string[] };

/** Answers to what a file leaves open. Each one overrules the reader's own judgment. */
export interface Hints extends RoleAssignment {
  /** How many cells a picture shows. */
  readonly grid?: Size;
  /** True if a picture's walls are lighter than its floor, or a cell's bits stand for its open sides. */
  readonly invert?: boolean;
  /** The order of the two numbers in a line that places the start or the goal. */
  readonly axes?: Axes;
}

export const AXES = ['xy', 'row-column'] as const;
export type Axes = (typeof AXES)[number];

/** Where a maze lies in its picture: the edges of its cells in pixels, once the picture is turned upright. */
export interface PictureGrid {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** The picture's clockwise tilt, in degrees. */
  readonly tilt: number;
  /** Where the picture is not what the maze would draw: the columns and the rows of pixels of each place. */
  readonly disputed: readonly (readonly (readonly [from: number, to: number])[])[];
}

/** A maze from a file, and what the user should know about how it was understood. */
export interface Reading {
  readonly maze: Maze;
  /** What the file was taken for, in one line. */
  readonly summary: Message;
  /** What had to be assumed. */
  readonly notices: readonly Message[];
  readonly parts?: readonly Part[];
  /** Other ways to read the file, which seemed less likely. */
  readonly alternatives?: readonly Hints[];
  readonly pictureGrid?: PictureGrid;
  /** What to show of a file whose own text would tell a person nothing. */
  readonly excerpt?: string;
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

export function refuseAsTooLarge(): never {
  refuse('fileTooLarge', MAX_FILE_BYTES / 2 ** 20);
}

/** Throws an InputError for a size over the limit. Call this before reading or unpacking anything of that size. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) refuseAsTooLarge();
}

/** Leaves out the notices whose condition did not hold. */
export const noticesAmong = (...candidates: readonly (Message | false | undefined)[]): Message[] =>
  candidates.filter((candidate) => typeof candidate === 'object');
