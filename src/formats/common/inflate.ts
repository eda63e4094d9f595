/** A decompressor that is fed piece by piece. */
export interface Inflater {
  push(bytes: Uint8Array, isLast: boolean): void;
}

/** Deflate expands at most a thousandfold, so a slice of this size cannot overshoot a limit by much. */
const SLICE_BYTES = 8192;

/**
 * Unpacks no more than `limit` bytes, since a few kilobytes can hold gigabytes; undefined if there are more.
 * Damaged data throws the decompressor's own error.
 */
export function inflateAtMost(
  packed: Uint8Array,
  limit: number,
  create: (onData: (chunk: Uint8Array) => void) => Inflater,
): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const tooLarge = new Error();
  const inflater = create((chunk) => {
    size += chunk.length;
    if (size > limit) throw tooLarge;
    chunks.push(chunk.slice());
  });
  try {
    for (let at = 0; at < packed.length; at += SLICE_BYTES)
      inflater.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  } catch (error) {
    if (size > limit) return undefined;
    throw error;
  }
  const whole = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
