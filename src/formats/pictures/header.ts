import type { Size } from '../../maze/grids/grid.ts';
import { refuse } from '../../messages/message.ts';

export const MAX_PIXELS = 64_000_000;
/** Safari refuses any larger canvas. */
export const MOST_CANVAS_PIXELS = 4096 * 4096;

export type PictureType = 'png' | 'jpeg' | 'gif' | 'webp' | 'bmp' | 'avif' | 'svg';

const SVG = /^(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*)*<svg[\s>]/;
const SIGNATURES: readonly (readonly [PictureType, RegExp])[] = [
  ['png', /^\x89PNG/],
  ['jpeg', /^\xff\xd8\xff/],
  ['gif', /^GIF8[79]a/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['bmp', /^BM.{4}\0{4}/s],
  ['avif', /^.{4}ftypavi/s],
  ['svg', SVG],
];

export function pictureTypeOf(content: string | Uint8Array): PictureType | undefined {
  if (typeof content === 'string') return SVG.test(content.slice(0, 1000)) ? 'svg' : undefined;
  const opening = String.fromCharCode(...content.subarray(0, 1000));
  return SIGNATURES.find(([, signature]) => signature.test(opening))?.[0];
}

export function checkPictureSize({ width, height }: Size): void {
  if (width * height > MAX_PIXELS) refuse('pictureTooLarge', width, height, MAX_PIXELS / 1e6);
}

/** A few bytes can unpack to gigabytes, so the size that a file states is checked before it is decoded. */
export function checkStatedSize(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const type = pictureTypeOf(bytes);
  if (bytes.length < 26) return;
  if (type === 'png') checkPictureSize({ width: view.getUint32(16), height: view.getUint32(20) });
  if (type === 'gif') checkPictureSize({ width: view.getUint16(6, true), height: view.getUint16(8, true) });
  if (type === 'bmp' && view.getUint32(14, true) > 12)
    checkPictureSize({ width: Math.abs(view.getInt32(18, true)), height: Math.abs(view.getInt32(22, true)) });
  for (
    let at = 2;
    type === 'jpeg' && at + 9 < bytes.length && bytes[at] === 0xff;
    at += 2 + view.getUint16(at + 2)
  ) {
    const isFrame = bytes[at + 1] >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(bytes[at + 1]);
    if (isFrame) checkPictureSize({ height: view.getUint16(at + 5), width: view.getUint16(at + 7) });
  }
}
