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
