import { choice, readOptions } from '../engine/options.ts';
import { readAnyMaze } from '../formats/read.ts';
import { FORMAT_NAMES, FORMATS, type FormatName } from '../formats/write.ts';
import { inWords, quote, refuse } from '../messages/message.ts';
import { unwrap } from './arguments.ts';
import type { Maze } from './types.ts';

/** Reads a maze in any known format. `notices` say what had to be assumed. It throws if the content is no maze. */
export function readMaze(content: string | Uint8Array | ArrayBuffer): { maze: Maze; notices: string[] } {
  const given = content instanceof ArrayBuffer ? new Uint8Array(content) : content;
  if (typeof given !== 'string' && !(given instanceof Uint8Array)) refuse('notContent', quote(given));
  const { maze, notices } = readAnyMaze(given);
  return { maze, notices: notices.map((notice) => inWords(notice)) };
}

/** `onNotice` hears of anything that the format cannot hold. */
export function writeMaze(
  maze: Maze,
  format: FormatName,
  options: { onNotice?: (notice: string) => void } = {},
): string {
  const whole = unwrap(maze);
  const writer = FORMATS[readOptions({ format: choice(FORMAT_NAMES) }, { format }).format];
  for (const loss of writer.losses(whole)) options.onNotice?.(inWords(loss));
  return writer.write(whole);
}
