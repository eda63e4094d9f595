import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { choice, readOptions } from '../algorithms/common/options.ts';
import { EXPORT_OPTIONS, type ExportOptionName } from '../formats/common/export-options.ts';
import { PAPER_NAMES } from '../formats/common/paper.ts';
import { exportFile, FORMAT_NAMES, FORMATS, type FormatName } from '../formats/export.ts';
import { readFont } from '../formats/print/fonts-in-node.ts';
import { largestOf, type Puzzle } from '../formats/print/pages.ts';
import { TILESET_FILE } from '../formats/tiled/write.ts';
import type { Maze } from '../maze/maze.ts';
import { blankMaze } from '../maze/reshape.ts';
import { english } from '../messages/en.ts';
import { type Message, quote } from '../messages/message.ts';
import { inWords } from '../messages/wording.ts';
import { type Flag, type Flags, type FlagValues, UsageError } from './common/flags.ts';
import { wasRead } from './common/input.ts';
import { withProgress } from './common/progress.ts';
import { checkWritable, save } from './common/save.ts';
import { print, tell } from './common/terminal.ts';
import { losesNothing } from './in-place.ts';

const OPTION_FLAGS: Record<ExportOptionName, Flag> = {
  route: { about: 'Draw the cheapest route.' },
  walls: {
    value: 'SHARE',
    about: `Wall thickness, as a share of a cell; ${EXPORT_OPTIONS.walls.fallback} by default.`,
  },
  size: { value: 'PIXELS', about: 'The longer side of an SVG or a PNG.' },
  ink: { value: 'COLOR', about: 'The color of the walls, such as 1a2b3c.' },
  background: { value: 'COLOR', about: 'The color behind an SVG or a PNG.' },
  paper: {
    value: 'NAME',
    about: `For a PDF: ${PAPER_NAMES.join(', ')}, or a size such as 6x9in or 170x240mm.`,
  },
  gutter: { value: 'MM', about: 'More margin on the side of each page that is bound.' },
  perPage: { value: 'N', about: 'Mazes on each page of a PDF.' },
  answers: { about: 'Add answer pages at the back of a PDF.' },
  answersPerPage: { value: 'N', about: 'Answers on each of those; as many as mazes by default.' },
  title: { value: 'TEXT', about: 'The heading of a PDF, or the title of an SVG.' },
  marks: { about: 'In a block array, write 2 for the start and 3 for a goal.' },
  details: { about: 'The same, and also 4 for a room, 5 for a door, and a cost as the tens.' },
  corridor: { value: 'N', about: 'In a block array or a Tiled map, how many blocks wide a passage is.' },
};
const OPTION_NAMES = Object.keys(OPTION_FLAGS) as ExportOptionName[];
export const flagOf = (option: string): string =>
  option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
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

export interface Output {
  readonly isPdf: boolean;
  /**
   * Refuses what the format cannot hold of a new maze, and writing over an input. A blank maze will do, so
   * that this can come before the work.
   */
  check(puzzle: Puzzle): Promise<void>;
  /** Writes the mazes, asking for each only when its turn has come. */
  write(puzzles: readonly (() => Promise<Puzzle>)[]): Promise<void>;
}

