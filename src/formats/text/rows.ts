import { refuse } from '../../messages/message.ts';
import { mayMarkAnEnd } from './end-symbols.ts';
import { isDrawn, type Line } from './lines.ts';
import { statedEndsIn } from './stated-ends.ts';

/** A line that may be a row of blocks, and the way to take it apart. Nothing is split before its turn. */
export interface Rows {
  readonly lines: readonly Line[];
  /** Lines that are known to be no rows. */
  readonly notes: readonly Line[];
  /** True if every character is a cell, so that spaces around the rows may be a margin. */
  readonly isDrawing: boolean;
  readonly heading?: Heading;
  /** True if the text is laid out as we write it, to the byte. */
  readonly isLaidOutAsOurs?: boolean;
  split(text: string): string[];
}

/** A first line such as "12x10* o12": the size, then the wall, the floor, the route, the way in and the way out. */
interface Heading {
  readonly size: Line;
  readonly symbols: readonly string[];
}

/** The symbol of an empty cell, however the file writes it. */
export const BLANK = ' ';

const SEPARATORS = ['\t', ',', ';', '|'];
const SAMPLE_SIZE = 60;

/** Enough lines, spread over the file, to tell how it is written. */
export const sampleOf = (lines: readonly Line[]): Line[] =>
  lines.filter((_, i) => i % Math.ceil(lines.length / SAMPLE_SIZE) === 0);

/** Finds out how a line falls into cells: by a separator, by spaces, or character by character. */
export function rowsOfLines(lines: readonly Line[]): Rows {
  const heading = headingOf(lines);
  if (heading) {
    const below = lines.filter(({ number }) => number > heading.size.number);
    return { lines: below, notes: [heading.size], isDrawing: true, heading, split: lettersOf };
  }
  const sample = sampleOf(lines.filter(isDrawn))
    .map(({ text }) => text)
    .filter((text) => !namesAnEnd(text));
  const longest = sample.map((text) => text.trimEnd().length).sort((a, b) => b - a);
  // Short lines, such as a size or a title, have no say.
  const full = sample.filter((text) => text.trimEnd().length >= longest[sample.length >> 2] / 2);
  const mostly = (holds: (text: string) => boolean): boolean => full.filter(holds).length > 0.6 * full.length;
  const rows = { lines, notes: [], isDrawing: false };

  const separator = SEPARATORS.find((each) => mostly((text) => isSeparatedBy(each, text)));
  if (separator) {
    // Markdown puts a line of dashes under a table's first row.
    const filled = lines.filter(({ text }) => separator !== '|' || !/^[\s|:]*---[\s|:-]*$/.test(text));
    return {
      ...rows,
      lines: filled,
      split: (text) => (text === '' ? [] : text.split(separator).map(symbolOf)),
    };
  }
  if (mostly(isWords)) return { ...rows, split: (text) => wordsOf(text).map(symbolOf) };
  const tabbed = lines.find(
    ({ text }) => /\S.*\t.*\S/.test(text.slice(0, 200)) && !/\p{L}{2}|\d/u.test(text),
  );
  if (tabbed) refuse('tabInDrawing', tabbed.number);
  return { ...rows, isDrawing: true, split: halving(full) ?? lettersOf };
}

/** The size may run straight into the symbols, or be apart from them as they are from each other. */
function headingOf(lines: readonly Line[]): Heading | undefined {
  const [first, second] = lines.filter(isDrawn);
  const [, size, legend] =
    /^(\d{1,4}x\d{1,4})(.{5})\s*$/u.exec(first.text) ??
    /^(\d{1,4}[ x,]\d{1,4})[ ,](\S(?:[ ,]?\S){1,4})\s*$/u.exec(first.text) ??
    [];
  if (!size || !second) return undefined;
  const symbols = [...(legend.length > 5 || !size.includes('x') ? legend.replace(/[ ,]/g, '') : legend)];
  const isLegend =
    new Set(symbols).size === symbols.length &&
    lettersOf(second.text.trimEnd()).every((each) => symbols.includes(each));
  const isSize = size.split(/\D/).some((count) => Number(count) === [...second.text.trimEnd()].length);
  return isLegend && (isSize || size.includes('x'))
    ? { size: { number: first.number, text: size }, symbols }
    : undefined;
}

