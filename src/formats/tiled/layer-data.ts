import { Decompress as Inflate } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { fromLinkText } from '../../maze/bytes.ts';
import { inflateAtMost } from '../common/inflate.ts';
import type { JsonObject } from '../json/parse.ts';

/** The top bits say how a tile is flipped. */
const TILE_BITS = 0x0fffffff;

/** Decodes a layer's `count` tiles, in any encoding; returns undefined if the data holds anything else. */
export function tilesOf(
  data: unknown,
  { encoding, compression }: JsonObject,
  count: number,
): Uint32Array | undefined {
  const numbers =
    typeof data !== 'string'
      ? data
      : encoding === 'base64'
        ? unpacked(data, compression, count)
        : data
            .trim()
            .replace(/,$/, '')
            .split(',', count + 1);
  if (!(Array.isArray(numbers) || numbers instanceof Uint32Array) || numbers.length !== count)
    return undefined;
  const tiles = new Uint32Array(count);
  for (let at = 0; at < count; at++) {
    const tile = Number(numbers[at]);
    if (!Number.isInteger(tile)) return undefined;
    tiles[at] = tile & TILE_BITS;
  }
  return tiles;
}

function unpacked(base64: string, compression: unknown, count: number): Uint32Array | undefined {
  const packed = fromLinkText(base64.replace(/[\s=]/g, '').replaceAll('+', '-').replaceAll('/', '_'));
  try {
    const bytes =
      packed && compression
        ? inflateAtMost(
            packed,
            4 * count,
            (onData) => new (compression === 'zstd' ? Unzstd : Inflate)(onData),
          )
        : packed;
    return bytes && new Uint32Array(bytes.buffer);
  } catch {
    return undefined;
  }
}
