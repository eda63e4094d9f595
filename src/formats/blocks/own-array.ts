import type { Hints, Reading } from '../common/reading.ts';
import { assignedRoles } from '../common/role-assignment.ts';
import { readNum } from '../micromouse/num.ts';
import { linesOf } from '../text/lines.ts';
import { readDetails, readOwnNumbers } from './details.ts';
import { readBlocks } from './read-blocks.ts';

// Some people's arrays have 0 for wall, so a few of our own drawings look just like the negative of their mazes.
// An array has no room for a legend that would not trip the programs which read it. Those few are told apart by
// a sign that number parsers pass over and editors keep: one space, before the first 0.

export function signed(array: string): string {
  const at = Math.max(array.search(/\b0/), array.search(/\d/));
  return `${array.slice(0, at)} ${array.slice(at)}`;
}

/** Earlier releases ended the last line alone in CR LF instead. This gives their files today's sign. */
export const withCurrentSign = (text: string): string =>
  text.endsWith('\r\n') && /^(?:\[\n {2}\[)?\d[\d,[\] \n]*\r\n$/.test(text) && !/\d |, /.test(text)
    ? signed(text)
    : text;

/** Reads a CSV file or a JSON array that is laid out as we write them. Returns undefined for any other text. */
export function readOwnArray(text: string, hints: Hints): Reading | undefined {
  if (!/^(?:\[\n {2}\[)? ?[2-9]?[0-5][,\]\n]/.test(text)) return undefined;
  const inside = text.trimEnd();
  const isJson = inside.startsWith('[') && inside.endsWith(']\n]');
  // A blank first line keeps the numbers of the others.
  const spaced = isJson ? `\n${inside.slice(5, -3).replaceAll('],\n  [', '\n')}` : inside;
  const body = spaced.replace(' ', '');
  if (/[^\d,\n]|\D\D|,$/.test(body) || (spaced !== body && spaced !== signed(body))) return undefined;
  const isDetailed = /[4-9]|\d\d/.test(body);
  // A list of cells has more lines than any array.
  const listed = isJson || spaced !== body ? undefined : readNum(body);
  if (listed) return listed;
  const rows = {
    lines: linesOf(body).slice(Number(isJson)),
    notes: [],
    isDrawing: false,
    isLaidOutAsOurs: true,
    split: (row: string) => row.split(','),
  };
  const known =
    assignedRoles(hints).length > 0 ? undefined : (spaced === body ? readDetails : readOwnNumbers)(rows);
  if (known || isDetailed || rows.lines.some((line) => line.text.length !== rows.lines[0].text.length))
    return known;
  return readBlocks(rows, hints);
}