/** Spots a line that names an end. Above a narrow maze, such lines and their commas would outvote the rows. */
const namesAnEnd = (text: string): boolean =>
  text.length < 60 && /\p{L}{3}/u.test(text) && statedEndsIn(text).length > 0;

/** Bars are more often walls, so they separate only single symbols, and several of them. */
const isSeparatedBy = (separator: string, text: string): boolean =>
  separator === '|'
    ? /^\|?(?: ?[^|\s] ?\|){3,}(?: ?[^|\s])?$/.test(text.trim())
    : text.trimStart().includes(separator);

/**
 * A terminal's characters are twice as tall as wide, so people space their blocks out or print each twice.
 * If every row does, this returns the way to split them.
 */
function halving(rows: readonly string[]): Rows['split'] | undefined {
  const indent = Math.min(...rows.map((text) => text.search(/\S/)));
  const pairsOf = (text: string): string[][] => {
    const letters = lettersOf(text.slice(indent));
    return Array.from({ length: Math.ceil(letters.length / 2) }, (_, i) => [
      letters[2 * i],
      letters[2 * i + 1] ?? BLANK,
    ]);
  };
  const isSpaced = (text: string): boolean => pairsOf(text).every(([, second]) => second === BLANK);
  const isDoubled = (text: string): boolean =>
    pairsOf(text).every(([a, b]) => a === b || a + b === '[]' || isLoneMark(a, b));
  const isTitle = (text: string): boolean => /\p{L}{3}/u.test(text.replace(/(.)\1+/g, '$1'));
  const all = (holds: (text: string) => boolean): boolean =>
    rows.every((text) => holds(text) || isTitle(text)) && rows.filter(holds).length > rows.length / 2;
  // Rows that come in pairs too are a maze with wide corridors.
  const isScaled = rows.every((text, i) => text === rows[i ^ 1]);
  const isWide =
    rows.some((text) => text.trim().length >= 5) &&
    (all(isSpaced) || (all(isDoubled) && !isScaled && rows.length > 2));
  const half = (text: string): string[] =>
    pairsOf(text).map(([first, second]) => (first === BLANK ? second : first));
  return isWide ? (text) => (isSpaced(text) || isDoubled(text) ? half(text) : lettersOf(text)) : undefined;
}

const lettersOf = (text: string): string[] => [...text.replace(/\s/g, BLANK)];
const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];
const isLoneMark = (a: string, b: string): boolean => /^(?:[SGEAB] | [SGEAB])$/i.test(a + b);

/**
 * Numbers or words with any spacing, of which few differ. Single letters are left to the rule for spaced-out
 * characters, where a space can be floor; "111" and "XXX" are walls, not words.
 */
function isWords(text: string): boolean {
  const words = wordsOf(text);
  const isWord = (word: string): boolean =>
    /^(?:-?\d+\.\d*(?:e[+-]\d+)?|-?\d|255|\p{L}*([a-z])(?!\1)[a-z]\p{L}*)$/iu.test(word);
  const isRunTogether = (word: string): boolean => /^(?:[sg]?x+[sg]?)+$/i.test(word);
  return (
    words.length >= 2 &&
    new Set(words).size <= 6 &&
    words.every((word) => (isWord(word) && !isRunTogether(word)) || mayMarkAnEnd(word)) &&
    (words.includes('0') || words.some((word) => word.length > 2) || /^\S+(?: \S+)+ ?$/.test(text)) &&
    words.some(isWord)
  );
}

/** Normalizes a field: without its quotes and padding, with 1.0 as 1 and True as true. */
export function symbolOf(field: string): string {
  // Most fields need no work, and a large file has millions.
  if (field.length === 1 && field !== '\t') return field;
  if (field === 'True' || field === 'False') return field === 'True' ? 'true' : 'false';
  const symbol = field.trim().replace(/^(["'])(.*)\1$/, '$2');
  if (symbol.length === 1) return symbol;
  if (symbol.trim() === '') return BLANK;
  if (/^-?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i.test(symbol) && /[.e]/i.test(symbol)) return String(Number(symbol));
  return /^(?:true|false)$/i.test(symbol) ? symbol.toLowerCase() : symbol;
}
