import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { range, readOptions, text } from '../../algorithms/common/options.ts';
import { quote } from '../../messages/message.ts';
import { type Command, type FlagValues, isOn, UsageError } from '../common/flags.ts';
import { wasRead } from '../common/input.ts';
import { INTERRUPTED, listenForInterruption } from '../common/interruption.ts';
import type { MazeFile } from '../common/maze-files.ts';
import { checkWritable, save } from '../common/save.ts';
import { USUAL_ADDRESS } from '../common/serve.ts';
import { sideBySide } from '../common/side-by-side.ts';
import { printable, printLine } from '../common/terminal.ts';
import { ASSIGNMENT_FLAGS, type Assignment, assignmentOf, tellsEnds } from './assignment.ts';
import { type Attempt, attempt, MAZE_PATH } from './attempt.ts';
import { accountOf, junitOf, resultOf, tableOf } from './report.ts';
import { LARGEST_SIDE, suiteOf } from './suite.ts';

const SUITE_OPTIONS = { seed: text('suite', 20), largest: range(LARGEST_SIDE, 7, LARGEST_SIDE, 'whole') };

export const testCommand: Command = {
  about: `Grade a solver in any language, on your mazes or on a suite. It is given each maze on standard input, or in a file whose path replaces ${MAZE_PATH}.`,
  takes: 'any mazes and a command',
  flags: {
    ...ASSIGNMENT_FLAGS,
    seed: { value: 'TEXT', about: 'Gives another suite.' },
    largest: { value: 'N', about: `The most rows and columns in the suite. The default is ${LARGEST_SIDE}.` },
    corners: { about: 'Mazes run from the top left to the bottom right, and the suite’s have no border.' },
    json: { about: 'Print a line of JSON for each maze.' },
    junit: { value: 'FILE', about: 'Write the results as JUnit XML.' },
    save: { value: 'FOLDER', about: 'Write each maze that fails, as the program was given it.' },
    site: { value: 'URL', about: `Where the page is, for the links. The default is ${USUAL_ADDRESS}.` },
  },
  async run(values, paths, command) {
    const assignment = assignmentOf(values);
    const site = siteOf(values);
    const { mazes, hasFault } = await mazesFor(paths, values, assignment);
    // A grade from only some of the mazes would pass for the whole.
    if (hasFault) return 2;
    const { junit, save: folder } = values;
    if (typeof junit === 'string') checkNew(junit);
    if (typeof folder === 'string') mkdirSync(folder, { recursive: true });

    const interruption = listenForInterruption();
    const attempts = await sideBySide(mazes, interruption, (maze) =>
      attempt(maze, command, assignment, interruption),
    );
    if (interruption.aborted) return INTERRUPTED;

    const failed = attempts.filter(({ passed }) => !passed);
    if (typeof junit === 'string') await save(junit, Buffer.from(junitOf(attempts, site)));
    if (typeof folder === 'string') await saveMazes(failed, folder);
    if (isOn(values.json)) for (const each of attempts) printLine(JSON.stringify(resultOf(each, site)));
    else printLine([tableOf(attempts), ...smallestOf(failed, site)].join('\n'));
    return failed.length > 0 ? 3 : 0;
  },
};

function siteOf({ site = USUAL_ADDRESS }: FlagValues): string {
  if (!/^https?:\/\/\S+$/.test(String(site)))
    throw new UsageError(`--site must be the page's address, such as ${USUAL_ADDRESS}; got ${quote(site)}.`);
  return String(site).replace(/#.*/, '');
}

async function mazesFor(
  paths: readonly string[],
  values: FlagValues,
  assignment: Assignment,
): Promise<{ mazes: MazeFile[]; hasFault: boolean }> {
  const [unused] = ['seed', 'largest'].filter((name) => paths.length > 0 && name in values);
  if (unused) throw new UsageError(`--${unused} is for the suite, and not for mazes of your own.`);
  const hasCorners = isOn(values.corners);
  if (paths.length > 0) return (await import('./own-mazes.ts')).openOwnMazes(paths, assignment, hasCorners);
  if (!hasCorners && !tellsEnds(assignment))
    throw new UsageError(
      'With these symbols a program cannot tell the start and the goal. Name them in --first-line, or use --corners.',
    );
  const { seed, largest } = values;
  return {
    mazes: suiteOf({ ...readOptions(SUITE_OPTIONS, { seed, largest }), hasCorners }),
    hasFault: false,
  };
}

function checkNew(path: string): void {
  if (wasRead(path))
    throw new UsageError(`${path} is one of the mazes, and would be lost. Name another file.`);
  checkWritable(path);
}

async function saveMazes(failed: readonly Attempt[], folder: string): Promise<void> {
  const names = failed.map(({ file }) => basename(file));
  for (const [at, { input }] of failed.entries()) {
    const path = join(
      folder,
      `${names[at]}${names.indexOf(names[at]) === at ? '' : `-${at + 1}`}.failed.txt`,
    );
    await save(path, Buffer.from(input));
  }
}

function smallestOf(failed: readonly Attempt[], site: string): string[] {
  const [smallest] = failed.toSorted((a, b) => a.maze.cellCount - b.maze.cellCount);
  if (!smallest) return [];
  return [
    '',
    `The smallest maze that fails is ${printable(smallest.file)}.`,
    ...accountOf(smallest, site),
    ...(site === USUAL_ADDRESS
      ? ['The link works while “mazescope serve” runs. --site names a page that is hosted.']
      : []),
  ];
}
