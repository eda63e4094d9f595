import { fstatSync, writeFileSync } from 'node:fs';

const SYSTEM_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such folder.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EFBIG: 'It is larger than this system allows.',
  EDQUOT: 'The disk quota is used up.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
};

export function describeFault(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return SYSTEM_FAULTS[code] ?? message;
}

/** A file's name or content must not be able to steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\uFFFD');

/** Prints a notice or an error on standard error. */
export function tell(text: string): void {
  console.error(printable(text));
}

/**
 * Writes all the content to standard output, or throws. Node's own stream drops the rest when a file takes
 * only a part.
 */
export function print(content: string | Uint8Array): void {
  try {
    if (fstatSync(1).isFile()) writeFileSync(1, content);
    else process.stdout.write(content);
  } catch (error) {
    throw new Error(`Standard output could not be written. ${describeFault(error)}`);
  }
}

export const printLine = (text: string): void => print(`${text}\n`);
