import { packMaze, unpackMaze } from '../formats/json/packed.ts';
import type { Maze } from '../maze/maze.ts';
import { refuse } from '../messages/message.ts';
import { courseOf } from './course.ts';

// A saved run is what the mouse said, line by line, under a header. The page reads a live run in the same form.

export const RUN_EXTENSION = 'mouse';
const VERSION = 1;
const MAGIC = 'mazescope-run';

/** The paths of a live run, relative to the page, while `run --watch` serves it. */
export const LIVE_PATHS = { run: 'mouse/run', reset: 'mouse/reset' };

/** The prefixes of the lines that are not the mouse's commands. */
export const LOG = '#';
export const STRAY = '?';
export const ENDED = '!';
/** The mouse has been quiet for a moment, so what it drew up to here is a step. */
export const PAUSE = '-';
/** This line says that only moves were kept from here on. */
export const CUT = '~';

export const ENDINGS = ['exit', 'failure', 'timeout', 'limit', 'stopped'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Header {
  /** The mouse's name. */
  readonly name: string;
  readonly maze: Maze;
}

export const isRunFile = (beginning: string): boolean => beginning.trimStart().startsWith(`${MAGIC} `);

export const writeHeader = ({ name, maze }: Header): string =>
  `${MAGIC} ${VERSION} ${packMaze(maze)} ${name.replace(/\s+/g, ' ')}`;

export function readHeader(line: string): Header {
  const [, version, packed, name] = /^\S+ +(\d+) +(\S+) *(.*)$/s.exec(line.trim()) ?? refuse('damagedRun');
  if (Number(version) !== VERSION) refuse('runOfOtherVersion', Number(version));
  let maze: Maze;
  try {
    maze = unpackMaze(packed);
  } catch {
    refuse('damagedRun');
  }
  return { name, maze: courseOf(maze, true) };
}
