import { el } from '../dom.ts';

/** Whatever a file system might refuse is left out of the name. */
export function download(name: string, extension: string, mediaType: string, content: BlobPart): void {
  const stem = [...name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')].slice(0, 80).join('');
  const href = URL.createObjectURL(new Blob([content], { type: mediaType }));
  el('a', { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
