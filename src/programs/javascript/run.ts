import { inspect } from 'node-inspect-extracted';
import { Random } from '../../maze/random.ts';
import type { Ending, GivenMaze, Kind, Send, Task } from '../protocol/task.ts';
import { answerOf, textOf } from './endings.ts';
import { Host } from './host.ts';
import { mazeFor, type Work } from './maze.ts';
import { Project, Unparsed } from './project.ts';
import { Stopped, Tracer } from './tracer.ts';

/** A chain of promises gets this many rounds of waiting to reach its next timer. */
const PROMISE_ROUNDS = 20;

/** Runs a task as `node` or a web page would, and reports how each run ended. */
export async function runJavaScript(task: Task, send: Send): Promise<void> {
  const project = new Project(task.program);
  const { scopeNames, variables } = project.instrumenter;
  let entries: Kind[];
  try {
    void project.main;
    ({ entries } = project);
  } catch (error) {
    if (!(error instanceof Unparsed)) throw error;
    const failure = { text: `SyntaxError: ${error.message}`, line: error.line };
    send(
      'ending',
      JSON.stringify({ error: failure, lines: 0, answer: null, lookedAt: 0, carved: [] } satisfies Ending),
    );
    return;
  }
  if (task.program.entry === entries[1]) entries.reverse();
  const [kind = 'script'] = entries;
  send('kinds', entries.join(' ') || kind);
  for (const given of task.mazes.slice(0, kind === 'script' ? 1 : undefined)) {
    const tracer = new Tracer(send, task.limits, variables);
    if (tracer.isRecording) tracer.write(['program', scopeNames, variables]);
    const ending = await runOnce(task, new Host(task.program, project, tracer), kind, given, tracer);
    send('ending', JSON.stringify(ending));
    // Stop after the first endless run, since each further one would take its full time.
    if (ending.stop) return;
  }
}

async function runOnce(
  task: Task,
  host: Host,
  kind: Kind,
  given: GivenMaze,
  tracer: Tracer,
): Promise<Ending> {
  const work: Work = { lookedAt: new Set(), carved: [] };
  const maze = mazeFor(
    given,
    kind !== 'generate',
    work,
    (entry) => tracer.isRecording && tracer.write(entry),
    inspect,
  );
  tracer.objects.opaque.set(maze, '<Maze>');
  const [random, unseeded] = [new Random(task.seed), Math.random];
  let result: Partial<Ending> = {};
  const fail = (error: unknown): void => {
    if (!(error instanceof Stopped) && !result.error) result = failureOf(error, host);
  };
  const onRejection = (event: PromiseRejectionEvent): void => {
    event.preventDefault();
    fail(event.reason);
  };
  globalThis.addEventListener?.('unhandledrejection', onRejection);
  Math.random = () => random.fraction();
  try {
    host
      .start(kind)
      .then(async (main) => {
        if (kind !== 'script') result = { answer: answerOf(await main?.(maze), inspect) };
      })
      .catch(fail);
    do await settle(tracer);
    while (!result.error && !tracer.stop && host.runNext());
    // An unhandled rejection is reported only after the promises have run.
    if (tracer.limits.steps > 0) await new Promise((resolve) => setTimeout(() => setTimeout(resolve)));
  } catch (error) {
    fail(error);
  }
  Math.random = unseeded;
  globalThis.removeEventListener?.('unhandledrejection', onRejection);
  tracer.stop ??= result.stop;
  tracer.finish();
  const stop = tracer.stop === 'exit' ? undefined : tracer.stop;
  return {
    answer: null,
    ...result,
    stop,
    lacksInput: host.surroundings.lacksInput,
    stoodIn: host.stoodIn,
    lines: tracer.lines,
    lookedAt: work.lookedAt.size,
    carved: work.carved,
  };
}

/** Waits until promises lead to no more lines. */
async function settle(tracer: Tracer): Promise<void> {
  for (let [round, lines] = [0, tracer.lines]; round < PROMISE_ROUNDS; round++) {
    await undefined;
    if (tracer.lines !== lines && !tracer.stop) [round, lines] = [0, tracer.lines];
  }
}

function failureOf(error: unknown, { linker, surroundings }: Host): Partial<Ending> {
  const text = textOf(error, inspect);
  const line = error instanceof Unparsed ? error.line : error instanceof Error ? linker.lineOf(error) : 0;
  const stop = /call stack size|too much recursion/.test(text)
    ? 'stack'
    : /Invalid string length|allocation failed|maximum size exceeded/i.test(text)
      ? 'megabytes'
      : undefined;
  return { error: { text, line, lacks: surroundings.lacking(error) }, stop };
}
