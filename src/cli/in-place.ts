import { readOptions } from '../algorithms/common/options.ts';
import { EXPORT_OPTIONS } from '../formats/common/export-options.ts';
import { writeJson } from '../formats/json/own-file.ts';
import { readAnyMaze, readEmbedded } from '../formats/read.ts';
import { decodeText } from '../formats/text/lines.ts';
import { TEXT_FORMATS, type TextFormat } from '../formats/write.ts';
import type { Maze } from '../maze/maze.ts';
import { InputError } from '../messages/message.ts';

const WAYS_TO_WRITE = [{}, { marks: true }, { details: true }].map((given) =>
  readOptions(EXPORT_OPTIONS, given),
);

/** Tells whether `replacement` can go over the file that `maze` was read from, with nothing lost. */
export const losesNothing = (original: Uint8Array, maze: Maze, replacement: Uint8Array): boolean =>
  holds(() => isOnlyAMaze(original) && writeJson(readAnyMaze(replacement).maze) === writeJson(maze));

/** Other files may have notes, layers or a picture besides, which no reading keeps. */
function isOnlyAMaze(file: Uint8Array): boolean {
  if (readEmbedded(file)) return true;
  const { maze } = readAnyMaze(file);
  const squeezed = (text: string): string => text.replace(/\s/g, '');
  const text = squeezed(decodeText(file));
  return Object.values<TextFormat>(TEXT_FORMATS).some((format) =>
    WAYS_TO_WRITE.slice(0, format.options.includes('details') ? undefined : 1).some((options) =>
      holds(() => format.check(maze, options) && squeezed(format.write(maze, options)) === text),
    ),
  );
}

function holds(test: () => boolean): boolean {
  try {
    return test();
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
