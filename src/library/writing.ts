import { choice, readOptions } from '../algorithms/common/options.ts';
import { EXPORT_OPTIONS, type ExportOptions } from '../formats/common/export-options.ts';
import { exportFile, FORMAT_NAMES, FORMATS, type FormatName } from '../formats/export.ts';
import type { Puzzle } from '../formats/print/pages.ts';
import { TEXT_FORMAT_NAMES, TEXT_FORMATS, type TextFormat, type TextFormatName } from '../formats/write.ts';
import { english } from '../messages/en.ts';
import { refuse } from '../messages/message.ts';
import { inWords } from '../messages/wording.ts';
import { unwrap } from './arguments.ts';
import type { Maze, WriteOptions } from './types.ts';

/** A maze in a format that is text. */
export function writeMaze(maze: Maze, format: TextFormatName, options: WriteOptions = {}): string {
  const whole = unwrap(maze);
  const name = readOptions({ format: choice(TEXT_FORMAT_NAMES) }, { format }).format;
  const writer: TextFormat = TEXT_FORMATS[name];
  return writer.write(whole, check(name, [{ maze: whole }], options));
}

/** The bytes of a file in any format. A PDF can hold a list of mazes, each with the seed to print beside it. */
export async function exportMaze(
  mazes: Maze | readonly (Maze | { readonly maze: Maze; readonly seed?: string })[],
  format: FormatName | 'tileset',
  options: WriteOptions = {},
): Promise<Uint8Array> {
  const name = readOptions({ format: choice([...FORMAT_NAMES, 'tileset']) }, { format }).format;
  if (name === 'tileset') return (await import('../formats/tiled/tileset.ts')).writeTileset();
  const puzzles = [mazes]
    .flat()
    .map(
      (each): Puzzle =>
        each instanceof Object && 'maze' in each
          ? { maze: unwrap(each.maze), seed: each.seed?.toString() }
          : { maze: unwrap(each) },
    );
  if (puzzles.length === 0) refuse('notAMaze');
  if (puzzles.length > 1 && name !== 'pdf') refuse('oneMazeOnly');
  return exportFile(name, puzzles, check(name, puzzles, options), { captions: english });
}

function check(name: FormatName, puzzles: readonly Puzzle[], given: WriteOptions): ExportOptions {
  const options = readOptions(EXPORT_OPTIONS, given, ['onNotice']);
  const notices = puzzles.flatMap(({ maze }) => FORMATS[name].check(maze, options, puzzles.length));
  for (const notice of new Set(notices.map((each) => inWords(each)))) given.onNotice?.(notice);
  return options;
}
