import { levelOf } from '../../formats/blocks/level.ts';
import type { ExportOptions } from '../../formats/common/export-options.ts';
import { exportFile } from '../../formats/export.ts';
import { type Captions, marginOf, type Page } from '../../formats/print/pages.ts';
import { escaped, pathOf, svgPaths, writeSvg } from '../../formats/print/svg.ts';
import type { Maze } from '../../maze/maze.ts';
import { largestFor, pagesFor, puzzlesFor, spreadsOf } from './booklets.ts';
import { readFont } from './fonts.ts';
import type { ExportRequest } from './request.ts';

/** More cells would take a browser seconds to show, and be a gray blur. */
const MOST_CELLS = 100_000;
const TEXT_LINES = 70;
const TEXT_COLUMNS = 200;
const PAGE_GAP = 20;

/** A picture, the beginning of a text file, or nothing if the maze is too large. */
export async function previewOf(maze: Maze, request: ExportRequest, captions: Captions): Promise<Blob> {
  const asPicture = (svg: string): Blob => new Blob([svg], { type: 'image/svg+xml' });
  const { format, booklet, options, spread = 0 } = request;
  const shown = Math.min(booklet.count, Math.max(options.perPage, options.answersPerPage));
  if (largestFor(maze, request).maze.cellCount * shown > MOST_CELLS) return new Blob([]);
  if (format === 'pdf') {
    const pages = pagesFor(maze, request);
    const open = spreadsOf(pages.count, request)[spread];
    const puzzleAt = puzzlesFor(maze, request);
    return asPicture(
      await spreadOf(
        open.map((index) => pages.page(index, puzzleAt, captions)),
        options,
      ),
    );
  }
  if (format === 'svg' || format === 'png') return asPicture(writeSvg(maze, { ...options, size: 1200 }));
  if (format === 'tiled')
    return asPicture(
      writeSvg(levelOf(maze, options.corridor).blocks, {
        ...options,
        size: 1200,
        ink: '#343b4d',
        background: '#f4f1e8',
      }),
    );
  const text = new TextDecoder().decode(await exportFile(format, [{ maze }], options, { captions }));
  const lines = text
    .split('\n', TEXT_LINES + 1)
    .map((line, i) => (i === TEXT_LINES ? '…' : line.slice(0, TEXT_COLUMNS)));
  return new Blob([lines.join('\n')], { type: 'text/plain' });
}

/** An SVG image can use only fonts that it embeds. */
async function fontFace(weight: number): Promise<string> {
  const bytes = await readFont(`inter-latin-${weight}-normal.woff`);
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `@font-face{font-family:Inter;font-weight:${weight};src:url(data:font/woff;base64,${data})}`;
}

/** Draws pages side by side, or one under the other if they are wide. */
async function spreadOf(pages: readonly Page[], options: ExportOptions): Promise<string> {
  const { width, height } = pages[0];
  const [stepX, stepY] = width > height ? [0, height + PAGE_GAP] : [width + PAGE_GAP, 0];
  const sheets = pages.map(({ labels, figures, stars }, i) => {
    const texts = labels.map(
      ({ text, x, y, size, isBold, isFlushRight }) =>
        `<text x="${x}" y="${y}" font-size="${size}" font-weight="${isBold ? 700 : 400}" text-anchor="${isFlushRight ? 'end' : 'start'}">${escaped(text)}</text>`,
    );
    const mazes = figures.map(
      ({ maze, isAnswer, origin, scale, thinnest }) =>
        `<g transform="translate(${origin.x} ${origin.y}) scale(${scale})">${svgPaths(maze, { ...options, route: isAnswer, thinnest }, marginOf(maze))}</g>`,
    );
    return `<svg x="${i * stepX}" y="${i * stepY}" width="${width}" height="${height}"><rect width="100%" height="100%" fill="#fff"/>${texts.join('')}${mazes.join('')}${stars.map(pathOf).join('')}</svg>`;
  });
  const [across, down] = [width + (pages.length - 1) * stepX, height + (pages.length - 1) * stepY];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${2 * across}" height="${2 * down}" viewBox="0 0 ${across} ${down}" font-family="Inter, sans-serif"><style>${await fontFace(400)}${await fontFace(700)}text{white-space:pre;font-variant-ligatures:none}</style>${sheets.join('')}</svg>`;
}
