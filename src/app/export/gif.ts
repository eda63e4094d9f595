import type { Film, Frames } from './film.ts';
import { LoopingGif } from './gif-writer.ts';

const SAMPLED_FRAMES = 12;
/** This stride is a prime, so that samples do not keep to one place in each cell. */
const SAMPLED_EVERY = 7;

export async function encode(film: Film, frames: Frames): Promise<Blob> {
  const { width, height, framesPerSecond } = film.plan;
  const copy = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const pixels = (): Uint32Array => {
    copy.drawImage(film.canvas, 0, 0);
    return new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
  };
  const samples = Array.from({ length: SAMPLED_FRAMES }, (_, i) => {
    film.draw(Math.floor(((i + 0.3) / SAMPLED_FRAMES) ** 1.3 * film.frameCount));
    return pixels().filter((_, at) => at % SAMPLED_EVERY === 0);
  });
  const gif = new LoopingGif(width, height, samples);
  for await (const _ of frames) gif.add(pixels(), 1000 / framesPerSecond);
  return gif.finish();
}
