import { inflateSync } from 'node:zlib';
import { decode as decodeBmp } from 'bmp-ts';
import exifr from 'exifr';
import jpeg from 'jpeg-js';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { refuse } from '../../messages/message.ts';
import { MAX_PIXELS, type PictureType, pictureTypeOf } from './header.ts';
import type { Pixels } from './ink.ts';
import { chunksOf } from './png-chunks.ts';

const DECODERS: Partial<Record<PictureType, (file: Buffer) => Pixels>> = {
  png: decodePng,
  jpeg: (file) =>
    jpeg.decode(file, { useTArray: true, maxResolutionInMP: MAX_PIXELS / 1e6, maxMemoryUsageInMB: 2048 }),
  gif: decodeGif,
  bmp: (file) => opaqueIfUnseen(decodeBmp(file, { toRGBA: true })),
};

/** Decodes a picture to the pixels that a browser would show. */
export async function decodeInNode(bytes: Uint8Array): Promise<Pixels> {
  const type = pictureTypeOf(bytes);
  const decode = (type && DECODERS[type]) ?? refuse('needsBrowserToDecode');
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const orientation = await exifr.orientation(file).catch(() => undefined);
  try {
    return oriented(decode(file), orientation);
  } catch {
    return refuse('damagedPicture');
  }
}

function decodePng(file: Buffer): Pixels {
  const chunks = [...chunksOf(file)];
  // The decoder does not bound what an interlaced file unpacks to.
  if (file[28] === 1) {
    const data = Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map((chunk) => chunk.data));
    inflateSync(data, { maxOutputLength: (8 * file.readUInt32BE(16) + 16) * (file.readUInt32BE(20) + 8) });
  }
  // The decoder also refuses anything after the last chunk, which viewers ignore.
  const last = chunks.find(({ type }) => type === 'IEND');
  return PNG.sync.read(file.subarray(0, last && last.data.byteOffset - file.byteOffset + 4));
}

/** Decodes only the first frame of a GIF. */
function decodeGif(file: Buffer): Pixels {
  const reader = new GifReader(file);
  const { width, height } = reader;
  const frame = reader.frameInfo(0);
  if (frame.x + frame.width > width || frame.y + frame.height > height) refuse('damagedPicture');
  const data = new Uint8Array(4 * width * height);
  reader.decodeAndBlitFrameRGBA(0, data);
  return { width, height, data };
}

/** Most bitmaps have no opacity, and leave zeros in its place. */
function opaqueIfUnseen({ width, height, data }: Pixels): Pixels {
  const isUnseen = data.every((value, at) => at % 4 < 3 || value === 0);
  for (let at = 3; isUnseen && at < data.length; at += 4) data[at] = 255;
  return { width, height, data };
}

/** A camera saves its sensor's rows, and notes in Exif, from 1 to 8, how to mirror and turn them. */
function oriented(pixels: Pixels, orientation = 1): Pixels {
  if (!(orientation > 1 && orientation <= 8)) return pixels;
  const isTransposed = orientation > 4;
  const [flipsColumns, flipsRows] = [
    [2, 3, 7, 8],
    [3, 4, 6, 7],
  ].map((some) => some.includes(orientation));
  const [width, height] = isTransposed ? [pixels.height, pixels.width] : [pixels.width, pixels.height];
  const from = new Uint32Array(Uint8Array.from(pixels.data).buffer);
  const turned = from.map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const [column, row] = isTransposed ? [y, x] : [x, y];
    return from[
      (flipsRows ? pixels.height - 1 - row : row) * pixels.width +
        (flipsColumns ? pixels.width - 1 - column : column)
    ];
  });
  return { width, height, data: new Uint8Array(turned.buffer) };
}
