import { createGrid, MAX_CELLS, MAX_SIDE } from '../../maze/grids/create-grid.ts';
import { mayMarkAnEnd } from '../text/end-symbols.ts';
import { isDrawn, type Line, refuseLine } from '../text/lines.ts';
import { numbersOn } from '../text/notes.ts';
import { BLANK, type Rows, sampleOf } from '../text/rows.ts';
import { statedEndsIn } from '../text/stated-ends.ts';

export interface Body {
  readonly body: readonly Line[];
  readonly notes: readonly Line[];
  /** The one or two symbols, blanks aside, that make up most of the body. */
  readonly common: readonly string[];
}

const MOST_NOTES = 100;

/**
 * Separates the notes: lines at the top and the bottom that are not made of the maze's symbols. Inside the
 * maze, such lines are faults.
 */
export function separateNotes({ lines, split }: Rows): Body {
  const drawn = lines.filter(isDrawn);
  const isUnderline = underlinesAmong(drawn);
  const likely = drawn.filter((line) => numbersOn(line.text).length !== 2 && !isUnderline(line));
  const sample = sampleOf(likely.length > 1 ? likely : drawn).map(({ text }) => split(text));
  const lengths = sample.map((row) => row.length).sort((a, b) => a - b);
  const usualLength = lengths[Math.floor(0.7 * lengths.length)];
  const common = commonest(sample.flat().filter((symbol) => symbol !== BLANK && !/^[SGE]$/.test(symbol)));

  const isNote = (line: Line): boolean => {
    const cells = split(line.text);
    const symbols = cells.filter((symbol) => symbol !== BLANK);
    const others = symbols.filter((symbol) => !common.includes(symbol));
    const shape = { symbols: symbols.length, others, length: cells.length / usualLength };
    return isUnderline(line) || statesNumbers(line.text, shape) || isWriting(line.text, shape);
  };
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

/** How a line compares with the maze's rows. */
interface LineShape {
  /** How many symbols the line has, blanks aside. */
  readonly symbols: number;
  /** The line's symbols that are not the maze's common ones. */
  readonly others: readonly string[];
  /** The line's length, as a share of a row's. */
  readonly length: number;
}

/**
 * Tells whether a line states a size or a place: numbers that are too few for a row, or are not the maze's
 * own digits.
 */
function statesNumbers(text: string, { symbols, others, length }: LineShape): boolean {
  if (text.length < 60 && length !== 1 && statedEndsIn(text).length > 0) return true;
  const count = numbersOn(text).length;
  if (count === 0) return false;
  if (count === 1 && length < 0.5) return true;
  if (count === 2 && length < 1 && /^\s*\d+[ ,;x×]{1,3}\d+\s*$/.test(text) && text.length < 12) return true;
  return others.length === symbols || (others.length > 2 && (length < 1 || /\d{2}[ ,]/.test(text)));
}

/**
 * A line is writing if most of its symbols are not the maze's. A whole row of one such symbol is part of the
 * maze, as a route or a frame is.
 */
function isWriting(text: string, { symbols, others, length }: LineShape): boolean {
  const foreign = new Set(others.filter((symbol) => !mayMarkAnEnd(symbol))).size;
  if (others.length === symbols) return foreign > 1 || (foreign === 1 && (length < 1 || symbols === 1));
  return foreign > 1 && others.length > symbols / 2 && /\p{L}{2}/u.test(text);
}

/** A line of one mark that occurs nowhere else underlines a title; with bars beside it, it is a frame. */
function underlinesAmong(lines: readonly Line[]): (line: Line) => boolean {
  const markOf = ({ text }: Line): string | undefined => /^\s*([-=~_])\1{2,}\s*$/.exec(text)?.[1];
  const rest = sampleOf(lines).filter((line) => !markOf(line) && !/\p{L}{3}/u.test(line.text));
  return (line) => {
    const mark = markOf(line);
    return mark !== undefined && !rest.some(({ text }) => text.includes(mark) || text.includes('|'));
  };
}
