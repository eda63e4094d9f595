// A run that `mazescope trace` recorded. Its file has a heading, a line of JSON with all but the log, and then a line for each of the log's batches.
import { packMaze, unpackMaze } from '../formats/json/packed.ts';
import type { Maze } from '../maze/maze.ts';
import { refuse } from '../messages/message.ts';
import type { Request } from './analysis/result.ts';
import { fieldsOf, Garbled, list, oneOf, parsed, readEnding, text, whole } from './protocol/checks.ts';
import { LIMITS } from './protocol/limits.ts';
import { joinedSource, sourcesOf } from './protocol/sources.ts';
import { type Ending, KINDS, type Kind, type Language, type Program } from './protocol/task.ts';

export const TRACE_EXTENSION = 'trace';
/** The path of the run, relative to the page, while `trace` serves it. */
export const LIVE_TRACE_PATH = 'program/run';
const MAGIC = 'mazescope-trace';
const VERSION = 1;

export interface TracedRun {
  readonly program: Program;
  readonly kind: Kind;
  /** The log's batches, which are checked only as they are analyzed. */
  readonly log: readonly string[];
  readonly ending: Ending;
  /** The maze that a `solve` or a `generate` was given. */
  readonly maze: Maze;
}

export const isTraceFile = (beginning: string): boolean => beginning.trimStart().startsWith(`${MAGIC} `);

/** The program whose files these are, the entry first. */
export function programOf(language: Language, sources: unknown): Program {
  try {
    const [[path, source], ...others] = list(sources)
      .map(fieldsOf)
      .map((each) => [text(each.path), text(each.text)]);
    if (source.length <= LIMITS.source)
      return { language, path, source, files: Object.fromEntries(others), input: '' };
  } catch {
    // Whatever is wrong with them, the message is the same.
  }
  return refuse('damagedTrace');
}

export const requestOf = ({ program, kind, log, ending, maze }: TracedRun): Request => ({
  ...{ language: program.language, source: joinedSource(program), kind, log, ending },
  maze: maze.toData(),
  corrections: {},
});

export function writeTrace({ program, kind, log, ending, maze }: TracedRun): string {
  const sources = sourcesOf(program).map(({ path, text }) => ({ path, text }));
  const facts = {
    language: program.language,
    kind,
    ending,
    batches: log.length,
    maze: packMaze(maze),
    sources,
  };
  return [`${MAGIC} ${VERSION}`, JSON.stringify(facts), ...log, ''].join('\n');
}

export function readTrace(file: string): TracedRun {
  const [heading, facts = '', ...log] = file.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  const version = isTraceFile(heading ?? '') ? Number(heading.trim().slice(MAGIC.length)) : Number.NaN;
  if (version > VERSION) refuse('runOfOtherVersion', version);
  try {
    const { language, kind, ending, batches, maze, sources } = fieldsOf(parsed(facts));
    oneOf([log.length], whole(batches));
    // A file that was cut short in its last line must not pass for a program that sent nonsense.
    if (fieldsOf(ending).stop !== 'garbled') parsed(log.at(-1) ?? '[]');
    const traced = { hadWindow: fieldsOf(fieldsOf(ending).traced).hadWindow === true };
    return {
      program: programOf(oneOf(['python', 'javascript'] as const, language), sources),
      kind: oneOf(KINDS, kind),
      ending: { ...readEnding(JSON.stringify(ending ?? null)), traced },
      maze: unpackMaze(text(maze)),
      log,
    };
  } catch (error) {
    if (error instanceof Garbled) refuse('damagedTrace');
    throw error;
  }
}
