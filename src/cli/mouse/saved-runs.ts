import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { decodeText } from '../../formats/text/lines.ts';
import { InputError } from '../../messages/message.ts';
import { RecordedRun } from '../../mouse/recorded-run.ts';
import { isRunFile, RUN_EXTENSION, readHeader } from '../../mouse/run-file.ts';
import { UsageError } from '../common/flags.ts';
import { interject } from '../common/progress.ts';
import { checkWritable, save } from '../common/save.ts';
import type { Trial } from './trial.ts';

const SCRIPT = /\.(?:py|[cm]?[jt]s|jar|java|go|rb|lua|pl|php|sh|jl|r|dll|exe)$/i;
const LONGEST_NAME = 60;

/** The program and its script, without their folders. Runs get shared, and any other argument may be a secret. */
export function mouseNameOf([program, ...words]: readonly string[]): string {
  const script = words.find((word) => SCRIPT.test(word) && existsSync(word));
  return [program, ...(script ? [script] : [])]
    .map((word) => basename(word))
    .join(' ')
    .slice(0, LONGEST_NAME);
}

/** Where the run of each maze file is to be saved. */
export function targetsFor(files: readonly string[], path: string): string[] {
  const existing = statSync(path, { throwIfNoEntry: false });
  const isFolder = files.length > 1 || path.endsWith('/') || existing?.isDirectory();
  if (isFolder && existing?.isFile())
    throw new UsageError(`${path} is a file. With several mazes, --save needs a folder.`);
  if (isFolder) mkdirSync(path, { recursive: true });
  const names = files.map((file) => basename(file));
  const targets = names.map((name, i) =>
    isFolder ? join(path, `${name}${names.indexOf(name) === i ? '' : `-${i + 1}`}.${RUN_EXTENSION}`) : path,
  );
  for (const target of targets) {
    checkWritable(target);
    runSavedAt(target);
  }
  return targets;
}

/** A run that fell short goes beside the one that is there, and not over it. */
export async function saveRun(trial: Trial, text: string, target: string): Promise<void> {
  const old = runSavedAt(target);
  const extension = extname(target);
  const beside = `${target.slice(0, target.length - extension.length)}.unfinished${extension}`;
  const path = old === undefined || mayReplace(trial, old) ? target : beside;
  if (path === beside) runSavedAt(beside);
  await save(path, new TextEncoder().encode(text));
  if (path === beside) interject(`${target} was kept, since this run fell short. The new one is ${beside}.`);
}

/**
 * The run that is saved at a path, or undefined if there is nothing to lose. Throws a UsageError for any
 * other file.
 */
function runSavedAt(path: string): string | undefined {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const text = decodeText(readFileSync(path));
  if (text === '') return undefined;
  if (isRunFile(text)) return text;
  throw new UsageError(
    `${path} is not a saved run, so --save will not replace it. Name another file, such as run.${RUN_EXTENSION}.`,
  );
}

function mayReplace({ ending, simulator: { score } }: Trial, old: string): boolean {
  if (ending === 'failure' || ending === 'stopped') return false;
  return score.best !== undefined || (score.total.distance > 0 && !mayHaveReachedGoal(old));
}

function mayHaveReachedGoal(text: string): boolean {
  const [header, ...lines] = text.trim().split(/[\r\n]+/);
  try {
    const run = new RecordedRun(readHeader(header));
    run.read(lines);
    return run.steps.at(-1)?.score.best !== undefined;
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}
