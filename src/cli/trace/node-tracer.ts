// Node imports this before the program that `mazescope trace` runs, which then has its real modules and streams.
import { appendFileSync, openSync, readFileSync } from 'node:fs';
import Module, { register } from 'node:module';
import { inspect, types } from 'node:util';
import { isMainThread, MessageChannel, type MessagePort } from 'node:worker_threads';
import { answerOf, textOf } from '../../programs/javascript/endings.ts';
import { HOOKS } from '../../programs/javascript/instrument.ts';
import { mazeFor, type Work } from '../../programs/javascript/maze.ts';
import { Tracer } from '../../programs/javascript/tracer.ts';
import type { Ending } from '../../programs/protocol/task.ts';
import { built } from '../common/built.ts';
import { MAIN, NodeSources } from './node-sources.ts';
import { TASK_VARIABLE, type TraceTask } from './task.ts';

/** Ctrl-C ends Node at once, so the log is written out this often while the program waits. */
const FLUSH_MS = 100;
const PLAIN_CLASSES = /^(Object|Array|Map|Set|\w+\d+\w*Array)$/;

/** The parts of Node's CommonJS loader that tools have always wrapped. */
interface Loader {
  _compile(code: string, file: string, ...rest: unknown[]): unknown;
  require(name: string): unknown;
}

/** The objects that are not looked into: those of Node and of installed packages, which may hold secrets and lead everywhere. */
class ForeignObjects extends Map<unknown, string> {
  constructor(private readonly ownClasses: ReadonlySet<string>) {
    super([[process.env, '<environment>']]);
  }

  override get(value: unknown): string | undefined {
    if (typeof value !== 'object' || value === null) return undefined;
    if (types.isProxy(value) || types.isModuleNamespaceObject(value)) return '<module>';
    const name = String(Object.getPrototypeOf(value)?.constructor?.name ?? 'Object');
    return (
      super.get(value) ?? (PLAIN_CLASSES.test(name) || this.ownClasses.has(name) ? undefined : `<${name}>`)
    );
  }

  override has(value: unknown): boolean {
    return this.get(value) !== undefined;
  }
}

function instrumentOnLoad(sources: NodeSources, foreign: ForeignObjects): void {
  const loader = Module.prototype as unknown as Loader;
  const { _compile: compile, require } = loader;
  loader._compile = function (code, file, ...rest) {
    return compile.call(this, sources.codeOf(file, code), file, ...rest);
  };
  loader.require = function (name) {
    const exported = require.call(this, name);
    if (!/^[./]/.test(name)) foreign.set(exported, '<module>');
    return exported;
  };
  const { port1, port2 } = new MessageChannel();
  port1.on('message', ([file, code, reply]: [string, string, MessagePort]) =>
    reply.postMessage(sources.codeOf(file, code)),
  );
  port1.unref();
  register(built('node/cli/trace/node-loader.js'), { data: port2, transferList: [port2] });
}

function echo(stream: NodeJS.WriteStream, hear: (text: string) => void): void {
  const write = stream.write.bind(stream) as (...given: unknown[]) => boolean;
  stream.write = (text: string | Uint8Array, ...rest: unknown[]): boolean => {
    hear(Buffer.from(text).toString());
    return write(text, ...rest);
  };
}

function trace(task: TraceTask): void {
  const record = openSync(task.record, 'a');
  const send = (name: string, text: string): void => appendFileSync(record, `${name} ${text}\n`);
  const sources = new NodeSources(task, send);
  const foreign = new ForeignObjects(sources.classes);
  const tracer = new Tracer(send, task.limits, sources.instrumenter.variables, foreign);
  const work: Work = { lookedAt: new Set(), carved: [] };
  let result: Partial<Ending> = {};
  const callMain = async (main: (maze: object) => unknown): Promise<void> => {
    const maze = mazeFor(
      task.maze,
      sources.kind !== 'generate',
      work,
      (entry) => tracer.isRecording && tracer.write(entry),
      inspect,
    );
    foreign.set(maze, '<Maze>');
    result = { answer: answerOf(await main(maze), inspect) };
  };
  Object.defineProperties(globalThis, { [HOOKS]: { value: tracer }, [MAIN]: { value: callMain } });
  instrumentOnLoad(sources, foreign);

  let room = task.limits.output;
  const hear = (text: string): void => {
    if (room > 0) tracer.print(text.slice(0, room));
    room -= text.length;
    // A prompt may be the last thing that the program does before it blocks.
    tracer.flush();
  };
  for (const stream of [process.stdout, process.stderr]) echo(stream, hear);
  setInterval(() => tracer.flush(), FLUSH_MS).unref();

  process.on('uncaughtExceptionMonitor', (error: unknown) => {
    if (process.listenerCount('uncaughtException') > 0) return;
    const { code, message = '', stack = '' } = Object(error) as NodeJS.ErrnoException;
    const [, lacks] = (code?.endsWith?.('MODULE_NOT_FOUND') && /'(.+?)'/.exec(message)) || [];
    result = { error: { text: textOf(error, inspect), line: sources.lineOf(Object(error)), lacks } };
    // Node would quote the instrumented line.
    const frames = String(stack)
      .split('\n')
      .filter((line) => /^\s+at /.test(line) && !/\(node:|cli.trace.node-/.test(line));
    appendFileSync(2, `${[textOf(error, inspect), ...frames].join('\n')}\n`);
    process.exit(1);
  });
  process.on('exit', () => {
    tracer.finish();
    const { lookedAt, carved } = work;
    send(
      'ending',
      JSON.stringify({ answer: null, ...result, lines: tracer.lines, lookedAt: lookedAt.size, carved }),
    );
  });
}

const taskPath = process.env[TASK_VARIABLE];
// The processes and threads that the program starts are not traced.
delete process.env[TASK_VARIABLE];
if (taskPath && isMainThread) trace(JSON.parse(readFileSync(taskPath, 'utf8')));
