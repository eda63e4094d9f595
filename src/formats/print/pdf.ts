import { PDFDocument, type PDFFont, type PDFPage, StandardFonts } from '@cantoo/pdf-lib';
import { quote, refuse } from '../../messages/message.ts';
import type { ExportOptions } from '../common/export-options.ts';
import { channelsOf, type Layer, layersOf, rounded } from './drawing.ts';
import { type Captions, type Figure, type Label, type Puzzle, pagesOf } from './pages.ts';

/** A line of text as a PNG, for scripts that the built-in fonts lack. Its measures are in units of the font's size. */
export type Lettering = (
  label: Label,
) => Promise<{ png: Uint8Array; width: number; ascent: number; height: number }>;

export interface Typesetting {
  readonly captions: Captions;
  /** Without it, such text is refused. */
  readonly lettering?: Lettering;
  onPage?(done: number): void;
}

export async function writePdf(
  puzzles: readonly Puzzle[],
  options: ExportOptions,
  { captions, lettering, onPage }: Typesetting,
): Promise<Uint8Array> {
  // No date, so that the same booklet is the same file.
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setCreator('Mazescope');
  if (options.title) pdf.setTitle(options.title);
  const fonts = [StandardFonts.Helvetica, StandardFonts.HelveticaBold].map((name) =>
    pdf.embedStandardFont(name),
  );
  const printable = new Set(fonts[0].getCharacterSet());

  for (const { width, height, labels, figures } of pagesOf(puzzles, options, captions)) {
    const page = pdf.addPage([width, height]);
    for (const given of labels) {
      const label = { ...given, text: given.text.replace(/\p{Cc}/gu, ' ') };
      const foreign = [...label.text].find((letter) => !printable.has(letter.codePointAt(0) ?? 0));
      if (foreign === undefined) setText(page, label, fonts[Number(label.isBold)]);
      else await setPicture(page, label, lettering ?? refuse('cannotLetter', quote(foreign)));
    }
    // Written as text: an object for each of a million lines would take a gigabyte.
    const drawing = figures.map((figure) => operatorsOf(figure, options, height)).join('');
    page.node.addContentStream(pdf.context.register(pdf.context.flateStream(drawing)));
    onPage?.(pdf.getPageCount());
  }
  return pdf.save({ useObjectStreams: false });
}

function setText(page: PDFPage, { text, x, y, size, room }: Label, font: PDFFont): void {
  // Letter by letter: the library measures a whole text with kerning, but draws it without.
  const width = [...text].reduce((sum, letter) => sum + font.widthOfTextAtSize(letter, 1), 0);
  page.drawText(text, { x, y: page.getHeight() - y, font, size: Math.min(size, room / width) });
}

async function setPicture(page: PDFPage, label: Label, lettering: Lettering): Promise<void> {
  const { png, width, ascent, height } = await lettering(label);
  const size = Math.min(label.size, label.room / width);
  const y = page.getHeight() - label.y - (height - ascent) * size;
  page.drawImage(await page.doc.embedPng(png), { x: label.x, y, width: width * size, height: height * size });
}

function operatorsOf(
  { maze, isAnswer, origin, scale }: Figure,
  options: ExportOptions,
  pageHeight: number,
): string {
  const transform = [scale, 0, 0, -scale, origin.x, pageHeight - origin.y].map((value) => value.toFixed(5));
  return `q ${transform.join(' ')} cm 1 j\n${layersOf(maze, { ...options, route: isAnswer })
    .map(layerOperators)
    .join('')}Q\n`;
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
