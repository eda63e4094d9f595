import { refuse } from '../../messages/message.ts';
import { checkPictureSize, MOST_CANVAS_PIXELS, pictureTypeOf } from './header.ts';
import type { Pixels } from './ink.ts';

/** A drawing has no pixels of its own; this many across keep its thinnest lines apart. */
const DRAWING_SIDE = 2400;

/**
 * Decodes any picture that the browser knows. This needs a page: a worker can neither draw SVG nor ask for a
 * size first.
 */
export async function bitmapOf(bytes: Uint8Array<ArrayBuffer>): Promise<ImageBitmap> {
  const isDrawing = pictureTypeOf(bytes) === 'svg';
  const file = new Blob([bytes], { type: isDrawing ? 'image/svg+xml' : '' });
  const image = new Image();
  try {
    await new Promise((resolve, reject) =>
      Object.assign(image, { onload: resolve, onerror: reject, src: URL.createObjectURL(file) }),
    );
  } catch {
    refuse('damagedPicture');
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const { width, height } = image;
  if (!isDrawing) {
    checkPictureSize({ width, height });
    return createImageBitmap(file).catch(() => refuse('damagedPicture'));
  }
  const scale = DRAWING_SIDE / Math.max(width, height);
  const canvas = new OffscreenCanvas(
    Math.ceil(width * scale) || DRAWING_SIDE,
    Math.ceil(height * scale) || DRAWING_SIDE,
  );
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.transferToImageBitmap();
}

/** Copies a bitmap's pixels strip by strip, so that a large picture needs no large canvas. */
export function pixelsOf(bitmap: ImageBitmap): Pixels {
  const { width, height } = bitmap;
  const rows = Math.min(height, Math.max(1, Math.floor(MOST_CANVAS_PIXELS / width)));
  const context =
    new OffscreenCanvas(width, rows).getContext('2d', { willReadFrequently: true }) ??
    refuse('damagedPicture');
  const data = new Uint8ClampedArray(4 * width * height);
  for (let top = 0; top < height; top += rows) {
    context.clearRect(0, 0, width, rows);
    context.drawImage(bitmap, 0, -top);
    data.set(context.getImageData(0, 0, width, Math.min(rows, height - top)).data, 4 * top * width);
  }
  return { width, height, data };
}

export async function decodeInBrowser(bytes: Uint8Array): Promise<Pixels> {
  const bitmap = await bitmapOf(new Uint8Array(bytes));
  const pixels = pixelsOf(bitmap);
  bitmap.close();
  return pixels;
}
