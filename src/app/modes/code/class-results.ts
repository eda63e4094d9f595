import { signal } from '@preact/signals';
import type { Maze } from '../../../maze/maze.ts';
import { reasonOf } from '../../../messages/message.ts';
import { Runner } from '../../../programs/runner.ts';
import type { Finding, Judgment } from '../../../programs/verdict/findings.ts';
import { sayFinding } from '../../../programs/verdict/say.ts';
import { byShortest, trialMazes } from '../../../programs/verdict/trials.ts';
import type { Draft } from '../../document/program-store.ts';
import { say, words } from '../../text/words.ts';
import { csvText, textCell } from '../../ui/csv.ts';

export interface Result {
  /** How many mazes the program passed, or undefined if its answer could not be checked. */
  readonly passed: number | undefined;
  readonly mazes: number;
  /** How many mazes were tried: fewer than `mazes` if an endless run ended the test. */
  readonly tried: number;
  readonly failure: string;
  readonly lookedAt: number;
}

/** A program's result, by whether a route must be the shortest. */
type Score = (needsShortest: boolean) => Result;

/** A class's programs and their scores so far. These outlast the dialog that shows them. */
export class ClassResults {
  readonly scores = signal<readonly Score[]>([]);
  readonly isRunning = signal(false);

  /** `project` is all the same files as one program. */
  constructor(
    readonly programs: readonly Draft[],
    readonly project: Draft,
  ) {}

  /** Runs the programs that have no score yet. */
  async runRest(seed: string, signal: AbortSignal): Promise<void> {
    const runner = new Runner(() => {}, true);
    const [maze] = trialMazes().slice(-1);
    this.isRunning.value = true;
    for (const program of this.programs.slice(this.scores.value.length)) {
      const score = await scoreOf(program, runner, maze, seed, signal);
      if (signal.aborted) break;
      this.scores.value = [...this.scores.value, score];
    }
    this.isRunning.value = false;
    runner.close();
  }

  csv(needsShortest: boolean): string {
    const rows = this.scores.value.map((score, i) => {
      const { passed = '', mazes, failure, lookedAt, tried } = score(needsShortest);
      return [textCell(this.programs[i].name), passed, mazes, textCell(failure), lookedAt, tried];
    });
    return csvText([['program', 'passed', 'mazes', 'firstFailure', 'cellsLookedAt', 'tried'], ...rows]);
  }
}

async function scoreOf(
  program: Draft,
  runner: Runner,
  maze: Maze,
  seed: string,
  signal: AbortSignal,
): Promise<Score> {
  const said = (findings: readonly Finding[], isRowFirst = false): string =>
    sayFinding(findings[0], words.code, program, isRowFirst);
  try {
    const results = await runner.test(program, seed, signal);
    if (results[0].kind !== 'script')
      return (needsShortest) => {
        const [{ passed, tried, total, smallest, lookedAt, kind, isUnchecked }] = byShortest(
          results,
          needsShortest,
        );
        const failure =
          smallest && passed < total
            ? words.code.batch.onMaze(
                smallest.maze.width,
                smallest.maze.height,
                said(smallest.judgment.findings),
              )
            : '';
        const named = failure && results.length > 1 ? `${kind}: ${failure}` : failure;
        return { passed: isUnchecked ? undefined : passed, mazes: total, tried, failure: named, lookedAt };
      };
    const { mazes, judgment, lookedAt } = await runner.analyze(
      await runner.record(program, maze, seed, signal),
      signal,
    );
    const all: readonly { judgment: Judgment; isRowFirst: boolean }[] =
      mazes.length > 0 ? mazes : [{ judgment, isRowFirst: false }];
    return (needsShortest) => {
      const failed = all.filter(
        ({ judgment: { grade } }) => grade !== 'right' && (grade !== 'legal' || needsShortest),
      );
      const first = failed[0] ?? all.find((each) => each.judgment.grade === 'legal');
      return {
        passed: failed.some((each) => each.judgment.grade === 'unknown')
          ? undefined
          : all.length - failed.length,
        ...{ mazes: all.length, tried: all.length, lookedAt },
        failure: first ? said(first.judgment.findings, first.isRowFirst) : '',
      };
    };
  } catch (error) {
    return () => ({ passed: undefined, mazes: 1, tried: 0, failure: say(reasonOf(error)), lookedAt: 0 });
  }
}
