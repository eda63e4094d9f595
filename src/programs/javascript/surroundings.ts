import { format, inspect } from 'node-inspect-extracted';
import { argumentsOf, baseName, entryPathOf } from '../protocol/sources.ts';
import type { Program } from '../protocol/task.ts';
import { pathFrom } from './project.ts';
import type { Members } from './stand-ins.ts';
import { tableOf } from './table.ts';
import type { Timers } from './timers.ts';
import type { Tracer } from './tracer.ts';

type Callback = (...given: unknown[]) => unknown;

class MissingModule extends Error {
  constructor(readonly module: string) {
    super(`Cannot find module '${module}'`);
  }
}

/** What a web page, its usual libraries or Node would have given a program. To miss one of these is no fault of the program's. */
const HOST_NAMES =
  'window document localStorage sessionStorage HTMLElement $ jQuery React THREE d3 p5 Buffer global'.split(
    ' ',
  );

/** The little of Node that maze programs use. */
export class Surroundings {
  readonly globals: Record<string, unknown>;
  /** The program asked for input that it was not given. */
  lacksInput = false;
  /** The members of our modules that the program has looked for in vain, and how many lines it had run by then. */
  private readonly missed = new Map<string, { readonly key: string; readonly lines: number }>();
  private readonly modules: Record<string, object>;
  private readonly lines: string[];

  constructor(
    readonly program: Program,
    private readonly tracer: Tracer,
    private readonly timers: Timers,
  ) {
    this.lines = program.input === '' ? [] : program.input.replace(/\n$/, '').split('\n');
    const log = (...given: unknown[]): void => tracer.print(`${format(...given)}\n`);
    const stream = {
      write(text: unknown): true {
        tracer.print(String(text));
        return true;
      },
    };
    const process = this.noting('process', {
      stdout: this.noting('process.stdout', stream),
      stderr: this.noting('process.stderr', stream),
      stdin: this.noting('process.stdin', { fd: 0 }),
      argv: ['node', `/${entryPathOf(program)}`, ...argumentsOf(program)],
      env: {},
      exit: () => tracer.halt('exit'),
    });
    const ask = (question = ''): string | null => {
      stream.write(question);
      this.lacksInput ||= this.lines.length === 0;
      return this.lines.shift() ?? null;
    };
    this.modules = {
      fs: {
        readFileSync: this.readFile,
        existsSync: (path: string) => this.find(path) !== undefined,
        writeFileSync: () => {},
      },
      path: {
        join: (...parts: string[]) => parts.join('/'),
        resolve: (...parts: string[]) => parts.join('/'),
        dirname: (path: string) => path.replace(/\/?[^/]*$/, '') || '.',
        basename: baseName,
      },
      url: { fileURLToPath: (url: URL | string) => new URL(url).pathname },
      util: { format, inspect },
      readline: { createInterface: () => this.noting('readline.Interface', this.lineReader(ask)) },
      'prompt-sync': () => ask,
      process,
    };
    const ignore = (): void => {};
    this.globals = {
      console: this.noting('console', {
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
      }),
      // Looking into a proxy would run its traps.
      Proxy: new Proxy(Proxy, {
        construct: (_, [target, traps]) => this.opaque(new Proxy(target, traps), '<Proxy>'),
      }),
      process,
      prompt: ask,
      ...timers.globals,
    };
  }

  /** One of Node's own modules. `require` is that of the file that asks for it. */
  builtIn(name: string, require?: unknown): Members {
    const plain = name.replace(/^node:/, '');
    if (plain === 'module') return { createRequire: () => require };
    if (!Object.hasOwn(this.modules, plain)) throw new MissingModule(name);
    return (plain === 'process' ? this.modules.process : this.noting(plain, this.modules[plain])) as Members;
  }

  /** The name of what the program would have had elsewhere, if an error comes of its not being here. */
  lacking(error: unknown): string | undefined {
    if (error instanceof MissingModule) return error.module;
    const words = error instanceof Error ? error.message.split(/[^\w$]+/) : [];
    if (error instanceof ReferenceError && !words.includes('before'))
      return HOST_NAMES.find((name) => words.includes(name));
    if (!(error instanceof TypeError)) return undefined;
    return [...this.missed].findLast(
      ([, { key, lines }]) => lines === this.tracer.lines || words.includes(key),
    )?.[0];
  }

  private opaque<Target>(target: Target, words: string): Target {
    this.tracer.objects.opaque.set(target, words);
    return target;
  }

  /** Wraps one of our modules, to note the members that it is asked for and does not have. */
  private noting<Module extends object>(name: string, members: Module): Module {
    const get = (_: Module, key: string | symbol): unknown => {
      if (typeof key === 'string' && !(key in members))
        this.missed.set(`${name}.${key}`, { key, lines: this.tracer.lines });
      return Reflect.get(members, key);
    };
    return this.opaque(new Proxy(members, { get }), '<module>');
  }

  /** A file is often named by where it lay on its author's machine. One that is not there is found by its name. */
  private find(path: string): string | undefined {
    const paths = Object.keys(this.program.files);
    const exact = pathFrom(entryPathOf(this.program), `./${path}`.replace(/^\.\/\/+/, '/'));
    return paths.includes(exact) ? exact : paths.find((each) => baseName(each) === baseName(path));
  }

  private readonly readFile = (path: string | number): string => {
    const { files, input } = this.program;
    if (path === 0 || path === '/dev/stdin') {
      this.lacksInput ||= input === '';
      return input;
    }
    const found = this.find(String(path));
    if (found !== undefined) return files[found];
    throw new Error(`ENOENT: no such file or directory, open '${path}'`);
  };

  private lineReader(ask: (question: string) => string | null): object {
    const onClose: Callback[] = [];
    const reader = {
      question: (question: string, answer: Callback) =>
        void this.timers.later(() => answer(ask(question) ?? ''), 0),
      close: () => onClose.splice(0).map((run) => run()),
      on: (event: string, run: Callback) => {
        if (event === 'close') onClose.push(run);
        if (event !== 'line') return reader;
        this.lacksInput ||= this.program.input === '';
        this.timers.later(() => [this.lines.splice(0).map((line) => run(line)), reader.close()], 0);
        return reader;
      },
      [Symbol.asyncIterator]: () => ({
        next: async () => {
          this.lacksInput ||= this.program.input === '';
          return { done: this.lines.length === 0, value: this.lines.shift() };
        },
      }),
    };
    return reader;
  }
}
