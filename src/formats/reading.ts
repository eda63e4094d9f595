import type { Maze } from '../maze/maze.ts';
import { type Message, refuse } from '../messages/message.ts';

export const MAX_FILE_BYTES = 64 * 2 ** 20;

/** A maze from a file, and what the user should know about how it was understood. */
export interface Reading {
  readonly maze: Maze;
  readonly notices: readonly Message[];
}

/** Call before reading or unpacking anything of this size. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) refuse('fileTooLarge', MAX_FILE_BYTES / 2 ** 20);
}
