import type { Maze } from '../../maze/maze.ts';
import { packMaze } from '../json/packed.ts';
import { pictureTypeOf } from './header.ts';
import { chunksOf, crc32, withChunk } from './png-chunks.ts';

// Pixels cannot say everything about a maze, so an exported picture carries the maze itself. A seal before it
// changes with the picture, so that one which was painted on is traced and not taken at its word.

const KEYWORD = 'mazescope\0';
const SVG_OPENING = '<metadata class="mazescope">';

const sealOf = (text: string): string => crc32(new TextEncoder().encode(text)).toString(16);

const sealOfPng = (png: Uint8Array): string =>
  sealOf(
    [...chunksOf(png)]
      .filter(({ type }) => type === 'IDAT')
      .map(({ checksum }) => checksum)
      .join(),
  );

/** Version control may change line ends, which is no change to the picture. */
const sealOfSvg = (svg: string): string => sealOf(svg.replace(/\s/g, ''));

export function withEmbeddedMaze(png: Uint8Array, maze: Maze): Uint8Array {
  return withChunk(png, 'tEXt', new TextEncoder().encode(`${KEYWORD}${sealOfPng(png)} ${packMaze(maze)}`));
}

/** `drawing` is an SVG without its closing tag. */
export const closedWithMaze = (drawing: string, maze: Maze): string =>
  `${drawing}${SVG_OPENING}${sealOfSvg(drawing)} ${packMaze(maze)}</metadata>\n</svg>\n`;

/** The packed maze inside a picture that we exported, unless the picture has changed since. */
export function embeddedText(picture: string | Uint8Array): string | undefined {
  const type = pictureTypeOf(picture);
  if (type === 'svg') return inSvg(typeof picture === 'string' ? picture : new TextDecoder().decode(picture));
  if (type !== 'png' || typeof picture === 'string') return undefined;
  for (const { type, data } of chunksOf(picture)) {
    const text = type === 'tEXt' ? new TextDecoder().decode(data) : '';
    if (!text.startsWith(KEYWORD)) continue;
    const [seal, packed = ''] = text.slice(KEYWORD.length).split(' ', 2);
    return seal === sealOfPng(picture) ? packed : undefined;
  }
  return undefined;
}

function inSvg(svg: string): string | undefined {
  const at = svg.lastIndexOf(SVG_OPENING);
  const [, seal, packed] =
    /^(\w+) ([\w-]+)<\/metadata>\s*<\/svg>\s*$/.exec(svg.slice(at + SVG_OPENING.length)) ?? [];
  return at >= 0 && seal === sealOfSvg(svg.slice(0, at)) ? packed : undefined;
}
