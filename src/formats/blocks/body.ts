import { createGrid, MAX_CELLS, MAX_SIDE } from '../../maze/grids/create-grid.ts';
import { quote, refuse } from '../../messages/message.ts';
import { mayMarkAnEnd } from '../text/end-symbols.ts';
import { isDrawn, type Line } from '../text/lines.ts';
import { numbersOn } from '../text/notes.ts';
import { BLANK, type Rows, sampleOf } from './rows.ts';

export interface Body {
  readonly body: readonly Line[];
  readonly notes: readonly Line[];
  /** The one or two symbols, blanks aside, that make up most of it. */
  readonly common: readonly string[];
}

const MOST_NOTES = 100;

/** Lines at the top and the bottom that are not made of the maze's symbols are notes. Within it, they are faults. */
export function separateNotes({ lines, split }: Rows): Body {
  const drawn = lines.filter(isDrawn);
  const withoutPairs = drawn.filter(({ text }) => numbersOn(text).length !== 2);
  const sample = sampleOf(withoutPairs.length > 1 ? withoutPairs : drawn).map(({ text }) => split(text));
  const lengths = sample.map((row) => row.length).sort((a, b) => a - b);
  const usualLength = lengths[Math.floor(0.7 * lengths.length)];
  const common = commonest(sample.flat().filter((symbol) => symbol !== BLANK && !/^[SGE]$/.test(symbol)));

  const isNote = ({ text }: Line): boolean => {
    const row = split(text).filter((symbol) => symbol !== BLANK);
    const others = row.filter((symbol) => !common.includes(symbol));
    const isShort = split(text).length < usualLength;
    const numbers = numbersOn(text).length;
    if (numbers === 1 && row.length < usualLength / 2) return true;
    if (numbers === 2 && isShort && /^\s*\S+ ?\S+\s*$/.test(text) && text.length < 12) return true;
    if (numbers > 0 && others.length > (isShort ? row.length / 2 : row.length - 1)) return true;

    const foreign = new Set(others.filter((symbol) => !mayMarkAnEnd(symbol))).size;
    if (others.length === row.length) return foreign > 1 || (foreign === 1 && (isShort || row.length === 1));
    return foreign > 1 && others.length > row.length / 2 && /\p{L}{2}/u.test(text);
  };
  const refuseLine = ({ number, text }: Line): never => refuse('notARow', number, quote(text.trim()));
  const first = drawn.slice(0, MOST_NOTES).findIndex((line) => !isNote(line));
  if (first < 0) refuseLine(drawn[0]);
  const last = drawn.findLastIndex((line, i) => i < drawn.length - MOST_NOTES || !isNote(line));
  // A grid well past the limits is refused before each of its lines is split.
  const [columns, rows] = [lengths[lengths.length >> 1], last + 1 - first];
  if (columns > 1.1 * MAX_SIDE || columns * rows > 1.1 * MAX_CELLS) createGrid('square', columns, rows);
  const stray = drawn.slice(first, last).find((line) => /[^\P{L}SG]{2}/u.test(line.text) && isNote(line));
  if (stray) refuseLine(stray);
  const [above, below] = [drawn[first - 1], drawn[last + 1]];
  const body = lines.slice(above ? lines.indexOf(above) + 1 : 0, below ? lines.indexOf(below) : undefined);
  return { body, notes: [...drawn.slice(0, first), ...drawn.slice(last + 1)], common };
}

/** Up to two symbols that each make up a tenth or more, the commonest first. */
export function commonest(symbols: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const ranked = [...counts].filter(([, count]) => count >= symbols.length / 10).sort((a, b) => b[1] - a[1]);
  return ranked.slice(0, 2).map(([symbol]) => symbol);
}
