import { LIMITS } from './limits.ts';
import type { Language, Program } from './task.ts';

/** One file of a program. The lines of all its files are numbered in one run, so that a step needs only one number. */
export interface Source {
  readonly path: string;
  readonly text: string;
  /** How many lines the files before this one have. */
  readonly offset: number;
}

const EXTENSIONS: Record<Language, RegExp> = { python: /\.py$/i, javascript: /\.([cm]?js|html?)$/i };
/** A library that a page carries with it. A stand-in takes its place. */
const LIBRARY = /\.min\.js$|(^|\/)(p5|jquery)(\.\w+|-[\d.]+)?\.js$/i;

export const languageOfPath = (path: string): Language | undefined =>
  (['python', 'javascript'] as const).find(
    (language) => EXTENSIONS[language].test(path) && !LIBRARY.test(path),
  );

export const isPage = (path: string): boolean => /\.html?$/i.test(path);
export const folderOf = (path: string): string => path.replace(/[^/]*$/, '');
export const baseName = (path: string): string => path.replace(/.*[\\/]/, '');

export const entryPathOf = ({ path, language }: Program): string =>
  path || (language === 'python' ? 'program.py' : 'program.js');

/** The files that are traced: the entry, and then as many of the others in its language as the limit has room for. */
export function sourcesOf(program: Program): Source[] {
  const sources: Source[] = [];
  let [offset, room] = [0, LIMITS.source];
  const others = Object.entries(program.files).filter(([path]) => languageOfPath(path) === program.language);
  for (const [path, text] of [[entryPathOf(program), program.source], ...others]) {
    if (sources.length > 0 && text.length > room) continue;
    sources.push({ path, text, offset });
    offset += text.split('\n').length;
    room -= text.length;
  }
  return sources;
}

/** The file that has a line of the whole program. */
export const sourceAt = (sources: readonly Source[], line: number): Source =>
  sources.findLast(({ offset }) => offset < line) ?? sources[0];

/** All of a program's sources as one text, in which each line has its number. */
export const joinedSource = (program: Program): string =>
  sourcesOf(program)
    .map(({ text }) => text)
    .join('\n');

/** Tells whether two programs have the same text in every file. */
export const isSameProgram = (a: Program, b: Program): boolean =>
  a.source === b.source && joinedSource(a) === joinedSource(b);

/** The words of a command line. Quotes keep a word's spaces. */
export const argumentsOf = ({ arguments: line = '' }: Program): string[] =>
  (line.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));

export const readsArguments = (source: string): boolean => /\bargv\b|argparse/.test(source);
