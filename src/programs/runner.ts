import type { Maze } from '../maze/maze.ts';
import { refuse } from '../messages/message.ts';
import { WorkerClient } from '../workers/client.ts';
import type { Analysis, Request } from './analysis/result.ts';
import { givenMaze } from './protocol/given-maze.ts';
import { LIMITS, type Limits } from './protocol/limits.ts';
import { joinedSource } from './protocol/sources.ts';
import type { Ending, Language, Program } from './protocol/task.ts';
import { loadRuntime, type Runtime } from './sandbox/runtimes.ts';
import { type Run, Sandbox } from './sandbox/sandbox.ts';
import { judgeTrials, MOST_LINES_IN_TRIAL, type TrialResult, trialMazes } from './verdict/trials.ts';

/** The next sandbox starts once the last run is on show, which it would otherwise hold up. */
const PREPARE_DELAY_MS = 250;

/** Runs users' programs, each in a sandbox, and has their logs analyzed in a worker. */
export class Runner {
  private readonly runtimes = new Map<Language, Promise<Runtime>>();
  /** A sandbox for each language that is ready for the next run. */
  private readonly idle = new Map<Language, Promise<Sandbox>>();
  /** The analyzing worker is kept between runs, since a warm one is several times as quick. */
  private analyst: Analyst | undefined;

  /** With `isShared`, the programs are different people's, and no interpreter is used twice. */
  constructor(
    private readonly onLoading: (share: number) => void,
    private readonly isShared = false,
  ) {}

  /** Starts the analyzing worker ahead of the first run. */
  warmUp(): void {
    this.analyst ??= startAnalyst();
  }

  /**
   * Runs a program and returns its log. `stop` ends the program and keeps its steps, or rejects if it has not
   * yet begun.
   */
  async record(
    program: Program,
    maze: Maze,
    seed: string,
    stop: AbortSignal,
    onStart?: () => void,
  ): Promise<Request> {
    this.warmUp();
    const isTooLarge = maze.cellCount > LIMITS.cells;
    // A script brings its own maze, so the size of ours must not keep it from running.
    const {
      kinds: [kind, otherKind],
      log,
      endings,
    } = await this.run(program, isTooLarge ? trialMazes().slice(0, 1) : [maze], seed, LIMITS, stop, onStart);
    if (isTooLarge && kind !== 'script') refuse('tooLargeForProgram', LIMITS.cells);
    return {
      language: program.language,
      source: joinedSource(program),
      kind,
      otherKind,
      log,
      ending: endings[0],
      maze: maze.toData(),
      corrections: {},
    };
  }

  async analyze(request: Request, signal: AbortSignal): Promise<Analysis> {
    const analyst = this.analyst ?? startAnalyst();
    this.analyst = undefined;
    try {
      const analysis = await analyst.client.call(request, { signal });
      this.dismissAnalyst();
      this.analyst = analyst;
      return analysis;
    } catch (error) {
      analyst.worker.terminate();
      throw error;
    } finally {
      if (!this.isShared && !request.ending.traced)
        setTimeout(() => this.prepare(request.language), PREPARE_DELAY_MS);
    }
  }

  /** Runs each of a program's functions on all the trial mazes, unrecorded. */
  async test(program: Program, seed: string, signal: AbortSignal): Promise<TrialResult[]> {
    const mazes = trialMazes();
    const limits = { ...LIMITS, steps: 0, lines: MOST_LINES_IN_TRIAL };
    const results: TrialResult[] = [];
    for (let { entry } = program; results.length === 0 || entry; ) {
      const { kinds, endings } = await this.run({ ...program, entry }, mazes, seed, limits, signal);
      signal.throwIfAborted();
      results.push(judgeTrials(kinds[0], mazes, endings));
      entry = results.length === 1 ? kinds[1] : undefined;
    }
    return results;
  }

  /**
   * Gives a way to run a function on one maze after another, unrecorded, until `signal` aborts. The runs share a
   * sandbox, which takes longer to open than most of them take.
   */
  series(program: Program, signal: AbortSignal): (maze: Maze, seed: string) => Promise<Ending> {
    let sandbox: Sandbox | undefined;
    // The release waits, since a run that the abort cuts short has yet to close the sandbox.
    signal.addEventListener('abort', () =>
      queueMicrotask(() => sandbox && this.release(program.language, sandbox)),
    );
    return async (maze, seed) => {
      if (maze.cellCount > LIMITS.cells) refuse('tooLargeForProgram', LIMITS.cells);
      if (!sandbox || sandbox.isClosed) sandbox = await this.take(program, signal);
      const task = { program, mazes: [givenMaze(maze)], seed, limits: { ...LIMITS, steps: 0 } };
      const { endings } = await sandbox.run(task, signal);
      signal.throwIfAborted();
      return endings[0];
    };
  }

  close(): void {
    for (const sandbox of this.idle.values()) sandbox.then((each) => each.close(), ignore);
    this.idle.clear();
    this.dismissAnalyst();
  }

  private dismissAnalyst(): void {
    this.analyst?.worker.terminate();
    this.analyst = undefined;
  }

  private async run(
    program: Program,
    mazes: readonly Maze[],
    seed: string,
    limits: Limits,
    signal: AbortSignal,
    onStart?: () => void,
  ): Promise<Run> {
    const sandbox = await this.take(program, signal);
    onStart?.();
    const run = await sandbox.run({ program, mazes: mazes.map(givenMaze), seed, limits }, signal);
    this.release(program.language, sandbox);
    return run;
  }

  private async take({ language, source }: Program, signal: AbortSignal): Promise<Sandbox> {
    if (source.length > LIMITS.source) refuse('programTooLong', LIMITS.source);
    const opening = this.idle.get(language) ?? this.open(language);
    this.idle.delete(language);
    const aborted = new Promise<undefined>((resolve) =>
      signal.addEventListener('abort', () => resolve(undefined)),
    );
    const sandbox = await Promise.race([opening, aborted]);
    if (!sandbox || signal.aborted) {
      this.keep(language, opening);
      throw signal.reason;
    }
    return sandbox;
  }

  private release(language: Language, sandbox: Sandbox): void {
    // Python takes seconds to start, and undoes what a program did to it. JavaScript's globals cannot be put back.
    if (this.isShared || language === 'javascript') sandbox.close();
    if (!sandbox.isClosed) this.keep(language, Promise.resolve(sandbox));
  }

  private prepare(language: Language): void {
    if (!this.idle.has(language)) this.keep(language, this.open(language));
  }

  private keep(language: Language, sandbox: Promise<Sandbox>): void {
    this.idle.get(language)?.then((other) => other.close(), ignore);
    this.idle.set(language, sandbox);
    sandbox.catch(() => this.idle.get(language) === sandbox && this.idle.delete(language));
  }

  private async open(language: Language): Promise<Sandbox> {
    const runtime = this.runtimes.get(language) ?? loadRuntime(language, this.onLoading);
    this.runtimes.set(language, runtime);
    runtime.catch(() => this.runtimes.delete(language));
    return Sandbox.open(await runtime, LIMITS.seconds);
  }
}

const ignore = (): void => {};

interface Analyst {
  readonly worker: Worker;
  readonly client: WorkerClient<Request, Analysis>;
}

function startAnalyst(): Analyst {
  const worker = new Worker(new URL('./analysis/worker.ts', import.meta.url), { type: 'module' });
  return { worker, client: new WorkerClient(worker) };
}
