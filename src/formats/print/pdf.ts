import { PDFDocument, type PDFPage } from '@cantoo/pdf-lib';
import { quote, refuse } from '../../messages/message.ts';
import type { ExportOptions } from '../common/export-options.ts';
import { channelsOf, type Layer, layersOf, rounded } from './drawing.ts';
import { type Captions, type Figure, type Label, largestOf, marginOf, Pages, type Puzzle } from './pages.ts';
import { type FontReader, type Run, Typefaces } from './typefaces.ts';

/** A line of text as a PNG, for scripts that the typeface lacks. Its measures are in units of the font's size. */
export type Lettering = (
  label: Label,
) => Promise<{ png: Uint8Array; width: number; ascent: number; height: number }>;

export interface Typesetting {
  readonly captions: Captions;
  readonly readFont?: FontReader;
  /** Draws text that the typeface lacks. Without this function, such text is refused. */
  readonly lettering?: Lettering;
  onPage?(done: number): void;
}

export async function writePdf(
  puzzles: readonly Puzzle[],
  options: ExportOptions,
  { captions, readFont, lettering, onPage }: Typesetting,
): Promise<Uint8Array> {
  // The file gets no date, so that the same booklet is the same file.
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setCreator('Mazescope');
  if (options.title) pdf.setTitle(options.title);
  const typefaces = new Typefaces(pdf, readFont);
  const pages = new Pages(largestOf(puzzles), puzzles.length, options);

  for (let index = 0; index < pages.count; index++) {
    const { width, height, labels, figures, stars } = pages.page(index, (at) => puzzles[at], captions);
    const page = pdf.addPage([width, height]);
    for (const given of labels) {
      const label = { ...given, text: given.text.replace(/\p{Cc}/gu, ' ') };
      const runs = await typefaces.runsOf(label.text, label.isBold);
      if (typeof runs !== 'string') setText(page, label, runs);
      else await setPicture(page, label, lettering ?? refuse('cannotLetter', quote(runs)));
    }
    // The operators are written as text: an object for each of a million lines would take a gigabyte.
    const mazes = figures.map(({ maze, isAnswer, thinnest, ...place }) =>
      operatorsOf(layersOf(maze, { ...options, route: isAnswer, thinnest }, marginOf(maze)), place, height),
    );
    const drawing = mazes.join('') + operatorsOf(stars, { origin: { x: 0, y: 0 }, scale: 1 }, height);
    page.node.addContentStream(pdf.context.register(pdf.context.flateStream(drawing)));
    onPage?.(pdf.getPageCount());
  }
  return pdf.save({ useObjectStreams: false });
}

function setText(page: PDFPage, label: Label, runs: readonly Run[]): void {
  // Text is measured letter by letter: the library measures a whole text with kerning, but draws it without.
  const widths = runs.map(({ text, font }) =>
    [...text].reduce((sum, letter) => sum + font.widthOfTextAtSize(letter, 1), 0),
  );
  const width = widths.reduce((sum, each) => sum + each);
  const size = Math.min(label.size, label.room / width);
  let x = label.x - (label.isFlushRight ? width * size : 0);
  for (const [i, { text, font }] of runs.entries()) {
    page.drawText(text, { x, y: page.getHeight() - label.y, font, size });
    x += widths[i] * size;
  }
}

async function setPicture(page: PDFPage, label: Label, lettering: Lettering): Promise<void> {
  const { png, width, ascent, height } = await lettering(label);
  const size = Math.min(label.size, label.room / width);
  const y = page.getHeight() - label.y - (height - ascent) * size;
  page.drawImage(await page.doc.embedPng(png), { x: label.x, y, width: width * size, height: height * size });
}

function operatorsOf(
  layers: readonly Layer[],
  { origin, scale }: Pick<Figure, 'origin' | 'scale'>,
  pageHeight: number,
): string {
  const transform = [scale, 0, 0, -scale, origin.x, pageHeight - origin.y].map((value) => value.toFixed(5));
  return `q ${transform.join(' ')} cm 1 j\n${layers.map(layerOperators).join('')}Q\n`;
}

function layerOperators({ color, opacity = 1, width, hasSquareEnds, shapes }: Layer): string {
  // Paper is white, so a paler color stands in for transparency.
  const rgb = channelsOf(color)
    .map((channel) => rounded(1 - opacity * (1 - channel / 255)))
    .join(' ');
  let path = '';
  for (const points of shapes)
    path += `${points.map(({ x, y }, i) => `${rounded(x)} ${rounded(y)} ${i === 0 ? 'm' : 'l'}`).join(' ')}\n`;
  if (path === '') return '';
  return width === undefined
    ? `${rgb} rg\n${path}f\n`
    : `${rgb} RG ${rounded(width)} w ${hasSquareEnds ? 2 : 1} J\n${path}S\n`;
}
