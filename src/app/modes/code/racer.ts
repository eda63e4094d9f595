import { measure } from '../../../analysis/measures.ts';
import { statisticsOfMaze, statisticsOfVerdict } from '../../../analysis/statistics.ts';
import { Maze } from '../../../maze/maze.ts';
import { reasonOf } from '../../../messages/message.ts';
import { Runner } from '../../../programs/runner.ts';
import { judgeFailure, judgeSolve, mazeCarvedBy, verdictOf } from '../../../programs/verdict/endings.ts';
import { Referee } from '../../../programs/verdict/referee.ts';
import { Recording } from '../../../timeline/recording.ts';
import { type Draft, unpackProgram } from '../../document/program-store.ts';
import { words } from '../../text/words.ts';
import type { Racer } from '../mode.ts';
import { recordingOf } from './program-run.ts';
import { languageOf } from './source-editor.ts';

/** A user's function as a runner in Compare. */
export function racerOf(given: Draft, generates: boolean, runner: Runner, seedNow: () => string): Racer {
  const draft: Draft = { ...given, entry: generates ? 'generate' : 'solve' };
  return {
    name: draft.name || words.code.untitled,
    generates,
    record(job, signal, onNews) {
      const recording = new Recording(job);
      runner
        .record(draft, Maze.from(job.maze), seedNow(), signal)
        .then((request) => runner.analyze(request, signal))
        .then(
          (result) => recordingOf(job, result, undefined, recording),
          (error) => recording.receive({ kind: 'failed', reason: reasonOf(error) }),
        )
        .then(onNews);
      return recording;
    },
    sampler(signal) {
      const runOn = runner.series(draft, signal);
      return async (maze, seed) => {
        const ending = await runOn(maze, seed);
        const { lookedAt } = ending;
        if (judgeFailure(ending)) return { statistics: {}, ending: 'cannot-run' };
        if (generates)
          return { statistics: statisticsOfMaze(measure(mazeCarvedBy(ending, maze))), ending: 'solved' };
        const verdict = verdictOf(judgeSolve(ending, new Referee(maze)), maze, lookedAt);
        return { statistics: { ...statisticsOfVerdict(verdict), lookedAt }, ending: verdict.outcome };
      };
    },
  };
}

/** The runner that a link holds; undefined if the link is damaged. */
export function linkedRacer(packed: string, generates: boolean, seedNow: () => string): Racer | undefined {
  const source = unpackProgram(packed);
  if (source === undefined) return undefined;
  const draft = { source, language: languageOf(source, 'python'), name: '', input: '', files: {} };
  return racerOf(draft, generates, new Runner(() => {}), seedNow);
}
