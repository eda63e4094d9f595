import { format, inspect } from 'node-inspect-extracted';
import type { Program } from '../protocol/task.ts';
import { LOADER } from './instrument.ts';
import { tableOf } from './table.ts';
import type { Tracer } from './tracer.ts';

type Callback = (...given: unknown[]) => unknown;

class MissingModule extends Error {
  constructor(readonly module: string) {
    super(`Cannot find module '${module}'`);
  }
}

const PATH = '/program.js';
/** What a web page, its usual libraries or Node would have given a program. To miss one of these is no fault of the program's. */
const HOST_NAMES = (
  'window document alert confirm localStorage sessionStorage Image Audio HTMLElement getComputedStyle ' +
  'requestAnimationFrame $ jQuery React THREE d3 p5 createCanvas createVector random floor Buffer global'
).split(' ');

/** The little of Node that maze programs use. Timers run in their order but take no time: the timeline sets the pace. */
export class Surroundings {
  readonly globals: Record<string, unknown>;
  /** The program asked for input that it was not given. */
  lacksInput = false;
  /** The members of our modules that the program has looked for in vain, and how many lines it had run by then. */
  private readonly missed = new Map<string, { readonly key: string; readonly lines: number }>();
  private timers: { id: number; at: number; run: () => unknown; every?: number }[] = [];
  private now = 0;
  private lastTimer = 0;
  private readonly lines: string[];

  constructor(
    private readonly program: Program,
    private readonly tracer: Tracer,
  ) {
    this.lines = program.input === '' ? [] : program.input.replace(/\n$/, '').split('\n');
    const log = (...given: unknown[]): void => tracer.print(`${format(...given)}\n`);
    const stream = {
      write(text: unknown): true {
        tracer.print(String(text));
        return true;
      },
    };
    const process = this.standIn('process', {
      stdout: this.standIn('process.stdout', stream),
      stderr: this.standIn('process.stderr', stream),
      stdin: this.standIn('process.stdin', { fd: 0 }),
      argv: ['node', PATH, ...Object.keys(program.files)],
      env: {},
      exit: () => tracer.halt('exit'),
    });
    const ask = (question = ''): string | null => {
      stream.write(question);
      this.lacksInput ||= this.lines.length === 0;
      return this.lines.shift() ?? null;
    };
    const modules: Record<string, object> = {
      fs: {
        readFileSync: this.readFile,
        existsSync: (path: string) => Object.hasOwn(program.files, baseName(path)),
      },
      path: {
        join: (...parts: string[]) => parts.join('/'),
        resolve: (...parts: string[]) => parts.join('/'),
        dirname: () => '.',
      },
      url: { fileURLToPath: (url: URL | string) => new URL(url).pathname },
      module: { createRequire: () => require },
      util: { format, inspect },
      readline: { createInterface: () => this.standIn('readline.Interface', this.lineReader(ask)) },
      'prompt-sync': () => ask,
      process,
    };
    const module = { exports: {} };
    const require = (name: string): unknown => {
      const plain = name.replace(/^node:/, '');
      if (!Object.hasOwn(modules, plain)) throw new MissingModule(name);
      return plain === 'process' ? process : this.standIn(plain, modules[plain]);
    };
    const clear = (id: number): void => {
      this.timers = this.timers.filter((timer) => timer.id !== id);
    };
    const ignore = (): void => {};
    this.globals = {
      console: this.standIn('console', {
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
      [LOADER]: {
        require,
        import: async (name: string) => ({ ...Object(require(name)), default: require(name) }),
        meta: { url: `file://${PATH}`, filename: PATH, dirname: '.', main: true },
      },
      // Looking into a proxy would run its traps.
      Proxy: new Proxy(Proxy, {
        construct: (_, [target, traps]) => this.opaque(new Proxy(target, traps), '<Proxy>'),
      }),
      process,
      module,
      exports: module.exports,
      require: Object.assign(require, { main: module }),
      __dirname: '.',
      __filename: PATH,
      prompt: ask,
      setTimeout: (run: Callback, delay = 0, ...given: unknown[]) => this.later(() => run(...given), delay),
      setInterval: (run: Callback, delay = 1) => this.later(run, delay, Math.max(1, delay)),
      clearTimeout: clear,
      clearInterval: clear,
    };
    this.opaque(module, '<module>');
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

  /** Runs the timer that is due first, and returns false if there is none. */
  runNextTimer(): boolean {
    const timer = this.timers.sort((a, b) => a.at - b.at).shift();
    if (!timer) return false;
    this.now = timer.at;
    if (timer.every) this.timers.push({ ...timer, at: timer.at + timer.every });
    timer.run();
    return true;
  }

  private opaque<Target>(target: Target, words: string): Target {
    this.tracer.objects.opaque.set(target, words);
    return target;
  }

  /** Wraps one of our modules, to note the members that it is asked for and does not have. */
  private standIn<Members extends object>(name: string, members: Members): Members {
    const get = (_: Members, key: string | symbol): unknown => {
      if (typeof key === 'string' && !(key in members))
        this.missed.set(`${name}.${key}`, { key, lines: this.tracer.lines });
      return Reflect.get(members, key);
    };
    return this.opaque(new Proxy(members, { get }), '<module>');
  }

  private later(run: () => unknown, delay: number, every?: number): number {
    this.timers.push({ id: ++this.lastTimer, at: this.now + delay, run, every });
    return this.lastTimer;
  }

  private readonly readFile = (path: string | number): string => {
    const { files, input } = this.program;
    if (path === 0 || path === '/dev/stdin') {
      this.lacksInput ||= input === '';
      return input;
    }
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
        if (event !== 'line') return reader;
        this.lacksInput ||= this.program.input === '';
        this.later(() => [this.lines.splice(0).map((line) => run(line)), reader.close()], 0);
        return reader;
      },
    };
    return reader;
  }
}

const baseName = (path: string): string => path.replace(/.*[\\/]/, '');
