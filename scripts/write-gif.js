import { writeFileSync } from 'node:fs';
import gifenc from 'gifenc';

/** The last color of the palette stands for "as in the frame before". */
const UNCHANGED = 255;

/** Frames are decoded PNGs of one size, each with its `delay` in milliseconds. */
export function writeGif(path, frames) {
  const [{ width, height }] = frames;
  const gif = gifenc.GIFEncoder();
  let before;
  for (const { data, delay } of frames) {
    const pixels = new Uint8Array(data);
    const colors = gifenc.quantize(pixels, UNCHANGED);
    const now = new Uint32Array(pixels.buffer);
    const indices = gifenc
      .applyPalette(pixels, colors)
      .map((index, at) => (now[at] === before?.[at] ? UNCHANGED : index));
    const palette = Array.from({ length: 256 }, (_, i) => colors[i] ?? [0, 0, 0]);
    gif.writeFrame(indices, width, height, {
      palette,
      delay,
      dispose: 1,
      transparent: true,
      transparentIndex: UNCHANGED,
    });
    before = now;
  }
  gif.finish();
  writeFileSync(path, gif.bytes());
}
