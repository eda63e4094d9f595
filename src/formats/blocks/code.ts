import { MAX_SIDE } from '../../maze/grids/create-grid.ts';
import { refuse } from '../../messages/message.ts';
import { lineAt } from '../line-at.ts';
import { type Line, MOST_LINES } from '../text/lines.ts';
import { type Rows, symbolOf } from './rows.ts';

/** A row's place in the text, brackets or quotes included. */
interface Span {
  readonly from: number;
  readonly to: number;
}

const LISTS = [/\[[^[\]]+\]/g, /\{[^{}]+\}/g, /\([^()]+\)/g];
const STRINGS = [/"[^"\n]+"/g, /'[^'\n]+'/g];
/** What may stand between two rows: punctuation, comments, and an escaped line end. */
const BETWEEN_ROWS = /^(?:[\s,;+\\]|(?:#|\/\/)[^\n]*\n)*$/;
const LONGEST_GAP = 300;
const FIELD = /"[^"]*"|'[^']*'|[^\s,]+/g;
const LONGEST_NOTES = 4000;

/** The rows of a maze written in a program or in JSON: a list of lists, or a list of strings. */
export function rowsOfCode(text: string): Rows | undefined {
  const withoutComments = (row: string): string => row.replace(/\s(?:#|\/\/) [^\n'"]*\n/g, ' ');
  const fieldsOf = (row: string): string[] => withoutComments(row).match(FIELD)?.map(symbolOf) ?? [];
  const isList = ({ from, to }: Span): boolean => /[^\s,][\s,]+[^\s,]/.test(text.slice(from + 1, to - 1));
  const [lists, strings] = [LISTS, STRINGS].map((patterns) =>
    largest(patterns.map((each) => longestRun(text, each))),
  );

  // Quoted fields side by side are one row, not several.
  const isOnePerLine = strings.every(
    ({ to }, i) => i === strings.length - 1 || text.slice(to, strings[i + 1].from).includes('\n'),
  );
  const isInList = /\[\s*$/.test(
    text.slice(Math.max(0, (strings[0]?.from ?? 0) - LONGEST_GAP), strings[0]?.from),
  );
  const isInsideLists =
    lists.length > 0 && strings[0]?.from > lists[0].from && strings[0].from < lists[lists.length - 1].to;
  const rows = largest([
    lists.every(isList) ? lists : [],
    (isOnePerLine || isInList) && !isInsideLists ? strings : [],
  ]);
  if (rows.length < 2) return undefined;

  const [begin, end] = [rows[0].from, rows[rows.length - 1].to];
  // Pairs of numbers beside a drawn maze are its ends or its route.
  const isPairs = rows === lists && fieldsOf(text.slice(begin + 1, rows[0].to - 1)).length === 2;
  if (isPairs && /[^\s[\]]/.test(text.slice(0, begin) + text.slice(end))) return undefined;
  let number = lineAt(text, begin);
  const lines = rows.map(({ from, to }, i) => {
    if (i > 0) number += lineAt(text.slice(rows[i - 1].from, from), from) - 1;
    return { number, text: text.slice(from + 1, to - 1) };
  });
  checkIsWhole(text, begin, end);
  const notes = [
    ...notesIn(text, Math.max(0, begin - LONGEST_NOTES), begin),
    ...notesIn(text, end, end + LONGEST_NOTES),
  ];
  const lettersOf = (row: string): string[] => [...row.replace(/\\n$/, '')];
  return { lines, notes, isDrawing: false, split: rows === lists ? fieldsOf : lettersOf };
}

const largest = (runs: readonly Span[][]): Span[] =>
  runs.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
const lengthOf = (run: readonly Span[]): number =>
  run.length < 2 ? 0 : run[run.length - 1].to - run[0].from;

function longestRun(text: string, pattern: RegExp): Span[] {
  let best: Span[] = [];
  let run: Span[] = [];
  for (const { index: from, 0: found } of text.matchAll(pattern)) {
    const after = run.at(-1)?.to ?? from;
    if (from - after > LONGEST_GAP || !BETWEEN_ROWS.test(text.slice(after, from))) run = [];
    run.push({ from, to: from + found.length });
    if (lengthOf(run) > lengthOf(best)) best = run;
    // Quoted fields come in runs as long as the file, and are no rows.
    if (run.length > MOST_LINES)
      return LISTS.includes(pattern) ? refuse('tooManyLines', MOST_LINES, MAX_SIDE) : [];
  }
  return best;
}

/** A row with a missing bracket, or a file cut short, would otherwise open as a smaller maze. */
function checkIsWhole(text: string, begin: number, end: number): void {
  const before = text.slice(Math.max(0, begin - LONGEST_GAP), begin).replace(/(?:#|\/\/) [^\n]*\n/g, '');
  const after = text.slice(end, end + LONGEST_GAP).replace(/(?:#|\/\/) [^\n]*/g, '');
  const isOpened = /[[{(]\s*$/.test(before);
  const isClosed = /^[\s,;]*[\]})]/.test(after);
  if (isOpened !== isClosed) refuse('listUnfinished', lineAt(text, isOpened ? end : begin));
}

/** Of the code around the rows, only what may name an end is of interest. */
function notesIn(text: string, from: number, to: number): Line[] {
  const first = lineAt(text, from);
  const lines = text
    .slice(from, to)
    .split('\n')
    .map((line, i) => ({ number: first + i, text: line }));
  return lines.filter((line) => /[a-z]{3}\W{1,12}\d+\W{1,12}\d/i.test(line.text));
}
