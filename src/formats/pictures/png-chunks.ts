import { zlibSync } from 'fflate';

export interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
  readonly checksum: number;
}

/** The chunks of a PNG file, as far as they are whole. */
export function* chunksOf(bytes: Uint8Array): Generator<Chunk> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 8; at + 12 <= bytes.length; ) {
    const end = at + 8 + view.getUint32(at);
    if (end + 4 > bytes.length) return;
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    yield { type, data: bytes.subarray(at + 8, end), checksum: view.getUint32(end) };
    at = end + 4;
  }
}

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
const END_CHUNK_BYTES = 12;
/** Eight bits for each of red, green and blue, and no interlacing. */
const RGB = [8, 2, 0, 0, 0];

const bigEndian = (word: number): number[] => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255);

function joined(...parts: ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const content = joined(new TextEncoder().encode(type), data);
  return joined(bigEndian(data.length), content, bigEndian(crc32(content)));
}

/** The file with one more chunk, just before its last. */
export const withChunk = (png: Uint8Array, type: string, data: Uint8Array): Uint8Array =>
  joined(png.subarray(0, -END_CHUNK_BYTES), chunk(type, data), png.subarray(-END_CHUNK_BYTES));

/** A PNG file of pixels that have three bytes each. pngjs, which decodes, needs Node and so cannot write for the page. */
export function pngOfPixels(
  width: number,
  height: number,
  pixels: Uint8Array | Uint8ClampedArray,
): Uint8Array {
  // Each row begins with its filter, where 0 is none.
  const rows = new Uint8Array(pixels.length + height);
  for (let y = 0; y < height; y++)
    rows.set(pixels.subarray(3 * width * y, 3 * width * (y + 1)), 3 * width * y + y + 1);
  const header = [...bigEndian(width), ...bigEndian(height), ...RGB];
  return joined(
    SIGNATURE,
    chunk('IHDR', header),
    chunk('IDAT', zlibSync(rows, { level: 3 })),
    chunk('IEND', []),
  );
}

const CRC_OF_BYTE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (crc >>> 8) ^ CRC_OF_BYTE[(crc ^ bytes[at]) & 255];
  return ~crc >>> 0;
}
