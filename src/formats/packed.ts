import { Unzlib, zlibSync } from 'fflate';
import { fromLinkText, toLinkText } from '../maze/bytes.ts';
import type { Maze } from '../maze/maze.ts';
import { InputError, refuse } from '../messages/message.ts';
import { readJson, writeJson } from './json/own-file.ts';
import { checkFileSize } from './reading.ts';

/** Deflate expands at most a thousandfold, so a slice of this size cannot overshoot the limit by much. */
const SLICE_BYTES = 1024;

/** A maze for a link or the browser's storage: its JSON file, compressed with zlib, as base64url. */
export function packMaze(maze: Maze): string {
  const level = maze.cellCount > 100_000 ? 1 : 9;
  return toLinkText(zlibSync(new TextEncoder().encode(writeJson(maze)), { level }));
}

export function unpackMaze(packed: string): Maze {
  const bytes = fromLinkText(packed) ?? refuse('damagedLink');
  const decoder = new TextDecoder();
  let text = '';
  let checksum = 1;
  const stream = new Unzlib((chunk) => {
    checkFileSize(text.length + chunk.length);
    text += decoder.decode(chunk, { stream: true });
    checksum = adler32(checksum, chunk);
  });
  try {
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof InputError ? error : refuse('damagedLink');
  }
  // The library skips the checksum, and one wrong letter could otherwise open as a different maze.
  if (bytes.length < 6 || new DataView(bytes.buffer).getInt32(bytes.length - 4) !== checksum)
    refuse('damagedLink');
  return readJson(text);
}

function adler32(before: number, bytes: Uint8Array): number {
  let sum = before & 0xffff;
  let sumOfSums = before >>> 16;
  for (const byte of bytes) {
    sum = (sum + byte) % 65521;
    sumOfSums = (sumOfSums + sum) % 65521;
  }
  return (sumOfSums << 16) | sum;
}
