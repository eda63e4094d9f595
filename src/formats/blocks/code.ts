import { MAX_SIDE } from '../../maze/grids/create-grid.ts';
import { refuse } from '../../messages/message.ts';
import { lineAt, linesAt } from '../common/line-at.ts';
import { type Line, MOST_LINES } from '../text/lines.ts';
import { type Rows, symbolOf } from '../text/rows.ts';
import { statedEndsIn } from '../text/stated-ends.ts';

/** Where a row is in the text, brackets or quotes included. */
interface TextRange {
  readonly from: number;
  readonly to: number;
}

/** Rows that follow each other. */
type Run = readonly TextRange[];

/** Braces that begin with a key hold an object, and no row. */
const LISTS = [/\[[^[\]]+\]/g, /\{(?!\s*["']?\w+["']?\s*:)[^{}]+\}/g, /\([^()]+\)/g];
const STRINGS = [/"[^"\n]+"/g, /'[^'\n]+'/g];
/** What may stand between two rows: punctuation, and an escaped line end. */
const BETWEEN_ROWS = /^[\s,;+\\]*$/;
/** A string, which is kept, or a comment. A `#` that touches a comma or a closing bracket is a wall, as in `[#, ., #]`. */
const STRING_OR_COMMENT = /("[^"\n]*"|'[^'\n]*')|\/\*[\s\S]{0,4000}?\*\/|(?:\/\/|#(?! ?[,\]})])).*/g;
const FIELD = /"[^"]*"|'[^']*'|[^\s,]+/g;
/** How far to look, in characters, for the next row or the enclosing bracket, and for the ends. */
const NEAR = 300;
const FAR = 4000;

/** The rows of a maze written in a program or in JSON: a list of lists, or a list of strings. */
export function rowsOfCode(source: string): Rows | undefined {
  // MATLAB parts its rows with semicolons.
  const commented = source.replace(/\[[\d\s,;.-]+\]/, (matrix) =>
    matrix.includes(';') ? `[${matrix.replace(/;(\s*)\]/, '$1]').replace(/;(\s*)/g, '],$1[')}]` : matrix,
  );
  const text = withoutComments(commented);
  const [lists, strings] = [listsIn(text), stringsIn(text)];
  const hasStringRows = lengthOf(strings) > lengthOf(lists);
  const rows = hasStringRows ? strings : lists;
  if (rows.length < 2) return undefined;

  const [begin, end] = [rows[0].from, rows[rows.length - 1].to];
  checkIsWhole(text, begin, end);
  const numbers = linesAt(
    text,
    rows.map(({ from }) => from),
  );
  return {
    lines: rows.map(({ from, to }, i) => ({ number: numbers[i], text: text.slice(from + 1, to - 1) })),
    notes: endsAround(commented, begin, end),
    isDrawing: false,
    split: hasStringRows ? (row) => [...row.replace(/\\n$/, '')] : fieldsOf,
  };
}

/** Spaces take a comment's place, so that all else stays where it was. */
const withoutComments = (text: string): string =>
  text.replace(
    STRING_OR_COMMENT,
    (found, string?: string) => string ?? found.replace(/.+/g, (line) => ' '.repeat(line.length)),
  );

const fieldsOf = (row: string): string[] => row.match(FIELD)?.map(symbolOf) ?? [];
const lengthOf = (run: Run): number => (run.length < 2 ? 0 : run[run.length - 1].to - run[0].from);

function listsIn(text: string): Run {
  const run = longestRun(text, LISTS);
  if (run.length > MOST_LINES) refuse('tooManyLines', MOST_LINES, MAX_SIDE);
  if (run.length < 2) return [];
  const first = text.slice(run[0].from + 1, run[0].to - 1);
  const fields = /^\s*\{/.test(first) ? 0 : fieldsOf(first).length;
  // Pairs of numbers beside other text are a drawn maze's ends or its route.
  const standsAlone = !/[^\s[\]]/.test(text.slice(0, run[0].from) + text.slice(run[run.length - 1].to));
  return fields > 2 || (fields > 0 && standsAlone && /^\s*\[\s*\[/.test(text)) ? run : [];
}

/** Quoted fields side by side are one row, not several; rows have a line each, or a list to themselves. */
function stringsIn(text: string): Run {
  const run = longestRun(text, STRINGS);
  if (run.length < 2 || run.length > MOST_LINES) return [];
  const isOnePerLine = run.slice(1).every(({ from }, i) => text.slice(run[i].to, from).includes('\n'));
  return isOnePerLine || /\[\s*$/.test(text.slice(Math.max(0, run[0].from - NEAR), run[0].from)) ? run : [];
}

/** Finds the longest run of rows, but stops at one that is too long for any maze. */
function longestRun(text: string, patterns: readonly RegExp[]): Run {
  let best: Run = [];
  for (const pattern of patterns) {
    let run: TextRange[] = [];
    for (const { index: from, 0: found } of text.matchAll(pattern)) {
      const after = run.at(-1)?.to ?? from;
      if (from - after > NEAR || !BETWEEN_ROWS.test(text.slice(after, from))) run = [];
      run.push({ from, to: from + found.length });
      if (lengthOf(run) > lengthOf(best)) best = run;
      if (run.length > MOST_LINES) return run;
    }
  }
  return best;
}

/** A row with a missing bracket, or a file cut short, would otherwise open as a smaller maze. */
function checkIsWhole(text: string, begin: number, end: number): void {
  const isOpened = /[[{(]\s*$/.test(text.slice(Math.max(0, begin - NEAR), begin));
  const isClosed = /^[\s,;]*[\]})]/.test(text.slice(end, end + NEAR));
  if (isOpened !== isClosed) refuse('listUnfinished', lineAt(text, isOpened ? end : begin));
}

/** Picks the lines that place a start or a goal out of the code around the rows. */
export const endsAround = (text: string, begin: number, end: number): Line[] => [
  ...endsIn(text, Math.max(0, begin - FAR), begin),
  ...endsIn(text, end, end + FAR),
];

function endsIn(text: string, from: number, to: number): Line[] {
  return statedEndsIn(text.slice(from, to))
    .slice(0, 9)
    .map((end) => ({ number: lineAt(text, from + end.index), text: end.text }));
}
