// Makes programs of some files: one project, or a class's programs.
import { baseName, isPage, languageOfPath, readsArguments } from '../../../programs/protocol/sources.ts';
import type { Draft } from '../../document/program-store.ts';
import { isProgramName } from '../../ui/incoming.ts';

/** The text of each file, by its path. */
export type Texts = ReadonlyMap<string, string>;

const NO_ENTRY = /(^|\/)(__init__|setup|conftest|test_\w*|\w*[._]test)\.\w+$|(^|\/)tests?\//i;
const USUAL_ENTRY = /(^|\/)(__)?(main|index|app|run|sketch)(__)?\.\w+$/i;
const NO_DATA = /(^|\/)(readme|licen[cs]e|requirements|package|makefile)[^/]*$|\.(md|css|toml|ya?ml|cfg)$/i;
const IMPORTS = /^\s*(?:from|import)\s.*|\b(?:require|import)\s*\(.*|\bfrom\s*['"].*|<script\b.*/gm;

const stemOf = (path: string): string =>
  baseName(path.replace(/\/(__init__\.py|index\.js)$/, '')).replace(/\.\w+$/, '');
const topOf = (path: string): string => path.replace(/(?<=\/).*|^[^/]*$/, '');

/** Takes off the folders that all the paths begin with. */
export function withoutCommonFolder(texts: Texts): { name: string; texts: Texts } {
  const [top] = [...texts.keys()].map(topOf);
  if (!top || [...texts.keys()].some((path) => !path.startsWith(top))) return { name: '', texts };
  const inner = withoutCommonFolder(
    new Map([...texts].map(([path, text]) => [path.slice(top.length), text])),
  );
  return { ...inner, name: top.slice(0, -1) };
}

/** The files that a program can begin in: those that no other file loads. The likeliest comes first. */
export function entriesAmong(texts: Texts): string[] {
  const sources = [...texts.keys()].filter((path) => languageOfPath(path) !== undefined);
  const programs = sources.length > 0 ? sources : [...texts.keys()].filter(isProgramName);
  const loadedBy = new Map(
    programs.map((path) => [
      path,
      new Set(
        texts
          .get(path)
          ?.match(IMPORTS)
          ?.join(' ')
          .split(/[^\w-]+/),
      ),
    ]),
  );
  const isLoaded = (path: string): boolean =>
    !isPage(path) &&
    programs.some(
      (other) =>
        other !== path &&
        languageOfPath(other) === languageOfPath(path) &&
        loadedBy.get(other)?.has(stemOf(path)),
    );
  const entries = programs.filter(
    (path) =>
      !isLoaded(path) && !NO_ENTRY.test(path) && (!isPage(path) || /<script/i.test(texts.get(path) ?? '')),
  );
  const merit = (path: string): number =>
    2 * Number(USUAL_ENTRY.test(path)) +
    Number(/__main__|require\.main|function setup/.test(texts.get(path) ?? ''));
  // In a class, a student who used another language is listed too, and told what can grade it.
  const others =
    entries.length > 1
      ? [...texts.keys()].filter(
          (path) => isProgramName(path) && !programs.includes(path) && !/\.[cm]?js$/i.test(path),
        )
      : [];
  return [...(entries.length > 0 ? entries : programs).sort((a, b) => merit(b) - merit(a)), ...others];
}

/** A program that wants a file on its command line is given the first that it does not name itself. */
export function likelyArguments(source: string, paths: readonly string[]): string {
  const wantsFile =
    readsArguments(source) && (!source.includes('argparse') || /add_argument\(\s*['"]\w/.test(source));
  const file = wantsFile
    ? paths.find((path) => !isProgramName(path) && !isPage(path) && !NO_DATA.test(path))
    : undefined;
  return file?.includes(' ') ? `"${file}"` : (file ?? '');
}

export function projectOf(texts: Texts, path: string, name: string): Draft {
  const source = texts.get(path) ?? '';
  const files = Object.fromEntries([...texts].filter(([other]) => other !== path));
  const language = languageOfPath(path) ?? 'javascript';
  return {
    name,
    path,
    source,
    language,
    files,
    input: '',
    arguments: likelyArguments(source, Object.keys(files)),
  };
}

/** Each of a class's programs has the files of its own folder, and those at the top that are nobody's program. */
export function programsAmong(texts: Texts, entries: readonly string[], folder: string): Draft[] {
  return entries
    .toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((entry) => {
      const isNear = (path: string): boolean =>
        path === entry || (!entries.includes(path) && [topOf(entry), ''].includes(topOf(path)));
      return projectOf(
        new Map([...texts].filter(([path]) => isNear(path))),
        entry,
        folder ? `${folder}/${entry}` : entry,
      );
    });
}

/** The same project, begun in another of its files. */
export function enteredAt({ path: before = '', source, files, name, input }: Draft, path: string): Draft {
  return { ...projectOf(new Map([[before, source], ...Object.entries(files)]), path, name), input };
}
