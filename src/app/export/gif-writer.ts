import { GifWriter } from 'omggif';

/** The last color of the palette stands for "as in the frame before". */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** Pixels are RGBA bytes read as little-endian words, so red is the lowest. */
function distance(a: number, b: number): number {
  const square = (shift: number): number => (((a >> shift) & 255) - ((b >> shift) & 255)) ** 2;
  return square(0) + square(8) + square(16);
}

/** A maze is mostly a few flat colors, which must stay exact. So each next color is the pixel that would be missed most. */
function paletteOf(samples: readonly Uint32Array[]): number[] {
  const counts = new Map<number, number>();
  for (const sample of samples) for (const pixel of sample) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const colors = [...counts].map(([pixel, count]) => ({ pixel, count, error: 3 * 255 ** 2 }));
  return Array.from({ length: UNCHANGED }, () => {
    const { pixel } = colors.reduce((a, b) => (b.count * b.error > a.count * a.error ? b : a));
    for (const each of colors) each.error = Math.min(each.error, distance(each.pixel, pixel));
    return pixel;
  });
}

/** Writes a GIF that loops. All frames share one palette, so that no color flickers, and each holds only what changed. */
export class LoopingGif {
  private readonly palette: number[];
  private readonly indices = new Map<number, number>();
  private readonly buffer: Uint8Array<ArrayBuffer>;
  private readonly writer: GifWriter;
  private readonly pieces: Uint8Array<ArrayBuffer>[] = [];
  private before: Uint8Array | undefined;

  /** `samples` are some pixels from all through the film. */
  constructor(
    private readonly width: number,
    private readonly height: number,
    samples: readonly Uint32Array[],
  ) {
    this.palette = paletteOf(samples);
    // A frame takes at most twelve bits for each pixel.
    this.buffer = new Uint8Array(2 * width * height + 2000);
    const palette = [...this.palette, 0].map(
      (each) => ((each & 255) << 16) | (each & 0xff00) | ((each >> 16) & 255),
    );
    this.writer = new GifWriter(this.buffer, width, height, { palette, loop: 0 });
  }

  add(pixels: Uint32Array, milliseconds: number): void {
    const { before, writer } = this;
    const now = new Uint8Array(pixels.length);
    for (let at = 0; at < now.length; at++)
      now[at] = pixels[at] === pixels[at - 1] ? now[at - 1] : this.indexOf(pixels[at]);
    const changes = now.slice();
    for (let at = 0; before && at < now.length; at++) if (now[at] === before[at]) changes[at] = UNCHANGED;
    const options = { delay: Math.round(milliseconds / 10), disposal: KEEP_FRAME, transparent: UNCHANGED };
    const length = writer.addFrame(0, 0, this.width, this.height, changes as unknown as number[], options);
    this.pieces.push(this.buffer.slice(0, length));
    writer.setOutputBufferPosition(0);
    this.before = now;
  }

  finish(): Blob {
    const length = this.writer.end();
    return new Blob([...this.pieces, this.buffer.slice(0, length)], { type: 'image/gif' });
  }

  private indexOf(pixel: number): number {
    let index = this.indices.get(pixel);
    if (index === undefined) {
      const distances = this.palette.map((color) => distance(color, pixel));
      index = distances.indexOf(Math.min(...distances));
      this.indices.set(pixel, index);
    }
    return index;
  }
}
