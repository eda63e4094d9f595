import { createReadStream, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { isatty } from 'node:tty';
import { fileURLToPath } from 'node:url';
import { MAX_FILE_BYTES } from '../../formats/common/reading.ts';
import type { Maze } from '../../maze/maze.ts';
import { LineSplitter } from '../../mouse/lines.ts';
import { Garbled, oneOf, parsed, readEnding } from '../../programs/protocol/checks.ts';
import { givenMaze } from '../../programs/protocol/given-maze.ts';
import { type Ending, KINDS, type Kind, type Language } from '../../programs/protocol/task.ts';
import { programOf, type TracedRun } from '../../programs/trace-file.ts';
import { built } from '../common/built.ts';
import { howEnded, launch, type Status } from '../common/child.ts';
import { UsageError } from '../common/flags.ts';
import { TASK_VARIABLE, TRACE_LIMITS, type TraceTask } from './task.ts';

/** A program that waits in a window does not hear Ctrl-C, and is killed after this long. */
const TIDYING_MS = 5000;
/** A signal that was sent to the whole group has ended most programs by this time. */
const PASS_ON_MS = 300;
/** The rest of a saved run is the maze, and the escapes in its sources. */
const MOST_RECORD_BYTES = MAX_FILE_BYTES - 4_000_000;

export interface Launch {
  readonly language: Language;
  readonly interpreter: readonly string[];
  /** The program's file and its arguments. */
  readonly command: readonly string[];
  readonly maze: Maze;
}

/** Runs a program in the user's own interpreter, until it ends or `stop` is aborted. */
export async function recordRun(given: Launch, stop: AbortSignal): Promise<TracedRun> {
  const { language, interpreter, command, maze } = given;
  const entry = realpathSync.native(command[0]);
  const here = realpathSync.native('.');
  const isBelow = !relative(here, entry).startsWith('..') && !isAbsolute(relative(here, entry));
  const folder = mkdtempSync(join(tmpdir(), 'mazescope-'));
  try {
    const [taskPath, record] = ['task.json', 'record'].map((name) => join(folder, name));
    const root = isBelow && here !== dirname(here) ? here : dirname(entry);
    const task: TraceTask = { entry, root, record, maze: givenMaze(maze), limits: TRACE_LIMITS };
    writeFileSync(taskPath, JSON.stringify(task));
    writeFileSync(record, '');
    const tracer =
      language === 'python'
        ? [fileURLToPath(built('node/cli/trace/python')), taskPath]
        : ['--import', built('node/cli/trace/node-tracer.js').href, '--'];
    const env = language === 'python' ? process.env : { ...process.env, [TASK_VARIABLE]: taskPath };
    const status = await runUntil([...interpreter, ...tracer, ...command], env, stop);
    return await readRecord(record, given, stop.aborted || status === 'SIGINT' ? undefined : status);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function runUntil(
  command: readonly string[],
  env: NodeJS.ProcessEnv,
  stop: AbortSignal,
): Promise<Status> {
  const { child, ended } = await launch(command, { stdio: 'inherit', env });
  stop.addEventListener('abort', () => {
    // A terminal's Ctrl-C has reached the program too, and a second would break off its tidying.
    if (stop.reason !== 'SIGINT' || ![0, 1, 2].some(isatty))
      setTimeout(() => child.kill('SIGINT'), PASS_ON_MS).unref();
    setTimeout(() => child.kill('SIGKILL'), TIDYING_MS).unref();
    process.once('SIGINT', () => child.kill('SIGKILL'));
  });
  return ended;
}

/** The program could have written anything to the record. `status` is undefined if the user stopped it. */
async function readRecord(
  path: string,
  { language, interpreter, maze }: Launch,
  status: Status | undefined,
): Promise<TracedRun> {
  const sources: unknown[] = [];
  const log = ['[]'];
  let kind: Kind = 'script';
  let ending: Ending | undefined;
  let hadWindow = false;
  const bare = { lines: 0, answer: null, lookedAt: 0, carved: [] };
  const take = (line: string): void => {
    const [name] = line.split(' ', 1);
    const text = line.slice(name.length + 1);
    if (name === 'log') log.push(text);
    else if (name === 'source') sources.push(parsed(text));
    else if (name === 'names') log[0] = text;
    else if (name === 'kind') kind = oneOf(KINDS, text);
    else if (name === 'ending') ending = readEnding(text);
    else hadWindow = oneOf(['window'], name) === name;
  };
  const lines = new LineSplitter(Number.POSITIVE_INFINITY);
  const record = createReadStream(path, { encoding: 'utf8', end: MOST_RECORD_BYTES, highWaterMark: 1 << 22 });
  try {
    for await (const piece of record) for (const line of lines.split(piece)) if (!ending) take(line);
    if (record.bytesRead > MOST_RECORD_BYTES) ending ??= { ...bare, stop: 'megabytes' };
  } catch (error) {
    if (!(error instanceof Garbled)) throw error;
    ending = { ...bare, stop: 'garbled' };
  }
  if (sources.length === 0)
    throw new UsageError(
      `${interpreter[0]} did not start the program.${language === 'python' ? ' Tracing needs Python 3.10 or later, and --python names another.' : ''}`,
    );
  // Without an ending, the interpreter itself went down.
  ending ??= { ...bare, error: status ? { text: howEnded(status), line: 0 } : undefined };
  return {
    program: programOf(language, sources),
    ...{ kind, log, maze },
    ending: {
      ...ending,
      ...(status === undefined && { stop: 'user', error: undefined }),
      traced: { hadWindow },
    },
  };
}
