import { MAX_CELLS, MAX_SIDE } from '../../maze/grids/create-grid.ts';
import { quote, refuse } from '../../messages/message.ts';
import { lineAt } from '../common/line-at.ts';

export interface Line {
  /** The line's number in the file, from 1. */
  readonly number: number;
  readonly text: string;
}

/** Thin walls take two lines for a row, and there may be notes around them. */
export const MOST_LINES = 2 * MAX_SIDE + 200;
/** Some formats take a line for each cell. */
const MOST_LINE_ENDS = MAX_CELLS + 200;
/** Room for the longest row with a quoted word and a separator for each cell. */
const LONGEST_LINE = 16 * MAX_SIDE;

/** Decodes UTF-8 or UTF-16, with or without a byte order mark; anything else is taken for Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const hasMark = (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
  const wide = hasMark ? (first === 0xff ? 'utf-16le' : 'utf-16be') : unmarkedWideEncoding(bytes);
  try {
    return new TextDecoder(wide ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** In UTF-16, spaces and line ends have a zero byte, always on the same side. */
function unmarkedWideEncoding(bytes: Uint8Array): string | undefined {
  const zeros = [0, 0];
  bytes.subarray(0, 20_000).forEach((byte, i) => {
    if (byte === 0 && [10, 13, 32, 35, 44].includes(bytes[i ^ 1])) zeros[i % 2]++;
  });
  if (bytes.length % 2 === 1 || zeros[0] + zeros[1] === 0) return undefined;
  return zeros[0] > zeros[1] ? 'utf-16be' : 'utf-16le';
}

/** Turns every line end into a line feed. */
export function withLineFeeds(text: string): string {
  const pieces = text.split(/\r{1,2}\n|\r/, MOST_LINE_ENDS);
  if (pieces.length === MOST_LINE_ENDS) refuse('tooManyLines', MOST_LINE_ENDS, MAX_SIDE);
  return pieces.join('\n');
}

/** Strips what terminals, web pages and editors add unseen, and makes the line ends plain. */
export function plainText(text: string): string {
  const plain = withLineFeeds(text)
    .replace(/\p{Cc}\[[\d;]{0,40}m/gu, '')
    .replace(/\uFEFF|\uFE0E|\uFE0F|\u200B/g, '')
    .replaceAll('\u00A0', ' ')
    .replace(/[\uFF01-\uFF5E]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/\cZ$/, '');
  if (/[^\P{Cc}\s\u0080-\u009f]/u.test(plain)) refuse('notATextFile');
  return plain;
}

/** Refuses text that is too long or too wide for any maze, before it is taken apart. */
export function linesOf(text: string): Line[] {
  if (!/\S/.test(text)) refuse('emptyFile');
  if (lineAt(text, text.trimEnd().length) > MOST_LINES) refuse('tooManyLines', MOST_LINES, MAX_SIDE);
  const lines = text.split('\n', MOST_LINES).map((line, i) => ({ number: i + 1, text: line }));
  const long = lines.find((line) => line.text.length > LONGEST_LINE);
  if (long) refuse('lineTooLong', long.number, MAX_SIDE);
  return lines;
}

export const isDrawn = ({ text }: Line): boolean => /\S/.test(text);

export function refuseLine({ number, text }: Line): never {
  refuse('notARow', number, quote(text.trim()));
}

/** Blanks out everything around a fenced block, as in a chat message or a multi-line string in a program. */
export function insideFence(text: string): string {
  const fence = /```|"""|'''|`(?=\n)/.exec(text);
  if (!fence) return text;
  const opened = fence.index + fence[0].length;
  const closed = text.indexOf(fence[0], opened);
  if (closed < 0) return text;
  // What follows three backticks names a language; a backslash only joins lines.
  const inside = text.slice(opened, closed).replace(fence[0] === '```' ? /^\w*(?=\n)/ : /^\\(?=\n)/, '');
  return '\n'.repeat(lineAt(text, opened) - 1) + inside;
}
