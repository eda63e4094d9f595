import { format, inspect } from 'node-inspect-extracted';
import type { Program } from '../protocol/task.ts';
import { tableOf } from './table.ts';
import type { Tracer } from './tracer.ts';

type Callback = (...given: unknown[]) => unknown;

export class MissingModule extends Error {
  constructor(readonly module: string) {
    super(`Cannot find module '${module}'`);
  }
}

/** The little of Node that maze programs use. Timers run in their order but take no time: the timeline sets the pace. */
export class Surroundings {
  readonly globals: Record<string, unknown>;
  private timers: { id: number; at: number; run: () => unknown; every?: number }[] = [];
  private now = 0;
  private lastTimer = 0;
  private readonly lines: string[];

  constructor(
    private readonly program: Program,
    tracer: Tracer,
  ) {
    this.lines = program.input === '' ? [] : program.input.replace(/\n$/, '').split('\n');
    const log = (...given: unknown[]): void => tracer.print(`${format(...given)}\n`);
    const stream = {
      write(text: unknown): true {
        tracer.print(String(text));
        return true;
      },
    };
    const process = {
      stdout: stream,
      stderr: stream,
      stdin: { fd: 0 },
      argv: ['node', 'program.js', ...Object.keys(program.files)],
      env: {},
      exit: () => tracer.halt('exit'),
    };
    const ask = (question = ''): string | null => stream.write(question) && (this.lines.shift() ?? null);
    const modules: Record<string, unknown> = {
      fs: {
        readFileSync: this.readFile,
        existsSync: (path: string) => Object.hasOwn(program.files, baseName(path)),
      },
      path: {
        join: (...parts: string[]) => parts.join('/'),
        resolve: (...parts: string[]) => parts.join('/'),
      },
      util: { format, inspect },
      readline: { createInterface: () => this.lineReader(ask) },
      'prompt-sync': () => ask,
      process,
    };
    const module = { exports: {} };
    const require = (name: string): unknown => {
      const plain = name.replace(/^node:/, '');
      if (!Object.hasOwn(modules, plain)) throw new MissingModule(name);
      return modules[plain];
    };
    const clear = (id: number): void => {
      this.timers = this.timers.filter((timer) => timer.id !== id);
    };
    const ignore = (): void => {};
    this.globals = {
      console: {
        ...{
          log,
          info: log,
          warn: log,
          error: log,
          debug: log,
          dir: log,
          table: (data: unknown) => log('%s', tableOf(data)),
        },
        ...{ clear: ignore, time: ignore, timeEnd: ignore },
        assert: (holds: unknown, ...given: unknown[]) =>
          holds || log(`Assertion failed${given.length > 0 ? ':' : ''}`, ...given),
      },
      process,
      module,
      exports: module.exports,
      require: Object.assign(require, { main: module }),
      __dirname: '.',
      prompt: ask,
      setTimeout: (run: Callback, delay = 0, ...given: unknown[]) => this.later(() => run(...given), delay),
      setInterval: (run: Callback, delay = 1) => this.later(run, delay, Math.max(1, delay)),
      clearTimeout: clear,
      clearInterval: clear,
    };
    for (const each of [process, module, ...Object.values(modules)])
      tracer.objects.opaque.set(each, '<module>');
  }

  /** Runs the timer that is due first. False if there is none. */
  runNextTimer(): boolean {
    const timer = this.timers.sort((a, b) => a.at - b.at).shift();
    if (!timer) return false;
    this.now = timer.at;
    if (timer.every) this.timers.push({ ...timer, at: timer.at + timer.every });
    timer.run();
    return true;
  }

  private later(run: () => unknown, delay: number, every?: number): number {
    this.timers.push({ id: ++this.lastTimer, at: this.now + delay, run, every });
    return this.lastTimer;
  }

  private readonly readFile = (path: string | number): string => {
    const { files, input } = this.program;
    if (path === 0 || path === '/dev/stdin') return input;
    if (Object.hasOwn(files, baseName(String(path)))) return files[baseName(String(path))];
    throw new Error(`ENOENT: no such file or directory, open '${path}'`);
  };

  private lineReader(ask: (question: string) => string | null): object {
    const onClose: Callback[] = [];
    const reader = {
      question: (question: string, answer: Callback) => void this.later(() => answer(ask(question) ?? ''), 0),
      close: () => onClose.splice(0).map((run) => run()),
      on: (event: string, run: Callback) => {
        if (event === 'close') onClose.push(run);
        if (event === 'line')
          this.later(() => [this.lines.splice(0).map((line) => run(line)), reader.close()], 0);
        return reader;
      },
    };
    return reader;
  }
}

const baseName = (path: string): string => path.replace(/.*[\\/]/, '');
