import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Instrumenter } from '../../programs/javascript/instrument.ts';
import { entriesOf, parseProgram } from '../../programs/javascript/syntax.ts';
import { languageOfPath } from '../../programs/protocol/sources.ts';
import type { Kind } from '../../programs/protocol/task.ts';
import type { MessageName, TraceTask } from './task.ts';

/** The global that the entry's last line hands its `solve` or `generate` to. */
export const MAIN = '$mazescopeMain';

/** A JavaScript program's own files, which are instrumented as Node loads them. */
export class NodeSources {
  readonly instrumenter = new Instrumenter(false, true);
  kind: Kind = 'script';
  /** The names that the program declares as classes or functions. */
  readonly classes = new Set<string>();
  private readonly files = new Map<string, { offset: number; code: string }>();
  private offset = 0;
  private room: number;

  constructor(
    private readonly task: TraceTask,
    private readonly send: (name: MessageName, text: string) => void,
  ) {
    this.room = task.limits.source;
  }

  has(file: string): boolean {
    return this.files.has(file);
  }

  /** The code that Node is to run for a file. */
  codeOf(file: string, given: string): string {
    const path = relative(this.task.root, file).split(sep).join('/');
    const text = given.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    const isOwn = languageOfPath(path) && !isAbsolute(path) && !/^\.\.\/|(^|\/)node_modules\//.test(path);
    // The entry's lines come first, so a file that Node preloads is left alone.
    const isTraced = file === this.task.entry || (isOwn && this.files.size > 0 && text.length <= this.room);
    if (isTraced && !this.files.has(file)) this.add(file, path, text);
    return this.files.get(file)?.code ?? given;
  }

  /** The line of the whole program at which an error was thrown, or 0. */
  lineOf({ stack = '' }: Error): number {
    for (const frame of String(stack).split('\n'))
      for (const [file, { offset }] of this.files) {
        const [, place] = frame.split(`${frame.includes('file:') ? pathToFileURL(file) : file}:`);
        if (place) return offset + (Number.parseInt(place, 10) || 1);
      }
    return 0;
  }

  private add(file: string, path: string, text: string): void {
    const { instrumenter, offset } = this;
    let code = text;
    try {
      const tree = parseProgram(text);
      code = instrumenter.instrument(text, tree, offset);
      if (offset === 0) this.kind = entriesOf(tree)[0] ?? 'script';
      if (offset === 0 && this.kind !== 'script') code += `\n;${MAIN}(${this.kind});`;
    } catch {
      // Node reports the syntax error in its own words.
    }
    for (const [, name, assigned] of text.matchAll(
      /\b(?:class|function)\s+([\w$]+)|([\w$]+)\s*=\s*(?:class|function)\b/g,
    ))
      this.classes.add(name ?? assigned);
    this.files.set(file, { offset, code });
    this.offset += text.split('\n').length;
    this.room -= text.length;
    this.send('source', JSON.stringify({ path, text }));
    this.send('names', JSON.stringify([['program', instrumenter.scopeNames, instrumenter.variables]]));
    this.send('kind', this.kind);
  }
}