/** Checks the flags and the destination at once. `count` mazes make one PDF, or as many numbered files. */
export function chooseOutput(values: FlagValues, count = 1): Output {
  const path = typeof values.output === 'string' && values.output !== '-' ? values.output : undefined;
  const name = chooseFormat(values.format, path);
  const given = OPTION_NAMES.filter((option) => values[flagOf(option)] !== undefined);
  const idle = given.find((option) => !FORMATS[name].options.includes(option));
  if (idle) {
    const readers = FORMAT_NAMES.filter((each) => FORMATS[each].options.includes(idle));
    throw new UsageError(`--${flagOf(idle)} does nothing for ${name}; it is for ${readers.join(', ')}.`);
  }
  const isNumbered = count > 1 && name !== 'pdf';
  if (isNumbered && path === undefined)
    throw new UsageError('--count needs -o FILE, after which the files are named.');
  const options = readOptions(
    EXPORT_OPTIONS,
    Object.fromEntries(given.map((option) => [option, values[flagOf(option)]])),
  );

  const paths = Array.from({ length: isNumbered ? count : 1 }, (_, i) =>
    path && isNumbered ? numbered(path, i + 1, count) : path,
  );
  for (const each of paths) if (each !== undefined) checkWritable(each);
  const formatFor = (maze: Maze): FormatName =>
    path === undefined &&
    values.format === undefined &&
    (!maze.grid.descriptor.isSquareLattice || maze.grid.bridges)
      ? 'json'
      : name;
  const noticesOn = ({ maze, stars }: Puzzle): Message[] =>
    FORMATS[formatFor(maze)].check(maze, options, { count: isNumbered ? 1 : count, stars });
  const typesetting = { captions: english, readFont };

  const told = new Set<string>();
  const writeFile = async (puzzles: readonly Puzzle[], to: string | undefined): Promise<void> => {
    const format = formatFor(puzzles[0].maze);
    if (format !== name)
      tell(
        'Text holds only flat square mazes without crossings, so this is JSON. For a picture, add -o maze.svg.',
      );
    for (const notice of noticesOn(largestOf(puzzles)).map((each) => inWords(each))) {
      if (!told.has(notice)) tell(notice);
      told.add(notice);
    }
    const task = isNumbered ? `Writing file ${paths.indexOf(to) + 1} of ${count}` : 'Writing';
    const bytes = await withProgress(task, 'pages', (onPage) =>
      exportFile(format, puzzles, options, { ...typesetting, onPage }),
    );
    if (to === undefined) return print(bytes);
    if (wasRead(to) && !losesNothing(readFileSync(to), puzzles[0].maze, bytes)) refuseToReplace(to);
    await save(to, bytes);
  };
  return {
    isPdf: name === 'pdf',
    async check({ seed, ...puzzle }) {
      for (const each of paths) if (each !== undefined && wasRead(each)) refuseToReplace(each);
      noticesOn(puzzle);
      // A trial PDF with the title and the seed is the only way to learn whether the font has their letters.
      if (name === 'pdf')
        await exportFile(name, [{ maze: blankMaze('walls', 'square', 1, 1), seed }], options, typesetting);
    },
    async write(makers) {
      const booklet: Puzzle[] = [];
      for (const [i, make] of makers.entries()) {
        if (isNumbered) await writeFile([await make()], paths[i]);
        else booklet.push(await make());
      }
      if (isNumbered) tell(`Wrote ${paths[0]} to ${paths[count - 1]}.`);
      else await writeFile(booklet, path);
      if (name === 'tiled' || name === 'tmx') await addTileset(path);
    },
  };
}

function refuseToReplace(input: string): never {
  throw new UsageError(
    `${input} is also the input, and writing over it would lose some of what it holds. Name another file with -o.`,
  );
}

/** Adds a number to a file's name, with enough zeros for the names to sort in order. */
function numbered(path: string, number: number, count: number): string {
  const extension = extname(path);
  return `${path.slice(0, path.length - extension.length)}-${String(number).padStart(String(count).length, '0')}${extension}`;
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

/** Writes the tileset beside a map. A tileset that is there already may have been painted by the user, so it stays. */
async function addTileset(mapPath: string | undefined): Promise<void> {
  if (mapPath === undefined) return tell(`The map needs ${TILESET_FILE} beside it; -o writes both.`);
  const path = join(dirname(mapPath), TILESET_FILE);
  if (!existsSync(path)) await save(path, (await import('../formats/tiled/tileset.ts')).writeTileset());
  tell(`Its tiles are in ${path}; keep the two together.`);
}
