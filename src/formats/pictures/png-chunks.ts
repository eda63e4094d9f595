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

const END_CHUNK_BYTES = 12;

/** The file with one more chunk, just before its last. */
export function withChunk(png: Uint8Array, type: string, data: Uint8Array): Uint8Array {
  const at = png.length - END_CHUNK_BYTES;
  const longer = new Uint8Array(png.length + 12 + data.length);
  const view = new DataView(longer.buffer);
  longer.set(png.subarray(0, at));
  view.setUint32(at, data.length);
  longer.set(new TextEncoder().encode(type), at + 4);
  longer.set(data, at + 8);
  view.setUint32(at + 8 + data.length, crc32(longer.subarray(at + 4, at + 8 + data.length)));
  longer.set(png.subarray(at), at + 12 + data.length);
  return longer;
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
