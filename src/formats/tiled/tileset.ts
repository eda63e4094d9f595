import { pngOfPixels } from '../pictures/png-chunks.ts';
import { TILE_SIZE } from './write.ts';

const FLOOR = [244, 241, 232];
const WALL = [52, 59, 77];

/** Two plain tiles to begin with: floor, then wall. */
export function writeTileset(): Uint8Array {
  const width = 2 * TILE_SIZE;
  const pixels = Array.from({ length: width * TILE_SIZE }, (_, at) =>
    at % width < TILE_SIZE ? FLOOR : WALL,
  );
  return pngOfPixels(width, TILE_SIZE, Uint8Array.from(pixels.flat()));
}
