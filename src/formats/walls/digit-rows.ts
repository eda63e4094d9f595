import { DOWN } from '../../maze/grids/square.ts';
import { message, refuse } from '../../messages/message.ts';
import { isMouseMaze, placeMouseEnds } from '../common/mouse-ends.ts';
import { NO_MARKS, placeEnds } from '../common/place-ends.ts';
import type { Hints, Reading } from '../common/reading.ts';
import { isDrawn, type Line, refuseLine } from '../text/lines.ts';
import { Notes } from '../text/notes.ts';
import { sampleOf } from '../text/rows.ts';
import { agreeingOrder, borderShare, mazeOfBits } from './wall-bits.ts';

const VALUES = new Map(
  Array.from({ length: 16 }, (_, value) => value).flatMap((value) => {
    const hex = value.toString(16);
    return [hex, `0${hex}`, `0x${hex}`, `0x0${hex}`, `${value}`].map((digits) => [digits, value] as const);
  }),
);

/** The numbers on a line, with undefined in the place of anything that is no number from 0 to 15. */
function valuesOn({ text }: Line): (number | undefined)[] {
  const row = text.trim().toLowerCase();
  const fields = /[\s,;]/.test(row) ? (row.match(/[^\s,;"']+/g) ?? []) : [...row];
  return fields.map((field) => VALUES.get(field));
}

/** The longest stretch of lines that are rows of numbers, or would be but for a slip. */
function bodyOf(lines: readonly Line[], width: number): Line[] {
  let [longest, run]: Line[][] = [[], []];
  for (const line of lines) {
    const values = valuesOn(line);
    const faults = Math.abs(values.length - width) + values.filter((value) => value === undefined).length;
    if (faults <= (width < 4 ? 0 : 1 + width / 10)) run.push(line);
    else run = [];
    if (run.length > longest.length) longest = run;
  }
  return longest;
}

/**
 * Reads a number for each cell, whose bits are its walls: one hexadecimal digit, or 0 to 15 with separators.
 * Such a grid has no signature, so it is known by neighbors that agree on their walls. Returns undefined for
 * other text.
 */
export function readDigitRows(
  lines: readonly Line[],
  notes: readonly Line[],
  hints: Hints,
): Reading | undefined {
  const sample = sampleOf(lines.filter(isDrawn))
    .map(valuesOn)
    .filter((values) => !values.includes(undefined));
  const widths = sample.map((values) => values.length);
  const cellsAt = (width: number): number => width * widths.filter((each) => each === width).length;
  const width = widths.reduce((a, b) => (cellsAt(b) > cellsAt(a) ? b : a), 0);
  const used = new Set(sample.filter((values) => values.length === width).flat());
  if (used.size < 3 || [...used].reduce((bits = 0, value = 0) => bits | value) !== 0b1111) return undefined;

  const body = bodyOf(lines, width);
  const grid = { width, height: body.length, cells: new Uint8Array(width * body.length) };
  let slip: Line | undefined;
  body.forEach((line, y) => {
    const values = valuesOn(line);
    if (values.length !== width || values.includes(undefined)) slip ??= line;
    grid.cells.set(
      values.slice(0, width).map((value) => value ?? 0),
      y * width,
    );
  });
  const order = agreeingOrder(grid);
  const isHexadecimal =
    used.size > 6 && /^[\da-f]*[a-f][\da-f]*$/i.test(slip?.text.replace(/[^\da-f]/i, '') ?? '');
  if (slip && (order || isHexadecimal)) refuseLine(slip);
  if (!order) return undefined;
  const border = borderShare(grid, order);
  const gaps = 2 * (width + grid.height) * Math.min(border, 1 - border);
  const bottomWalls = grid.cells.subarray(-width).filter((bits) => (bits >> order[DOWN]) & 1).length;
  const bottomGaps = border < 0.5 ? bottomWalls : width - bottomWalls;
  if (gaps - bottomGaps > 2.5 + (width + grid.height) / 8) return undefined;
  if (bottomGaps > 2) refuse('artUnfinished', body[body.length - 1].number);

  const { maze, areOpen, notices, alternatives = [] } = mazeOfBits(grid, order, hints);
  const isRoute = ({ text }: Line): boolean => /^\s*[NESW]+\s*$/.test(text);
  const around = lines.filter((line) => isDrawn(line) && !body.includes(line) && !isRoute(line));
  const noted = new Notes([...notes, ...around], 'xy').applyTo(maze, NO_MARKS, hints);
  const isForAMouse = noted.marks.goals.length === 0 && isMouseMaze(maze, noted.marks, false);
  return {
    maze,
    summary: message(
      'readWallBits',
      maze.width,
      maze.height,
      order.map((bit) => 1 << bit),
      areOpen,
    ),
    notices: [
      ...notices,
      ...noted.notices,
      ...(isForAMouse ? [placeMouseEnds(maze, noted.marks)] : placeEnds(maze, noted.marks)),
    ],
    alternatives: [...alternatives, ...noted.alternatives],
  };
}
