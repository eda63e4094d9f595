import { once } from 'node:events';
import { mkdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { range, readOptions } from '../../algorithms/common/options.ts';
import { n } from '../../messages/en-files.ts';
import { courseOf } from '../../mouse/course.ts';
import { RUN_EXTENSION } from '../../mouse/run-file.ts';
import { Transcript } from '../../mouse/transcript.ts';
import { type Command, type FlagValues, isOn, UsageError } from '../common/flags.ts';
import { interject, withProgress } from '../common/progress.ts';
import { checkWritable, save } from '../common/save.ts';
import { PORT_FLAG, portIn } from '../common/serve.ts';
import { tell } from '../common/terminal.ts';
import { Broadcast } from './broadcast.ts';
import { type MazeFile, openMouseMazes } from './maze-files.ts';
import { remarksOn, resultOf, tableOf, whySilent } from './report.ts';
import { type Terms, Trial } from './trial.ts';

const LIMITS = { timeout: range(60, 0.01, 86_400), moves: range(100_000, 1, 5_000_000, 'whole') };
const SUSPECT_SILENCE_SECONDS = 5;
const INTERRUPTED = 130;

export const runCommand: Command = {
  about: 'Run a micromouse program that speaks the protocol of mms in each maze, and print its scores.',
  takes: 'mazes and a command',
  flags: {
    json: { about: 'Print a line of JSON for each maze.' },
    watch: { about: 'Show the run live in the page, until Ctrl-C. For one maze.' },
    save: { value: 'PATH', about: 'Save the run, to open in the page. For several mazes, name a folder.' },
    timeout: {
      value: 'SECONDS',
      about: `Stop the mouse after so long in one maze. The default is ${LIMITS.timeout.fallback}, and none with --watch.`,
    },
    moves: {
      value: 'N',
      about: `Stop it after so many moves and turns. The default is ${n(LIMITS.moves.fallback)}.`,
    },
    'marked-goals': { about: 'Take the goals that a file marks. As in mms, the default is the center.' },
    ...PORT_FLAG,
  },
  async run(values, paths, command) {
    const terms = termsOf(values, command);
    const { mazes, hasFault } = await openMouseMazes(paths);
    if (mazes.length === 0) return 2;
    if (terms.isWatched && mazes.length > 1)
      throw new UsageError(
        `--watch shows one maze; got ${mazes.length}. To look at several later, use --save FOLDER.`,
      );
    const targets = typeof values.save === 'string' ? targetsFor(mazes, values.save) : undefined;
    const trials = mazes.map((each) =>
      trialOf(each, terms, isOn(values['marked-goals']), terms.isWatched || targets !== undefined),
    );

    const interruption = listenForInterruption();
    const broadcast = terms.isWatched ? new Broadcast(trials[0]) : undefined;
    try {
      if (broadcast) {
        const line = `Mazescope is at ${await broadcast.open(portIn(values))}`;
        (isOn(values.json) ? tell : console.log)(line);
      }
      const done = await runAll(trials, interruption, (trial, index) => {
        broadcast?.finish();
        const text = broadcast?.pieces.join('') ?? trial.transcript?.take();
        trial.transcript = undefined;
        if (targets) save(targets[index], new TextEncoder().encode(text));
      });
      if (isOn(values.json)) for (const trial of done) console.log(JSON.stringify(resultOf(trial)));
      else console.log(tableOf(done));
      if (interruption.aborted) return INTERRUPTED;
      if (broadcast) {
        tell('The run is over. The page stays until Ctrl-C.');
        await once(interruption, 'abort');
      }
      return hasFault ? 2 : done.every((trial) => resultOf(trial).solved) ? 0 : 3;
    } finally {
      broadcast?.close();
      for (const trial of trials) trial.stop('stopped');
    }
  },
};

function termsOf(values: FlagValues, command: readonly string[]): Terms {
  const { timeout, moves } = readOptions(LIMITS, { timeout: values.timeout, moves: values.moves });
  const isWatched = isOn(values.watch);
  return {
    command,
    mostMoves: moves,
    seconds: isWatched && values.timeout === undefined ? undefined : timeout,
    isWatched,
  };
}

function trialOf({ file, maze }: MazeFile, terms: Terms, keepsGoals: boolean, isRecorded: boolean): Trial {
  const course = courseOf(maze, keepsGoals);
  const goals = (some: readonly number[]): string => some.toSorted().join();
  if (goals(course.goals) !== goals(maze.goals))
    tell(`${file}: As in mms, the goal is the center. --marked-goals takes the file’s own.`);
  if (course.start !== maze.start) tell(`${file}: As in mms, the start is at the bottom left.`);
  course.title ||= basename(file);
  // Without folders, which would give away names of this machine in a shared file.
  const name = terms.command
    .map((word) => basename(word))
    .join(' ')
    .slice(0, 60);
  return new Trial(file, course, terms, isRecorded ? new Transcript({ name, maze: course }) : undefined);
}

/** Where each maze's run is saved. */
function targetsFor(mazes: readonly MazeFile[], path: string): string[] {
  const isFolder =
    mazes.length > 1 || path.endsWith('/') || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (isFolder && statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(`${path} is a file. With several mazes, --save needs a folder.`);
  if (isFolder) mkdirSync(path, { recursive: true });
  const names = mazes.map(({ file }) => basename(file));
  const targets = names.map((name, i) =>
    isFolder ? join(path, `${name}${names.indexOf(name) === i ? '' : `-${i + 1}`}.${RUN_EXTENSION}`) : path,
  );
  targets.forEach(checkWritable);
  return targets;
}

function listenForInterruption(): AbortSignal {
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'])
    process.on(signal, () => interruption.abort());
  return interruption.signal;
}

/** Side by side, one to a processor. Returns those that began. */
async function runAll(
  trials: readonly Trial[],
  interruption: AbortSignal,
  onEnd: (trial: Trial, index: number) => void,
): Promise<Trial[]> {
  let [begun, ended] = [0, 0];
  interruption.addEventListener('abort', () => trials.forEach((trial) => void trial.stop('stopped')));
  const warner = setInterval(() => {
    const silent = trials.find((trial) => !trial.ending && trial.silentSeconds > SUSPECT_SILENCE_SECONDS);
    if (!silent) return;
    interject(
      `${silent.file}: The mouse has been silent for ${SUSPECT_SILENCE_SECONDS} s. ${whySilent(silent)}`,
    );
    clearInterval(warner);
  }, 500).unref();
  const work = async (count: (done: number) => void): Promise<void> => {
    while (begun < trials.length && !trials[begun].ending) {
      const index = begun++;
      await trials[index].run();
      remarksOn(trials[index]).forEach(interject);
      onEnd(trials[index], index);
      count(++ended);
    }
  };
  await withProgress('Running', `of ${n(trials.length)} mazes done`, (count) =>
    Promise.all(Array.from({ length: availableParallelism() }, () => work(count))),
  );
  clearInterval(warner);
  return trials.slice(0, begun);
}
