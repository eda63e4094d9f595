import { inBlocks } from '../../formats/blocks/block-array.ts';
import { bookletOf } from '../../formats/booklet.ts';
import type { ExportOptions } from '../../formats/common/export-options.ts';
import { exportFile } from '../../formats/export.ts';
import { type Captions, type Page, pagesOf } from '../../formats/print/pages.ts';
import { escaped, svgPaths, writeSvg } from '../../formats/print/svg.ts';
import type { Maze } from '../../maze/maze.ts';
import type { ExportRequest } from './request.ts';

/** More would take a browser seconds to show, and be a gray blur. */
const MOST_CELLS = 100_000;
const TEXT_LINES = 70;
const TEXT_COLUMNS = 200;
const PAGE_GAP = 20;

/** A picture, the beginning of a text file, or nothing if the maze is too large. */
export async function previewOf(
  maze: Maze,
  { format, recipe, count, options }: ExportRequest,
  captions: Captions,
): Promise<Blob> {
  const asPicture = (svg: string): Blob => new Blob([svg], { type: 'image/svg+xml' });
  const shown = Math.min(count, options.perPage);
  if (maze.cellCount * shown > MOST_CELLS) return new Blob([]);
  if (format === 'pdf')
    return asPicture(
      spreadOf([...pagesOf(bookletOf(maze, recipe, shown), options, captions, count)], options),
    );
  if (format === 'svg' || format === 'png') return asPicture(writeSvg(maze, { ...options, size: 1200 }));
  if (format === 'tiled')
    return asPicture(
      writeSvg(inBlocks(maze), { ...options, size: 1200, ink: '#343b4d', background: '#f4f1e8' }),
    );
  const text = new TextDecoder().decode(await exportFile(format, [{ maze }], options, { captions }));
  const lines = text
    .split('\n', TEXT_LINES + 1)
    .map((line, i) => (i === TEXT_LINES ? '…' : line.slice(0, TEXT_COLUMNS)));
  return new Blob([lines.join('\n')], { type: 'text/plain' });
}

/** The first page, and the first page of answers beside or under it. */
function spreadOf(pages: readonly Page[], options: ExportOptions): string {
  const { width, height } = pages[0];
  const [stepX, stepY] = width > height ? [0, height + PAGE_GAP] : [width + PAGE_GAP, 0];
  const sheets = pages.map(({ labels, figures }, i) => {
    const texts = labels.map(
      ({ text, x, y, size, isBold }) =>
        `<text x="${x}" y="${y}" font-size="${size}" font-weight="${isBold ? 700 : 400}">${escaped(text)}</text>`,
    );
    const mazes = figures.map(
      ({ maze, isAnswer, origin, scale }) =>
        `<g transform="translate(${origin.x} ${origin.y}) scale(${scale})">${svgPaths(maze, { ...options, route: isAnswer })}</g>`,
    );
    return `<svg x="${i * stepX}" y="${i * stepY}" width="${width}" height="${height}"><rect width="100%" height="100%" fill="#fff"/>${texts.join('')}${mazes.join('')}</svg>`;
  });
  const [across, down] = [width + (pages.length - 1) * stepX, height + (pages.length - 1) * stepY];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${2 * across}" height="${2 * down}" viewBox="0 0 ${across} ${down}" font-family="Helvetica, Arial, sans-serif">${sheets.join('')}</svg>`;
}
