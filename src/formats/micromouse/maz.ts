import { placeMouseEnds } from '../common/mouse-ends.ts';
import { NO_MARKS } from '../common/place-ends.ts';
import type { Reading } from '../common/reading.ts';
import { mazeOfCellWalls } from '../walls/cell-list.ts';

/**
 * A byte for each cell, column by column from the bottom left: north 1, east 2, south 4, west 8. The format
 * has no signature, so it is known by its size and by neighbors that agree on their walls.
 */
export function readMaz(bytes: Uint8Array): Reading | undefined {
  const size = Math.sqrt(bytes.length);
  if (size !== 16 && size !== 32) return undefined;
  const cells = bytes.map(
    (_, cell) => bytes[(cell % size) * size + size - 1 - Math.floor(cell / size)] & 0b1111,
  );
  const { maze, notices, disagreements } = mazeOfCellWalls(size, size, cells);
  // Text of a few symbols could agree by chance; even an empty maze has nine kinds of cell.
  if (new Set(cells).size < 7 || disagreements > bytes.length / 10 || maze.openings.length > size)
    return undefined;
  return { maze, summary: placeMouseEnds(maze, NO_MARKS), notices };
}

const LONGEST_LISTING = 40_000;

/** Reads a .maz file's bytes written out as numbers, as in a mouse's own program. Returns undefined for other text. */
export function readMazListing(text: string): Reading | undefined {
  if (text.length > LONGEST_LISTING) return undefined;
  const code = text.replace(/\/\*.*?(?:\*\/|$)|(?:\/\/|#)[^\n]*/gs, '');
  const values = code.slice(code.lastIndexOf('=') + 1).match(/\b(?:0x[\da-f]+|\d+)\b/gi) ?? [];
  return readMaz(Uint8Array.from(values, Number));
}
