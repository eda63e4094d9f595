import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';
import { AmbiguousError, type Reading } from '../../formats/common/reading.ts';
import { decodeText } from '../../formats/text/lines.ts';
import type { Maze } from '../../maze/maze.ts';
import { InputError, type Message } from '../../messages/message.ts';
import { inWords } from '../../messages/wording.ts';
import { UsageError } from './flags.ts';
import { withFile } from './input.ts';
import { describeFault, tell } from './terminal.ts';

export interface MazeFile {
  readonly file: string;
  readonly maze: Maze;
}

const BYTES_SAMPLED = 4000;
const MAZE_EXTENSION = /\.(?:num|maz|maze|map)$/i;
/** A line of drawn walls, or of a `.num` file. */
const WALL_LINE = /^\s*(?:[-+o|_.─-╿][-+o|_. SG─-╿]{4,}|\d+ \d+(?: [01]){4}\s*)$/;
const BLOCK_LINE = /^\s*[#*x01][#*x01,. SG]{4,}$/i;
const MAZE_JSON = /^\s*\{\s*"format"\s*:\s*"mazescope"/;
const FAULTS_OF_MAZES: readonly Message['key'][] = [
  'damagedPicture',
  'pictureDisagrees',
  'notAsFirstLineSays',
  'endsNotOnFloor',
  'notForSolvers',
];

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

const filesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) => (isFolder(path) ? filesIn(path) : [path]));

/** Windows leaves a pattern such as `*.num` to the program. One that matches nothing stays, and is reported as a missing file. */
function matchesOf(path: string): string[] {
  const pattern = path.replaceAll(sep, '/');
  const matches = !existsSync(path) && isDynamicPattern(pattern) ? globSync(pattern) : [];
  return matches.length > 0 ? matches.sort() : [path];
}

/**
 * The mazes in these files and folders that `read` takes. Each other file is reported, and `hasFault` says
 * whether one of those was asked for by name or is a damaged maze.
 */
export async function openMazes(
  paths: readonly string[],
  forWhom: string,
  read: (bytes: Uint8Array) => Promise<Reading>,
): Promise<{ mazes: MazeFile[]; hasFault: boolean }> {
  const mazes: MazeFile[] = [];
  let hasFault = false;
  for (const path of paths.flatMap(matchesOf)) {
    for (const file of isFolder(path) ? filesIn(path) : [path]) {
      let beginning = '';
      try {
        const { maze, notices } = await withFile(file, async (bytes) => {
          beginning = decodeText(bytes.subarray(0, BYTES_SAMPLED));
          return read(bytes);
        });
        mazes.push({ file, maze });
        if (notices.length > 0) tell(`${file}: ${notices.map((notice) => inWords(notice)).join(' ')}`);
      } catch (error) {
        const { cause } = error as UsageError;
        const isFault = file === path || isDamagedMaze(file, beginning, cause);
        hasFault ||= isFault;
        const advice =
          cause instanceof AmbiguousError ? ' Give that to convert, and use the file that it writes.' : '';
        tell(`${isFault ? 'mazescope:' : 'Skipped'} ${describeFault(error)}${advice}`);
      }
    }
  }
  if (mazes.length === 0 && !hasFault)
    throw new UsageError(`There is no maze for ${forWhom} in ${paths.join(', ')}.`);
  return { mazes, hasFault };
}

/** Tells a maze that cannot be read from the notes, programs and other kinds of maze that share its folder. */
function isDamagedMaze(file: string, beginning: string, fault: unknown): boolean {
  if (!(fault instanceof InputError) || MAZE_EXTENSION.test(file)) return true;
  const { key } = fault.reason;
  const lines = beginning.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  const isMostly = (pattern: RegExp): boolean =>
    lines.filter((line) => pattern.test(line)).length > lines.length / 2;
  if (isMostly(WALL_LINE)) return true;
  if (key === 'notForMice' || key === 'blocksNeedSquares') return false;
  if (key === 'emptyFile') return /\.(?:txt|json|csv)$/i.test(file);
  return FAULTS_OF_MAZES.includes(key) || MAZE_JSON.test(beginning) || isMostly(BLOCK_LINE);
}
