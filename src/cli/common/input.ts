import { createReadStream, fstatSync, type Stats, statSync } from 'node:fs';
import { tellsOfChosenEnds } from '../../formats/common/place-ends.ts';
import { AmbiguousError, checkFileSize } from '../../formats/common/reading.ts';
import type { Pixels } from '../../formats/pictures/ink.ts';
import { readFile } from '../../formats/read-file.ts';
import type { Maze } from '../../maze/maze.ts';
import { InputError, type Message, quote } from '../../messages/message.ts';
import { inWords } from '../../messages/wording.ts';
import { adviceOn, asFlags, givenEnds, hintsOf, namesIn, unknownNamesIn } from './corrections.ts';
import { type FlagValues, UsageError } from './flags.ts';
import { withProgress } from './progress.ts';
import { describeFault, tell } from './terminal.ts';

const WAYS_OUT: Partial<Record<Message['key'], string>> = {
  isScenarioList: ' Run: solve MAP --scen FILE.',
  noGridInPicture: ' If it is one, give its columns and rows with --grid WxH.',
};

/** The files that this command has read, whatever names they go by. */
const inputs: Stats[] = [];

export function wasRead(path: string): boolean {
  const file = statSync(path, { throwIfNoEntry: false });
  return file?.isFile() === true && inputs.some(({ dev, ino }) => dev === file.dev && ino === file.ino);
}

/** Hands a file's bytes to `use`, and puts the file's name before any complaint. */
export async function withFile<Result>(
  path: string,
  use: (bytes: Uint8Array) => Result | Promise<Result>,
): Promise<Result> {
  try {
    const bytes = await bytesOf(path);
    return await withProgress('Reading', '', () => use(bytes));
  } catch (error) {
    const advice = adviceFor(error);
    const name = path === '-' ? 'standard input' : path;
    throw new UsageError(`${name}: ${describeFault(error)}${advice}`, { cause: error });
  }
}

function adviceFor(error: unknown): string {
  if (!(error instanceof AmbiguousError))
    return (error instanceof InputError && WAYS_OUT[error.reason.key]) || '';
  const [first, ...others] = error.choices.map(asFlags);
  if (error.reason.key !== 'pictureDisagrees') return ` Say which with ${[first, ...others].join(', or ')}.`;
  if (isAboutMarks(error))
    return ` Place the ends with --start X,Y --goal X,Y, or take it as read with ${first}.`;
  return ` Take it as read with ${first}, or try ${[...others, 'another --grid'].join(', or ')}.`;
}

const isAboutMarks = ({ reason }: AmbiguousError): boolean =>
  reason.key === 'pictureDisagrees' && reason.values[0] === 'mark';

async function bytesOf(path: string): Promise<Uint8Array> {
  const file = path === '-' ? fstatSync(0) : statSync(path);
  checkFileSize(file.size);
  inputs.push(file);
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of path === '-' ? process.stdin : createReadStream(path)) {
    size += piece.length;
    checkFileSize(size);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

export const decodePicture = async (picture: Uint8Array): Promise<Pixels> =>
  (await import('../../formats/pictures/decode-in-node.ts')).decodeInNode(picture);

/**
 * Reads a maze and tells the user how it was understood. Ends that the reader chose go unmentioned if flags
 * give others.
 */
export async function openMaze(path: string, values: FlagValues, hasScenario = false): Promise<Maze> {
  const hints = hintsOf(values);
  const { start, goals } = givenEnds(values);
  const hasOwnEnds = hasScenario || Boolean(start && goals);
  const reading = await withFile(path, (bytes) =>
    readFile(bytes, hints, decodePicture).catch((error) => {
      // Ends that are given answer the question which marks are ends.
      if (!(hasOwnEnds && error instanceof AmbiguousError && isAboutMarks(error))) throw error;
      return readFile(bytes, error.choices[0], decodePicture);
    }),
  );
  // A slip in X,Y must not pass for a name that the file happens to lack.
  const end = unknownNamesIn(hints, reading).find(({ role }) => role === 'start' || role === 'goal');
  if (end) {
    const names = namesIn(reading);
    throw new UsageError(
      `--${end.role} must be X,Y, such as 0,3${names && `, or one of ${names}`}; got ${quote(end.name)}.`,
    );
  }
  const worthSaying = reading.notices.filter((notice) => !hasOwnEnds || !tellsOfChosenEnds(notice));
  tell([reading.summary, ...worthSaying].map((each) => inWords(each)).join(' '));
  for (const line of adviceOn(reading, hints)) tell(line);
  return reading.maze;
}
