import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Film, Frames } from './film.ts';

/** The last color of the palette stands for "as in the frame before". */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
const SAMPLED_FRAMES = 12;
/** This stride is a prime, so that samples do not keep to one place in each cell. */
const SAMPLED_EVERY = 7;

/** All frames share one palette, so that no color flickers, and each frame holds only what changed. */
export async function encode(film: Film, frames: Frames): Promise<Blob> {
  const { width, height, framesPerSecond } = film.plan;
  const copy = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const pixels = (): Uint8ClampedArray => {
    copy.drawImage(film.canvas, 0, 0);
    return copy.getImageData(0, 0, width, height).data;
  };
  const samples = Array.from({ length: SAMPLED_FRAMES }, (_, i) => {
    film.draw(Math.floor(((i + 0.3) / SAMPLED_FRAMES) ** 1.3 * film.frameCount));
    return new Uint32Array(pixels().buffer).filter((_, at) => at % SAMPLED_EVERY === 0);
  });
  const all = new Uint32Array(SAMPLED_FRAMES * samples[0].length);
  for (const [i, sample] of samples.entries()) all.set(sample, i * sample.length);
  const colors = quantize(new Uint8Array(all.buffer), UNCHANGED);
  const palette = Array.from({ length: 256 }, (_, i) => colors[i] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for await (const _ of frames) {
    const indices = applyPalette(pixels(), colors);
    const changes = indices.slice();
    for (let at = 0; before && at < indices.length; at++)
      if (indices[at] === before[at]) changes[at] = UNCHANGED;
    const kind = before ? { transparent: true, transparentIndex: UNCHANGED } : { palette, repeat: 0 };
    gif.writeFrame(changes, width, height, { ...kind, delay: 1000 / framesPerSecond, dispose: KEEP_FRAME });
    before = indices;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
