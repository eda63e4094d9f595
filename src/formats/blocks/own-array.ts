import { createGrid } from '../../maze/grids/create-grid.ts';
import { Maze, SOLID } from '../../maze/maze.ts';
import { message, quote } from '../../messages/message.ts';
import { castIn } from '../common/casting.ts';
import { placeEnds } from '../common/place-ends.ts';
import type { Hints, Part, Reading, Role } from '../common/reading.ts';
import { readNum } from '../micromouse/num.ts';
import { linesOf } from '../text/lines.ts';
import { readBlocks } from './read-blocks.ts';

// Some people's arrays have 0 for wall, so a few of our own drawings look just like the negative of their mazes.
// An array has no room for a legend that would not trip the programs which read it. Those few are told apart by
// a sign that programs pass over: their last line, alone, ends in a carriage return and a line feed. An array with
// rooms, doors and costs has that sign too.

/** By digit. */
const MEANINGS: readonly Role[] = ['floor', 'wall', 'start', 'goal'];

export const signed = (array: string): string => `${array.slice(0, -1)}\r\n`;

/** A CSV file or a JSON array that is laid out, to the byte, as we write them. Undefined for any other text. */
export function readOwnArray(text: string, hints: Hints): Reading | undefined {
  if (!/^(?:\[\n {2}\[)?[2-9]?[0-5][,\]\r\n]/.test(text) || !text.endsWith('\n')) return undefined;
  const isSigned = text.endsWith('\r\n');
  const inside = text.slice(0, isSigned ? -2 : -1);
  const isJson = inside.startsWith('[') && inside.endsWith(']\n]');
  // A blank first line keeps the numbers of the others.
  const body = isJson ? `\n${inside.slice(5, -3).replaceAll('],\n  [', '\n')}` : inside;
  const isDetailed = isSigned && /[4-9]|\d\d/.test(body);
  if (isDetailed) return castIn(hints).length === 0 ? readDetails(body) : undefined;
  if (/[^0-3,\n]|\d\d|\D\D|,$/.test(body)) return undefined;
  const lines = linesOf(body).slice(Number(isJson));
  if (lines.some((line) => line.text.length !== lines[0].text.length)) return undefined;

  const isPlain = isSigned && castIn(hints).length === 0 && body.indexOf('2') === body.lastIndexOf('2');
  if (isPlain) return readDigits(lines.map((line) => line.text.replaceAll(',', '')));
  const rows = {
    lines,
    notes: [],
    isDrawing: false,
    isLaidOutAsOurs: true,
    split: (row: string) => row.split(','),
  };
  return (isJson ? undefined : readNum(body)) ?? readBlocks(rows, hints);
}

/** Rooms and doors are floor, and the tens are costs. */
function readDetails(body: string): Reading | undefined {
  const rows = body
    .trim()
    .split('\n')
    .map((row) => row.split(','));
  const values = rows.flat();
  const isOurs =
    rows.every((row) => row.length === rows[0].length) &&
    values.every((value) => /^[2-9]?[0-5]$/.test(value));
  if (!isOurs || values.filter((value) => value.endsWith('2')).length !== 1) return undefined;
  const reading = readDigits(rows.map((row) => row.map((value) => value.at(-1)).join('')));
  if (values.some(({ length }) => length > 1))
    reading.maze.costs = Uint8Array.from(values, (value) => Math.floor(Number(value) / 10) || 1);
  return reading;
}

function readDigits(rows: readonly string[]): Reading {
  const maze = new Maze(createGrid('square', rows[0].length, rows.length), 'blocks');
  const digits = rows.join('');
  const cellsOf = (digit: RegExp): number[] => Array.from(digits.matchAll(digit), ({ index }) => index);
  for (let cell = 0; cell < maze.cellCount; cell++) if (digits[cell] === '1') maze.ground[cell] = SOLID;
  const parts = MEANINGS.map((role, digit): Part => ({ name: String(digit), kind: 'symbol', role }));
  return {
    maze,
    summary: message('readBlocks', maze.width, maze.height, digits.includes('1') ? [quote('1')] : []),
    notices: placeEnds(maze, { start: cellsOf(/2/g)[0], goals: cellsOf(/3/g) }),
    parts: parts.filter(({ name }) => digits.includes(name)),
  };
}
