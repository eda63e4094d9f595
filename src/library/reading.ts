import type { Reading } from '../formats/common/reading.ts';
import { readHints } from '../formats/hints.ts';
import type { Pixels } from '../formats/pictures/ink.ts';
import { readAnyMaze } from '../formats/read.ts';
import { readFile } from '../formats/read-file.ts';
import { quote, refuse } from '../messages/message.ts';
import { inWords } from '../messages/wording.ts';
import type { OpenedMaze, ReadOptions } from './types.ts';

/** Reads a maze in any known format but a picture. Throws an InputError if the content is no maze, or is ambiguous. */
export function readMaze(content: string | Uint8Array | ArrayBuffer, options: ReadOptions = {}): OpenedMaze {
  return inEnglish(readAnyMaze(contentOf(content), readHints(options)));
}

/**
 * Like `readMaze`, but also reads pictures: PNG, JPEG, GIF and BMP in Node, and in a page whatever the
 * browser decodes.
 */
export async function readPicture(
  content: Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Promise<OpenedMaze> {
  return inEnglish(await readFile(contentOf(content), readHints(options), decode));
}

async function decode(picture: Uint8Array): Promise<Pixels> {
  if (typeof OffscreenCanvas === 'undefined' || typeof Image === 'undefined')
    return (await import('../formats/pictures/decode-in-node.ts')).decodeInNode(picture);
  return (await import('../formats/pictures/decode-in-browser.ts')).decodeInBrowser(picture);
}

function contentOf(given: unknown): string | Uint8Array {
  if (given instanceof ArrayBuffer) return new Uint8Array(given);
  return typeof given === 'string' || given instanceof Uint8Array
    ? given
    : refuse('notContent', quote(given));
}

const inEnglish = ({ maze, summary, notices, parts = [] }: Reading): OpenedMaze => ({
  maze,
  summary: inWords(summary),
  notices: notices.map((notice) => inWords(notice)),
  parts: parts.map(({ name, role }) => ({ name, role })),
});
