import {
  accessSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UsageError } from './flags.ts';
import { uninterrupted } from './interruption.ts';
import { describeFault } from './terminal.ts';

function attempt(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw new UsageError(`${path} could not be written. ${describeFault(error)}`);
  }
}

/** Throws if a path cannot be written. Call this before doing the work whose result the file is to hold. */
export function checkWritable(path: string): void {
  attempt(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    accessSync(old ? path : dirname(path), constants.W_OK);
  });
}

/** The new file takes the old one's place only once it is whole, so a write that fails leaves the old one as it was. */
export async function save(path: string, bytes: Uint8Array): Promise<void> {
  checkWritable(path);
  const old = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device has nothing to lose, and must stay what it is.
  if (old && !old.isFile()) attempt(path, () => writeFileSync(path, bytes));
  else await uninterrupted(() => attempt(path, () => replace(path, bytes, old?.mode)));
}

function replace(path: string, bytes: Uint8Array, mode: number | undefined): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}.part`);
  try {
    writeFileSync(draft, bytes, { flag: 'wx', mode, flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
