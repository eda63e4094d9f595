import { choice, readOptions } from '../algorithms/common/options.ts';
import { LEVELS } from '../algorithms/recipe.ts';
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

/** The bytes of a file in any format. A PDF can hold a list of mazes, each with a seed and stars to print beside it. */
export async function exportMaze(
  mazes: Maze | readonly (Maze | { readonly maze: Maze; readonly seed?: string; readonly stars?: number })[],
  format: FormatName | 'tileset',
  options: WriteOptions = {},
): Promise<Uint8Array> {
  const name = readOptions({ format: choice([...FORMAT_NAMES, 'tileset']) }, { format }).format;
  if (name === 'tileset') return (await import('../formats/tiled/tileset.ts')).writeTileset();
  const puzzles = [mazes].flat().map(
    (each): Puzzle =>
      each instanceof Object && 'maze' in each
        ? {
            maze: unwrap(each.maze),
            seed: each.seed?.toString(),
            stars:
              each.stars === undefined
                ? undefined
                : readOptions({ stars: LEVELS }, { stars: each.stars }).stars,
          }
        : { maze: unwrap(each) },
  );
  if (puzzles.length === 0) refuse('notAMaze');
  if (puzzles.length > 1 && name !== 'pdf') refuse('oneMazeOnly');
  const checked = check(name, puzzles, options);
  const { readFont } =
    typeof OffscreenCanvas === 'undefined' ? await import('../formats/print/fonts-in-node.ts') : {};
  return exportFile(name, puzzles, checked, { captions: english, readFont });
}

function check(name: FormatName, puzzles: readonly Puzzle[], given: WriteOptions): ExportOptions {
  const options = readOptions(EXPORT_OPTIONS, given, ['onNotice']);
  const notices = puzzles.flatMap(({ maze, stars }) =>
    FORMATS[name].check(maze, options, { count: puzzles.length, stars }),
  );
  for (const notice of new Set(notices.map((each) => inWords(each)))) given.onNotice?.(notice);
  return options;
}
