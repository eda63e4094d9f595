import { once } from 'node:events';
import { basename } from 'node:path';
import { range, readOptions } from '../../algorithms/common/options.ts';
import { n } from '../../messages/en-numbers.ts';
import { courseOf } from '../../mouse/course.ts';
import { Transcript } from '../../mouse/transcript.ts';
import { type Command, type FlagValues, isOn, UsageError } from '../common/flags.ts';
import { INTERRUPTED, listenForInterruption } from '../common/interruption.ts';
import type { MazeFile } from '../common/maze-files.ts';
import { interject } from '../common/progress.ts';
import { PORT_FLAG, portIn } from '../common/serve.ts';
import { sideBySide } from '../common/side-by-side.ts';
import { describeFault, printLine, tell } from '../common/terminal.ts';
import { Broadcast } from './broadcast.ts';
import { openMouseMazes } from './mouse-mazes.ts';
import { remarksOn, resultOf, tableOf, whySilent } from './report.ts';
import { mouseNameOf, saveRun, targetsFor } from './saved-runs.ts';
import { type Terms, Trial } from './trial.ts';

const LIMITS = { timeout: range(60, 0.01, 86_400), moves: range(100_000, 1, 5_000_000, 'whole') };
const SUSPECT_SILENCE_SECONDS = 5;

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
    const targets =
      typeof values.save === 'string'
        ? targetsFor(
            mazes.map(({ file }) => file),
            values.save,
          )
        : undefined;
    const trials = mazes.map((each) =>
      trialOf(each, terms, isOn(values['marked-goals']), terms.isWatched || targets !== undefined),
    );

    const interruption = listenForInterruption();
    const broadcast = terms.isWatched ? new Broadcast(trials[0]) : undefined;
    try {
      if (broadcast) {
        const line = `Mazescope is at ${await broadcast.open(portIn(values))}`;
        (isOn(values.json) ? tell : printLine)(line);
      }
      let hasFailedSave = false;
      const done = await runAll(trials, interruption, async (trial, index) => {
        broadcast?.finish();
        const text = broadcast?.pieces.join('') ?? trial.transcript?.take() ?? '';
        trial.transcript = undefined;
        try {
          if (targets) await saveRun(trial, text, targets[index]);
        } catch (error) {
          hasFailedSave = true;
          interject(`mazescope: ${describeFault(error)}`);
        }
      });
      if (isOn(values.json)) for (const trial of done) printLine(JSON.stringify(resultOf(trial)));
      else printLine(tableOf(done));
      if (interruption.aborted) return INTERRUPTED;
      if (broadcast) {
        tell('The run is over. The page stays until Ctrl-C.');
        await once(interruption, 'abort');
      }
      return hasFault || hasFailedSave ? 2 : done.every((trial) => resultOf(trial).solved) ? 0 : 3;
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
  const name = mouseNameOf(terms.command);
  return new Trial(file, course, terms, isRecorded ? new Transcript({ name, maze: course }) : undefined);
}

/** Runs the trials side by side, one to a processor, and returns those that began. */
async function runAll(
  trials: readonly Trial[],
  interruption: AbortSignal,
  onEnd: (trial: Trial, index: number) => Promise<void>,
): Promise<Trial[]> {
  interruption.addEventListener('abort', () => trials.forEach((trial) => void trial.stop('stopped')));
  const warner = setInterval(() => {
    const silent = trials.find((trial) => !trial.ending && trial.silentSeconds > SUSPECT_SILENCE_SECONDS);
    if (!silent) return;
    interject(
      `${silent.file}: The mouse has been silent for ${SUSPECT_SILENCE_SECONDS} s. ${whySilent(silent)}`,
    );
    clearInterval(warner);
  }, 500).unref();
  const done = await sideBySide(trials, interruption, async (trial, index) => {
    await trial.run();
    remarksOn(trial).forEach(interject);
    await onEnd(trial, index);
    return trial;
  });
  clearInterval(warner);
  return done;
}
