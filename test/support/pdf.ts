import { execFileSync } from 'node:child_process';

// A PDF as Poppler reads it, which shares no code with the library that wrote it.

const poppler = (program, words, input) => execFileSync(program, words, { input, maxBuffer: 1 << 28 });

/** For each page: its size in points, its text, and where its words begin and end. */
export function pagesOf(pdf) {
  const pages = String(poppler('pdftotext', ['-bbox', '-', '-'], pdf))
    .split('<page ')
    .slice(1);
  return pages.map((page) => {
    const words = [...page.matchAll(/xMin="(.+?)".+?xMax="(.+?)".+?>(.*)<\/word>/g)];
    return {
      size: page
        .match(/width="(.+?)" height="(.+?)"/)
        .slice(1)
        .map(Math.round),
      text: words.map(([, , , word]) => word).join(' '),
      left: Math.min(...words.map(([, left]) => left)),
      right: Math.max(...words.map(([, , right]) => right)),
    };
  });
}

/** As a PNG. Pages count from 1. */
export const printed = (pdf, page, dotsPerInch = 72) =>
  poppler('pdftoppm', ['-png', '-r', dotsPerInch, '-f', page, '-l', page, '-'].map(String), pdf);

/** For each font, whether it is embedded. */
export const embeddedFonts = (pdf) =>
  Array.from(
    String(poppler('pdffonts', ['-'], pdf)).matchAll(/(yes|no) +(?:yes|no) +(?:yes|no) /g),
    ([, is]) => is === 'yes',
  );

/** The width of every stroke, in points. */
export function lineWidths(pdf) {
  const script = String(poppler('pdftops', ['-', '-'], pdf));
  let scale = 1;
  return [...script.matchAll(/^\[(\S+) .*\] cm$|^(\S+) w$/gm)].flatMap(([, newScale, width]) => {
    scale = Number(newScale ?? scale);
    return width === undefined ? [] : scale * width;
  });
}
