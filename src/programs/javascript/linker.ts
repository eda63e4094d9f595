import { sourceAt } from '../protocol/sources.ts';
import { HOOKS } from './instrument.ts';
import { LOADER } from './modules.ts';
import { type Project, pathFrom, type Script } from './project.ts';
import type { Members } from './stand-ins.ts';
import type { Surroundings } from './surroundings.ts';
import type { Tracer } from './tracer.ts';

/** The name of the object whose members are a sketch's globals. */
const SCOPE = '$mazescopeScope';
const ENDINGS = ['', '.js', '.mjs', '.cjs', '.json', '/index.js'];

interface Module {
  exports: Members;
}

/** Turns a project's scripts into functions, and gives each its `require` and its `import`. */
export class Linker {
  private readonly modules = new Map<string, Module>();
  /** For each piece of compiled code, its scripts, each with the number of lines before it there. */
  private readonly units: (Script & { readonly wholeOffset: number })[][] = [];
  private readonly mainModule: Module = { exports: {} };

  constructor(
    private readonly project: Project,
    private readonly surroundings: Surroundings,
    private readonly tracer: Tracer,
    /** Globals that take the place of the sandbox's, and those that change as the program runs. */
    private readonly globals: Members,
    private readonly scope?: Members,
  ) {}

  /** Runs the scripts that share their globals, and then gives the value of an expression among them. */
  runMain(result: string): Promise<unknown> {
    const { main, sources } = this.project;
    const { path } = main.find(({ tree }) => tree.sourceType === 'module') ?? sources[0];
    return this.run(main, path, this.mainModule, 'async', result) as Promise<unknown>;
  }

  /** The line of the whole program at which an error was thrown, or 0. */
  lineOf(error: Error): number {
    const [, unit, line] = error.stack?.match(/program-(\d+)\.js:(\d+)/)?.map(Number) ?? [];
    if (!this.units[unit]) return 0;
    const { offset, wholeOffset } = sourceAt(this.units[unit], line) as Linker['units'][0][0];
    return wholeOffset + line - offset;
  }

  private run(
    scripts: readonly Script[],
    path: string,
    module: Module,
    kind: 'async' | '',
    result = '',
  ): unknown {
    let lines = 0;
    const placed = scripts.map((script) => {
      const offset = lines;
      lines += script.code.split('\n').length;
      return { ...script, offset, wholeOffset: script.offset };
    });
    const unit = this.units.push(placed) - 1;
    // A sketch's stand-ins must not hide `require` and its kin.
    const own = this.namesFor(path, module);
    for (const name of Object.keys(own)) delete this.scope?.[name];
    const globals = {
      ...this.globals,
      ...own,
      [HOOKS]: this.tracer,
      [SCOPE]: this.scope,
    };
    const strict = scripts.some(({ tree }) => tree.sourceType === 'module') ? '"use strict";' : '';
    const body = `return ${kind} function(){${strict}${scripts.map(({ code }) => code).join('\n;')}\n;return ${result}}`;
    // biome-ignore lint/security/noGlobalEval: running the user's program is the point, and this is its sandbox
    const compiled = globalThis.eval(
      `(${Object.keys(globals)})=>{${this.scope ? `with(${SCOPE})` : ''}${body}}\n//# sourceURL=program-${unit}.js`,
    );
    return compiled(...Object.values(globals))();
  }

  private namesFor(path: string, module: Module): Members {
    const require = (name: string): Members =>
      /^\.{0,2}\//.test(name)
        ? this.load(pathFrom(path, name), name)
        : this.surroundings.builtIn(name, require);
    const defaultOf = (name: string): unknown => {
      const exported = require(name);
      return 'default' in exported ? exported.default : exported;
    };
    const [filename, dirname] = [`/${path}`, `/${pathFrom(path, '.')}`.replace(/(?<=.)\/$/, '')];
    this.tracer.objects.opaque.set(module, '<module>');
    return {
      module,
      exports: module.exports,
      require: Object.assign(require, { main: this.mainModule }),
      __dirname: dirname,
      __filename: filename,
      [LOADER]: {
        require,
        defaultOf,
        import: async (name: string) => ({ ...require(name), default: defaultOf(name) }),
        export(getters: Record<string, () => unknown>): void {
          for (const [name, get] of Object.entries(getters))
            Object.defineProperty(module.exports, name, { get, enumerable: true, configurable: true });
        },
        meta: { url: `file://${filename}`, filename, dirname, main: module === this.mainModule },
      },
    };
  }

  private load(wanted: string, name: string): Members {
    const { files } = this.surroundings.program;
    const path = ENDINGS.map((ending) => wanted + ending).find(
      (each) => this.project.has(each) || (each.endsWith('.json') && Object.hasOwn(files, each)),
    );
    if (path === undefined) return this.surroundings.builtIn(name);
    if (!this.project.has(path)) return JSON.parse(files[path]);
    const isLoaded = this.modules.has(path);
    const module = this.modules.get(path) ?? { exports: {} };
    this.modules.set(path, module);
    if (!isLoaded) this.run([this.project.script(path)], path, module, '');
    return module.exports;
  }
}
