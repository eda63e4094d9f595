import type { Maze } from '../../maze/maze.ts';
import { packMaze } from '../packed.ts';
import { pictureTypeOf } from './header.ts';
import { chunksOf, crc32, withChunk } from './png-chunks.ts';

// Pixels cannot say everything about a maze, so an exported PNG carries the maze itself in a text chunk.

const KEYWORD = 'mazescope\0';

/** Changes with the pixels, so that a picture which was painted on is traced and not taken at its word. */
function sealOf(png: Uint8Array): string {
  const checksums = [...chunksOf(png)].filter(({ type }) => type === 'IDAT').map(({ checksum }) => checksum);
  return crc32(new TextEncoder().encode(checksums.join())).toString(16);
}

export function withEmbeddedMaze(png: Uint8Array, maze: Maze): Uint8Array {
  return withChunk(png, 'tEXt', new TextEncoder().encode(`${KEYWORD}${sealOf(png)} ${packMaze(maze)}`));
}

/** The packed maze inside a picture that we exported, unless its pixels have changed since. */
export function embeddedText(png: Uint8Array): string | undefined {
  if (pictureTypeOf(png) !== 'png') return undefined;
  for (const { type, data } of chunksOf(png)) {
    const text = type === 'tEXt' ? new TextDecoder().decode(data) : '';
    if (!text.startsWith(KEYWORD)) continue;
    const [seal, packed = ''] = text.slice(KEYWORD.length).split(' ', 2);
    return seal === sealOf(png) ? packed : undefined;
  }
  return undefined;
}
