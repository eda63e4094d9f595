import { createReadStream, statSync } from 'node:fs';
import { readHints } from '../formats/hints.ts';
import { tellsOfChosenEnds } from '../formats/place-ends.ts';
import { readFile } from '../formats/read-file.ts';
import { AmbiguousError, AXES, checkFileSize, type Hints } from '../formats/reading.ts';
import type { Maze } from '../maze/maze.ts';
import { InputError } from '../messages/message.ts';
import { inWords } from '../messages/wording.ts';
import { type Flags, type FlagValues, pick, UsageError } from './flags.ts';
import { describeFault, tell } from './terminal.ts';

export const READING_FLAGS: Flags = {
  wall: {
    value: 'SYMBOL',
    repeats: true,
    about: 'The symbol that is wall in a grid of blocks. Repeat it for several.',
  },
  invert: { about: 'The picture has light walls on a dark floor. --invert=false says the opposite.' },
  axes: { value: 'ORDER', about: `How lines that place the ends are meant: ${AXES.join(' or ')}.` },
};

/** Hands a file's bytes to `use`, and puts the file's name before any complaint. */
export async function withFile<Result>(
  path: string,
  use: (bytes: Uint8Array) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await use(await bytesOf(path));
  } catch (error) {
    const advice =
      error instanceof AmbiguousError ? ` Say which with ${error.choices.map(asFlags).join(', or ')}.` : '';
    const isScenarios = error instanceof InputError && error.reason.key === 'isScenarioList';
    const name = path === '-' ? 'standard input' : path;
    throw new UsageError(
      `${name}: ${describeFault(error)}${advice}${isScenarios ? ' Run: solve MAP --scen FILE.' : ''}`,
    );
  }
}

async function bytesOf(path: string): Promise<Uint8Array> {
  if (path !== '-') checkFileSize(statSync(path).size);
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of path === '-' ? process.stdin : createReadStream(path)) {
    size += piece.length;
    checkFileSize(size);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

function asFlags({ wall = [], axes, invert }: Hints): string {
  const quoted = (symbol: string): string =>
    /^\w+$/.test(symbol) ? symbol : `'${symbol.replaceAll("'", "'\\''")}'`;
  return [
    ...wall.map((symbol) => `--wall ${quoted(symbol)}`),
    ...(axes ? [`--axes ${axes}`] : []),
    ...(invert === undefined ? [] : [invert ? '--invert' : '--invert=false']),
  ].join(' ');
}

/** Says what it understood. With `hasOwnEnds`, the ends that it chose are not worth a word. */
export async function openMaze(path: string, values: FlagValues, hasOwnEnds = false): Promise<Maze> {
  const hints = readHints(pick(values, READING_FLAGS));
  const {
    maze,
    summary,
    notices,
    alternatives = [],
  } = await withFile(path, (bytes) =>
    readFile(bytes, hints, async (picture) =>
      (await import('../formats/pictures/decode-in-node.ts')).decodeInNode(picture),
    ),
  );
  const worthSaying = notices.filter((notice) => !hasOwnEnds || !tellsOfChosenEnds(notice));
  tell([summary, ...worthSaying].map((each) => inWords(each)).join(' '));
  if (hints.wall && summary.key !== 'readBlocks') tell('--wall was ignored: it is for text made of blocks.');
  if (hints.invert !== undefined && summary.key !== 'readPicture')
    tell('--invert was ignored: it is for pictures that are traced.');
  if (hints.axes && !notices.some(({ key }) => key === 'endsFromNotes'))
    tell('--axes was ignored: no line of the file places the ends.');
  if (alternatives.length > 0 && Object.values(hints).every((hint) => hint === undefined))
    tell(`If that is wrong, try ${alternatives.map(asFlags).join(', or ')}.`);
  return maze;
}
