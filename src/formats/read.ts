import { readBlockText } from './block-text.ts';
import { readJson } from './json.ts';
import { checkFileSize, type Reading } from './reading.ts';
import { decodeText, linesOf, trimLines } from './text-lines.ts';
import { isWallArt, readWallArt } from './wall-art.ts';

/** The one door for every maze that comes in. The format is told from the content, never from a name. */
export function readAnyMaze(content: string | Uint8Array): Reading {
  checkFileSize(content.length);
  const text = (typeof content === 'string' ? content : decodeText(content)).replace(/^\uFEFF/, '');
  if (/^\s*\{/.test(text)) return readJson(text);
  const lines = linesOf(text);
  const drawn = trimLines(lines);
  return isWallArt(drawn) ? readWallArt(drawn) : readBlockText(lines);
}
