import { createGrid } from '../../maze/grids/create-grid.ts';
import { Maze, SOLID } from '../../maze/maze.ts';
import { message, quote, refuse } from '../../messages/message.ts';
import { placeEnds } from '../common/place-ends.ts';
import { noticesAmong, type Part, type Reading, type Role } from '../common/reading.ts';
import { isDrawn, type Line } from '../text/lines.ts';
import { BLANK, type Rows } from '../text/rows.ts';

/** What the last digit of a number means in the arrays that we write. The tens are a cost. */
export const DIGITS = { floor: 0, wall: 1, start: 2, goal: 3, room: 4, door: 5 } as const;
const ROLES_BY_DIGIT: readonly Role[] = ['floor', 'wall', 'start', 'goal'];
const NUMBER = /^(?:1|[2-9]?[02-5])$/;

/** Reads rows of our own numbers. Returns undefined if they hold anything else, or several starts. */
export function readOwnNumbers({ lines, split }: Pick<Rows, 'lines' | 'split'>): Reading | undefined {
  const rows = numbersIn({ lines, split });
  return rows && readingOf(rows);
}

/**
 * Reads one of our arrays by its rooms, doors or costs, however it has been saved since. Returns undefined
 * for other rows.
 */
export function readDetails({ lines, split }: Pick<Rows, 'lines' | 'split'>): Reading | undefined {
  const isNumeric = ({ text }: Line): boolean => /\d\W+\d/.test(text) && !/^\W*\p{L}/u.test(text);
  const first = lines.findIndex(isNumeric);
  const body = first < 0 ? lines : lines.slice(first, lines.findLastIndex(isNumeric) + 1);
  if (!body.some(({ text }) => /[4-9]|[23]\d/.test(text))) return undefined;
  const rows = numbersIn({ lines: body, split });
  if (!rows) return refuseSlip(body, split);
  if (!rows.some((row) => row.some((value) => value % 10 === DIGITS.start))) return undefined;
  if (!rows.some((row) => row.some((value) => value > 9)) && !hasRoomsWithDoors(rows)) return undefined;
  const reading = readingOf(rows);
  const notes = lines.filter((line) => /[\p{L}\d]/u.test(line.text) && !body.includes(line));
  const skipped = notes.length > 0 && message('notesSkipped', notes[0].number, notes.length);
  return (
    reading && {
      ...reading,
      notices: noticesAmong(message('numbersAreDetails'), skipped, ...reading.notices),
    }
  );
}

/** Where one line alone spoils an array with costs, that line is named. */
function refuseSlip(body: readonly Line[], split: Rows['split']): undefined {
  if (body.filter(({ text }) => /\b[2-9][045]\b/.test(text)).length < 3) return undefined;
  const [slip, another] = body.filter((line) => /\d/.test(line.text) && !numbersIn({ lines: [line], split }));
  if (!slip || another) return undefined;
  return refuse('notADetail', slip.number, quote(split(slip.text).find((field) => !NUMBER.test(field))));
}

function numbersIn({ lines, split }: Pick<Rows, 'lines' | 'split'>): Uint8Array[] | undefined {
  const rows: Uint8Array[] = [];
  for (const line of lines.filter(isDrawn)) {
    const fields = split(line.text);
    const row = fields.slice(0, fields.findLastIndex((field) => field !== BLANK) + 1);
    if (row.length === 0) continue;
    if (row.length !== (rows[0] ?? row).length || !row.every((field) => NUMBER.test(field))) return undefined;
    rows.push(Uint8Array.from(row, Number));
  }
  return rows.length > 0 ? rows : undefined;
}

/** Other people's 4 and 5 are coins, keys or a route, which lie on open floor. A room is entered by its doors. */
function hasRoomsWithDoors(rows: readonly Uint8Array[]): boolean {
  const counts = { rooms: 0, leaks: 0, doors: 0, strayDoors: 0 };
  for (const [y, row] of rows.entries()) {
    for (const [x, value] of row.entries()) {
      if (value < DIGITS.room) continue;
      const around = [row[x - 1], row[x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]];
      if (value === DIGITS.room) {
        counts.rooms++;
        if (around.includes(DIGITS.floor)) counts.leaks++;
      } else counts[around.some((each) => each > DIGITS.wall) ? 'doors' : 'strayDoors']++;
    }
  }
  return counts.rooms > 0 && 2 * counts.leaks <= counts.doors && counts.strayDoors === 0;
}

function readingOf(rows: readonly Uint8Array[]): Reading | undefined {
  const maze = new Maze(createGrid('square', rows[0].length, rows.length), 'blocks');
  const values = new Uint8Array(maze.cellCount);
  for (const [y, row] of rows.entries()) values.set(row, y * maze.width);
  const [starts, goals]: number[][] = [[], []];
  values.forEach((value, cell) => {
    if (value === DIGITS.wall) maze.ground[cell] = SOLID;
    else if (value % 10 === DIGITS.start) starts.push(cell);
    else if (value % 10 === DIGITS.goal) goals.push(cell);
  });
  if (starts.length > 1) return undefined;
  if (values.some((value) => value > 9)) maze.costs = values.map((value) => Math.floor(value / 10) || 1);
  const parts = ROLES_BY_DIGIT.map((role, digit): Part => ({ name: String(digit), kind: 'symbol', role }));
  return {
    maze,
    summary: message('readBlocks', maze.width, maze.height, values.includes(DIGITS.wall) ? [quote('1')] : []),
    notices: placeEnds(maze, { start: starts[0], goals }),
    parts: parts.filter((_, digit) => values.some((value) => value % 10 === digit)),
  };
}
