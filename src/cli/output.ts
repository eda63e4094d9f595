import { existsSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { choice, readOptions } from '../engine/options.ts';
import type { Recipe } from '../engine/recipe.ts';
import { bookletOf } from '../formats/booklet.ts';
import { exportFile, FORMAT_NAMES, FORMATS, type FormatName } from '../formats/export.ts';
import { EXPORT_OPTIONS, type ExportOptionName } from '../formats/export-options.ts';
import { TILESET_FILE } from '../formats/tiled/tiled.ts';
import type { Maze } from '../maze/maze.ts';
import { english } from '../messages/en.ts';
import { quote, refuse } from '../messages/message.ts';
import { inWords } from '../messages/wording.ts';
import { type Flag, type Flags, type FlagValues, UsageError } from './flags.ts';
import { describeFault, tell } from './terminal.ts';

const OPTION_FLAGS: Record<ExportOptionName, Flag> = {
  route: { about: 'Draw the cheapest route.' },
  walls: {
    value: 'SHARE',
    about: `Wall thickness, as a share of a cell; ${EXPORT_OPTIONS.walls.fallback} by default.`,
  },
  size: { value: 'PIXELS', about: 'The longer side of an SVG or a PNG.' },
  ink: { value: 'COLOR', about: 'The color of the walls, such as 1a2b3c.' },
  background: { value: 'COLOR', about: 'The color behind an SVG or a PNG.' },
  paper: { value: 'NAME', about: `For a PDF: ${EXPORT_OPTIONS.paper.choices.join(' or ')}.` },
  perPage: { value: 'N', about: 'Mazes on each page of a PDF.' },
  answers: { about: 'Add answer pages at the back of a PDF.' },
  title: { value: 'TEXT', about: 'The heading of a PDF, or the title of an SVG.' },
  marks: { about: 'In a block array, write 2 for the start and 3 for a goal.' },
};
const OPTION_NAMES = Object.keys(OPTION_FLAGS) as ExportOptionName[];
const flagOf = (option: string): string => option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const EXTENSIONS = [...new Set(FORMAT_NAMES.map((name) => `.${FORMATS[name].extension}`))].join(', ');

export const OUTPUT_FLAGS: Flags = {
  output: {
    short: 'o',
    value: 'FILE',
    about: `Its extension picks the format: ${EXTENSIONS}. Without it, text goes to standard output.`,
  },
  format: { value: 'NAME', about: `Overrules the extension: ${FORMAT_NAMES.join(', ')}.` },
  ...Object.fromEntries(OPTION_NAMES.map((name) => [flagOf(name), OPTION_FLAGS[name]])),
};

/** Checks the flags at once, and returns what writes the maze; with a recipe, `count` of its kind. */
export function chooseOutput(values: FlagValues, count = 1): (maze: Maze, recipe?: Recipe) => Promise<void> {
  const path = typeof values.output === 'string' && values.output !== '-' ? values.output : undefined;
  const name = chooseFormat(values.format, path);
  const given = OPTION_NAMES.filter((option) => values[flagOf(option)] !== undefined);
  const idle = given.find((option) => !FORMATS[name].options.includes(option));
  if (idle) {
    const readers = FORMAT_NAMES.filter((each) => FORMATS[each].options.includes(idle));
    throw new UsageError(`--${flagOf(idle)} does nothing for ${name}; it is for ${readers.join(', ')}.`);
  }
  if (count > 1 && name !== 'pdf') refuse('oneMazeOnly');
  const options = readOptions(
    EXPORT_OPTIONS,
    Object.fromEntries(given.map((option) => [option, values[flagOf(option)]])),
  );

  return async (maze, recipe) => {
    const needsJson = path === undefined && values.format === undefined && maze.shape !== 'square';
    if (needsJson) tell('Text holds only square mazes, so this is JSON. For a picture, add -o maze.svg.');
    const format = needsJson ? 'json' : name;
    for (const notice of FORMATS[format].check(maze, options, count)) tell(inWords(notice));
    const bytes = await exportFile(format, bookletOf(maze, recipe, count), options, { captions: english });
    if (path === undefined) process.stdout.write(bytes);
    else save(path, bytes);
    if (name === 'tiled') await addTileset(path);
  };
}

function chooseFormat(format: FlagValues[string], path: string | undefined): FormatName {
  if (format !== undefined) return readOptions({ format: choice(FORMAT_NAMES) }, { format }).format;
  if (path === undefined) return 'text';
  const name = FORMAT_NAMES.find((each) => `.${FORMATS[each].extension}` === extname(path).toLowerCase());
  if (name) return name;
  throw new UsageError(
    `The extension of ${quote(path)} must be one of ${EXTENSIONS}; or name a format with --format.`,
  );
}

function save(path: string, bytes: Uint8Array): void {
  try {
    writeFileSync(path, bytes);
  } catch (error) {
    throw new UsageError(`${path} could not be written. ${describeFault(error)}`);
  }
}

/** One that is there already may have been painted by the user, so it stays. */
async function addTileset(mapPath: string | undefined): Promise<void> {
  if (mapPath === undefined) return tell(`The map needs ${TILESET_FILE} beside it; -o writes both.`);
  const path = join(dirname(mapPath), TILESET_FILE);
  if (!existsSync(path)) save(path, (await import('../formats/tiled/tileset.ts')).writeTileset());
  tell(`Its tiles are in ${path}; keep the two together.`);
}
