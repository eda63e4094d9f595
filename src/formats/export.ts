import type { ExportOptions } from './common/export-options.ts';
import { Pages, type Puzzle } from './print/pages.ts';
import type { Typesetting } from './print/pdf.ts';
import { pngSize } from './print/png-size.ts';
import { checkDrawing, type Format, TEXT_FORMATS, type TextFormat } from './write.ts';

const png: Format = {
  extension: 'png',
  mediaType: 'image/png',
  options: ['route', 'walls', 'size', 'ink', 'background'],
  check(maze, options) {
    pngSize(maze, options.size);
    return checkDrawing(maze, options);
  },
};

const pdf: Format = {
  extension: 'pdf',
  mediaType: 'application/pdf',
  options: ['paper', 'gutter', 'perPage', 'answers', 'answersPerPage', 'title', 'walls', 'route', 'ink'],
  check(maze, options, { count, stars } = { count: 1 }) {
    return [...new Pages({ maze, stars }, count, options).check(), ...checkDrawing(maze, options)];
  },
};

export type FormatName = keyof typeof TEXT_FORMATS | 'png' | 'pdf';
export const FORMATS: Readonly<Record<FormatName, Format>> = { ...TEXT_FORMATS, png, pdf };
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

/**
 * Writes a file in a format that has been checked. Only a PDF holds more than one maze. Libraries load as
 * they are needed.
 */
export async function exportFile(
  name: FormatName,
  puzzles: readonly Puzzle[],
  options: ExportOptions,
  typesetting: Typesetting,
): Promise<Uint8Array> {
  if (name === 'pdf') return (await import('./print/pdf.ts')).writePdf(puzzles, options, typesetting);
  if (name === 'png') return (await import('./print/png.ts')).writePng(puzzles[0].maze, options);
  const format: TextFormat = TEXT_FORMATS[name];
  return new TextEncoder().encode(format.write(puzzles[0].maze, options));
}
