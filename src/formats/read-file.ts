import { checkFileSize, type Hints, type Reading } from './common/reading.ts';
import { checkStatedSize, pictureTypeOf } from './pictures/header.ts';
import type { Pixels } from './pictures/ink.ts';
import { readPixels } from './pictures/read-pixels.ts';
import { readAnyMaze, readEmbedded } from './read.ts';

/**
 * Reads any file at all, pictures included. Decoding one is left to the caller, since each platform has its
 * own way.
 */
export async function readFile(
  content: string | Uint8Array,
  hints: Hints,
  decode: (picture: Uint8Array) => Pixels | Promise<Pixels>,
): Promise<Reading> {
  if (typeof content === 'string' || !pictureTypeOf(content)) return readAnyMaze(content, hints);
  checkFileSize(content.length);
  checkStatedSize(content);
  return readEmbedded(content) ?? readPixels(await decode(content), hints);
}
