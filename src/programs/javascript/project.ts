import type { Program as Tree } from 'acorn';
import { baseName, folderOf, isPage, type Source, sourcesOf } from '../protocol/sources.ts';
import type { Kind, Program } from '../protocol/task.ts';
import { scriptsIn, type Tag, tagsOf } from './html.ts';
import { Instrumenter } from './instrument.ts';
import { entriesOf, namesUsedIn, parseProgram, topNames } from './syntax.ts';

const USES_PAGE = /\b(document|window|alert|requestAnimationFrame|createCanvas)\s*[.(]/;
const USES_NODE = /\brequire\s*\(|\bprocess\./;

/** One source, instrumented. */
export interface Script extends Source {
  readonly tree: Tree;
  readonly code: string;
}

/** A source that is not JavaScript. That is a fault only if it is run. */
export class Unparsed extends SyntaxError {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message.replace(/ \(\d+:\d+\)$/, ''));
  }
}

/** The path that a relative one leads to from a file. */
export const pathFrom = (file: string, relative: string): string =>
  decodeURI(new URL(relative, `file:///${encodeURI(folderOf(file))}`).pathname.slice(1));

/** A program's scripts, and which of them run together. */
export class Project {
  readonly instrumenter: Instrumenter;
  readonly sources: readonly Source[];
  /** The tags of the page that the program belongs to, if it has one. */
  readonly tags: readonly Tag[] = [];
  readonly isInPage: boolean;
  private readonly scripts = new Map<string, Script | Unparsed>();
  private readonly pagePaths: readonly string[] | undefined;

  constructor(program: Program) {
    this.sources = sourcesOf(program);
    const [entry] = this.sources;
    for (const { path, text } of this.sources.filter((each) => isPage(each.path)).reverse()) {
      const tags = tagsOf(text);
      const loaded = tags.flatMap(({ name, attributes: { src } }) =>
        name === 'script' && src ? baseName(src) : [],
      );
      const paths = [
        ...loaded.flatMap((name) => this.sources.find((each) => baseName(each.path) === name)?.path ?? []),
        path,
      ];
      if (paths.includes(entry.path)) [this.tags, this.pagePaths] = [tags, paths];
    }
    this.isInPage =
      this.pagePaths !== undefined ||
      (this.sources.some(({ text }) => USES_PAGE.test(text)) && !USES_NODE.test(entry.text));
    this.instrumenter = new Instrumenter(this.isInPage);
    for (const source of this.sources) this.scripts.set(source.path, this.instrument(source));
  }

  /** Which of `solve` and `generate` are left for us to call. A page calls its own. */
  get entries(): Kind[] {
    return this.pagePaths || this.isSketch ? [] : entriesOf(this.script(this.sources[0].path).tree);
  }

  /** The scripts that share their globals, in the order in which they run. Without a page, those are the ones that need each other. */
  get main(): Script[] {
    if (this.pagePaths) return this.pagePaths.map((path) => this.script(path));
    const needed = [this.script(this.sources[0].path)];
    for (const _ of needed) {
      const { read, given } = namesUsedIn(needed.map(({ tree }) => tree));
      const lacking = read.filter((name) => !given.has(name));
      const giver = [...this.scripts.values()].find(
        (each) => !(each instanceof Unparsed) && topNames(each.tree).some((name) => lacking.includes(name)),
      );
      if (giver && !needed.includes(giver as Script)) needed.push(giver as Script);
    }
    return needed.reverse();
  }

  get isSketch(): boolean {
    return this.main.some(
      ({ text, tree }) => topNames(tree).includes('setup') && text.includes('createCanvas'),
    );
  }

  has(path: string): boolean {
    return this.scripts.has(path);
  }

  script(path: string): Script {
    const script = this.scripts.get(path);
    if (!script || script instanceof Unparsed) throw script;
    return script;
  }

  private instrument(source: Source): Script | Unparsed {
    const text = isPage(source.path) ? scriptsIn(source.text) : source.text;
    try {
      const tree = parseProgram(text);
      return { ...source, tree, code: this.instrumenter.instrument(text, tree, source.offset) };
    } catch (error) {
      const { loc, message } = error as SyntaxError & { loc?: { line: number } };
      return new Unparsed(message, source.offset + (loc?.line ?? 1));
    }
  }
}
