import { Unzlib, zlibSync } from 'fflate';
import { fromLinkText, toLinkText } from '../../maze/bytes.ts';
import type { Maze } from '../../maze/maze.ts';
import { refuse } from '../../messages/message.ts';
import { inflateAtMost } from '../common/inflate.ts';
import { MAX_FILE_BYTES, refuseAsTooLarge } from '../common/reading.ts';
import { isOwnFile, mazeOfOwnFile, writeJson } from './own-file.ts';
import { parseIfJson } from './parse.ts';

/** A maze for a link or the browser's storage: its JSON file, compressed with zlib, as base64url. */
export function packMaze(maze: Maze): string {
  return packText(writeJson(maze), maze.cellCount > 100_000 ? 1 : 9);
}

export function unpackMaze(packed: string): Maze {
  const text = unpackText(packed);
  const root = parseIfJson(text);
  return isOwnFile(root) ? mazeOfOwnFile(root, text) : refuse('damagedLink');
}

export const packText = (text: string, level: 1 | 9 = 9): string =>
  toLinkText(zlibSync(new TextEncoder().encode(text), { level }));

export function unpackText(packed: string): string {
  const bytes = fromLinkText(packed) ?? refuse('damagedLink');
  const file = inflated(bytes) ?? refuseAsTooLarge();
  // The library skips the checksum, and one wrong letter could otherwise open as a different maze.
  if (bytes.length < 6 || new DataView(bytes.buffer).getInt32(bytes.length - 4) !== adler32(file))
    refuse('damagedLink');
  return new TextDecoder().decode(file);
}

function inflated(bytes: Uint8Array): Uint8Array | undefined {
  try {
    return inflateAtMost(bytes, MAX_FILE_BYTES, (onData) => new Unzlib(onData));
  } catch {
    return refuse('damagedLink');
  }
}

function adler32(bytes: Uint8Array): number {
  let [sum, sumOfSums] = [1, 0];
  for (let at = 0; at < bytes.length; at++) {
    sum = (sum + bytes[at]) % 65521;
    sumOfSums = (sumOfSums + sum) % 65521;
  }
  return (sumOfSums << 16) | sum;
}
