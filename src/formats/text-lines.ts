import { refuse } from '../messages/message.ts';

export interface Line {
  /** In the file, from 1. */
  readonly number: number;
  readonly text: string;
}

/** UTF-8 or UTF-16, with or without a byte order mark; anything else is taken for Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const hasMark = (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
  const isWide = hasMark || (bytes.length % 2 === 0 && (first === 0) !== (second === 0));
  const encoding = isWide ? (first === 0xfe || first === 0 ? 'utf-16be' : 'utf-16le') : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function linesOf(text: string): Line[] {
  if (/[^\P{Cc}\s\u0080-\u009f]/u.test(text)) refuse('notATextFile');
  const all = text.split(/\r{0,2}\n|\r/).map((line, i) => ({ number: i + 1, text: line }));
  if (text.trim() === '') refuse('emptyFile');
  return all;
}

/** From the first line that belongs to the maze to the last. */
export function trimLines(
  lines: readonly Line[],
  belongs = (text: string): boolean => text.trim() !== '',
): Line[] {
  return lines.slice(
    lines.findIndex(({ text }) => belongs(text)),
    lines.findLastIndex(({ text }) => belongs(text)) + 1,
  );
}
