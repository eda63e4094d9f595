import { batch, signal } from '@preact/signals';
import type { Maze } from '../../../maze/maze.ts';
import { reasonOf } from '../../../messages/message.ts';
import type { Request } from '../../../programs/analysis/result.ts';
import type { Corrections } from '../../../programs/cells/corrections.ts';
import { isSameProgram } from '../../../programs/protocol/sources.ts';
import { Runner } from '../../../programs/runner.ts';
import type { TrialResult } from '../../../programs/verdict/trials.ts';
import type { Draft } from '../../document/program-store.ts';
import { say, words } from '../../text/words.ts';
import { whileBusy } from '../../ui/busy.ts';
import { ProgramRun } from './program-run.ts';

/** Runs, analyzes and tests programs, one task at a time, and holds the last result. */
export class Runs {
  readonly shown = signal<ProgramRun | undefined>(undefined);
  /** The status line says which task is under way, and is empty if none is. */
  readonly status = signal('');
  /** Whether a program is running, and so can be stopped. This is false while its steps are being analyzed. */
  readonly isRunning = signal(false);
  /** The reason why the last task failed, or empty if it did not. */
  readonly refusal = signal('');
  readonly trials = signal<{ readonly draft: Draft; readonly results: TrialResult[] } | undefined>(undefined);
  readonly runner = new Runner((share) => {
    if (this.isRunning.peek())
      this.status.value = share < 1 ? words.code.loading(Math.floor(100 * share)) : words.code.starting;
  });
  private work = new AbortController();
  private stopping = new AbortController();

  constructor(private readonly onShown: (run: ProgramRun) => void) {}

  run(draft: Draft, maze: Maze, seed: string): Promise<void> {
    return this.attempt(words.code.starting, async (signal, stop) => {
      const request = await this.runner.record(draft, maze, seed, stop, () => {
        this.status.value = words.code.running;
      });
      signal.throwIfAborted();
      [this.status.value, this.isRunning.value] = [words.code.drawing, false];
      const earlier = this.shown.peek();
      this.show(
        new ProgramRun(
          draft,
          request,
          await this.runner.analyze(request, signal),
          earlier && isSameProgram(earlier.draft, draft) ? earlier.hidden : undefined,
        ),
      );
    });
  }

  /** Analyzes the last run again with the user's corrections, without running the program again. */
  correct(corrections: Corrections): void {
    const run = this.shown.peek();
    if (run) void this.replay(run.draft, { ...run.request, corrections });
  }

  /** Shows a run whose log is at hand. */
  replay(draft: Draft, request: Request): Promise<void> {
    return this.attempt(words.code.drawing, async (signal) => {
      this.isRunning.value = false;
      this.show(new ProgramRun(draft, request, await this.runner.analyze(request, signal)));
    });
  }

  /** Returns no results if the test was stopped, or could not run. */
  async test(draft: Draft, seed: string): Promise<TrialResult[]> {
    let results: TrialResult[] = [];
    await this.attempt(words.code.testing, async (_, stop) => {
      results = await this.runner.test(draft, seed, stop);
      this.trials.value = { draft, results };
    });
    return results;
  }

  toggle(name: string): void {
    const run = this.shown.peek();
    if (!run) return;
    const hidden = new Set(run.hidden);
    if (!hidden.delete(name)) hidden.add(name);
    this.shown.value = new ProgramRun(run.draft, run.request, run.analysis, hidden);
  }

  /** Stops the program, and keeps its steps so far. */
  stop(): void {
    this.stopping.abort();
  }

  /** Cancels the task that is under way. With `forgets`, the last run is dropped too. */
  cancel(forgets: boolean): void {
    this.work.abort();
    this.stop();
    batch(() => {
      [this.status.value, this.isRunning.value, this.refusal.value] = ['', false, ''];
      if (forgets) this.shown.value = undefined;
    });
  }

  private show(run: ProgramRun): void {
    batch(() => {
      this.shown.value = run;
      this.onShown(run);
    });
  }

  private async attempt(
    status: string,
    work: (signal: AbortSignal, stop: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.cancel(false);
    [this.work, this.stopping] = [new AbortController(), new AbortController()];
    const [{ signal }, { signal: stop }] = [this.work, this.stopping];
    [this.status.value, this.isRunning.value] = [status, true];
    const finish = (): void => {
      if (!signal.aborted) [this.status.value, this.isRunning.value] = ['', false];
    };
    const refuse = (error: unknown): void => {
      if (!stop.aborted) [this.refusal.value, this.shown.value] = [say(reasonOf(error)), undefined];
    };
    await whileBusy(work(signal, stop).catch(refuse).then(finish));
  }
}
