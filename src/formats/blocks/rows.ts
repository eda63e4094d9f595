import { mayMarkAnEnd } from '../text/end-symbols.ts';
import { isDrawn, type Line } from '../text/lines.ts';

/** A line that may be a row of blocks, and the way to take it apart. Nothing is split before its turn. */
export interface Rows {
  readonly lines: readonly Line[];
  /** Lines that are known to be no rows. */
  readonly notes: readonly Line[];
  /** Whether every character is a cell, so that spaces around the rows may be a margin. */
  readonly isDrawing: boolean;
  split(text: string): string[];
}

/** The symbol of an empty cell, however the file writes it. */
export const BLANK = ' ';

const SEPARATORS = ['\t', ',', ';', '，'];
const SAMPLE_SIZE = 60;

/** Enough lines, spread over the file, to tell how it is written. */
export const sampleOf = (lines: readonly Line[]): Line[] =>
  lines.filter((_, i) => i % Math.ceil(lines.length / SAMPLE_SIZE) === 0);

/** Finds out how a line falls into cells: by a separator, by spaces, or character by character. */
export function rowsOfLines(lines: readonly Line[]): Rows {
  const sample = sampleOf(lines.filter(isDrawn)).map(({ text }) => text);
  const longest = sample.map((text) => text.trimEnd().length).sort((a, b) => b - a);
  // Short lines, such as a size or a title, have no say.
  const full = sample.filter((text) => text.trimEnd().length >= longest[sample.length >> 2] / 2);
  const mostly = (holds: (text: string) => boolean): boolean => full.filter(holds).length > 0.6 * full.length;
  const rows = { lines, notes: [], isDrawing: false };

  const separator = SEPARATORS.find((each) => mostly((text) => text.trimStart().includes(each)));
  if (separator)
    return { ...rows, split: (text) => (text === '' ? [] : text.split(separator).map(symbolOf)) };
  if (mostly(isWords)) return { ...rows, split: (text) => wordsOf(text).map(symbolOf) };

  const indent = Math.min(...full.map((text) => text.search(/\S/)));
  const pairsOf = (text: string): string[][] => {
    const letters = lettersOf(text.slice(indent));
    return Array.from({ length: Math.ceil(letters.length / 2) }, (_, i) => letters.slice(2 * i, 2 * i + 2));
  };
  // A terminal's characters are twice as tall as wide, so people space their blocks out or print each twice.
  const isSpaced = (text: string): boolean => pairsOf(text).every(([, second = BLANK]) => second === BLANK);
  const isDoubled = (text: string): boolean =>
    pairsOf(text).every(
      ([first, second = BLANK]) => first === second || first + second === '[]' || isLoneMark(first, second),
    );
  const exceptions = (holds: (text: string) => boolean): string[] =>
    full.filter((text) => !holds(text) && !/\p{L}{3}/u.test(text.replace(/(.)\1+/g, '$1')));
  const isWide =
    longest[0] - indent >= 5 &&
    ((mostly(isSpaced) && exceptions(isSpaced).length === 0) ||
      (mostly(isDoubled) &&
        exceptions(isDoubled).length === 0 &&
        full.some((text) => text.trim().includes('  '))));
  if (!isWide) return { ...rows, isDrawing: true, split: lettersOf };
  const half = (text: string): string[] =>
    pairsOf(text).map(([first, second = BLANK]) => (first === BLANK ? second : first));
  return {
    ...rows,
    isDrawing: true,
    split: (text) => (isSpaced(text) || isDoubled(text) ? half(text) : lettersOf(text)),
  };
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

/** One field, without its quotes and padding. 1.0 is 1, and True is true. */
export function symbolOf(field: string): string {
  // Most fields need no work, and a large file has millions.
  if (field.length === 1 && field !== '\t') return field;
  if (field === 'True' || field === 'False') return field === 'True' ? 'true' : 'false';
  const symbol = field.trim().replace(/^(["'])(.*)\1$/, '$2');
  if (symbol.length === 1) return symbol;
  if (symbol.trim() === '') return BLANK;
  if (/^-?\d+\.\d*(?:e[+-]\d+)?$/.test(symbol)) return String(Number(symbol));
  return /^(?:true|false)$/i.test(symbol) ? symbol.toLowerCase() : symbol;
}
