import type { Maze } from '../../maze/maze.ts';
import { InputError } from '../../messages/message.ts';
import type { ExportOptions } from '../common/export-options.ts';
import { DIGITS } from './details.ts';
import { type Box, levelOf } from './level.ts';
import { readOwnArray, signed } from './own-array.ts';

/** Writes a maze's blocks as rows of numbers: 1 for a wall and 0 for floor, with the marks that the options ask for. */
function writeRows(
  original: Maze,
  { marks, details, corridor }: ExportOptions,
  join: (rows: string[]) => string,
): string {
  const { blocks: maze, rooms, doors } = levelOf(original, corridor);
  const values = maze.ground.map((_, cell) => Number(!maze.isFloor(cell)));
  const mark = ({ x, y, width, height }: Box, digit: number): void => {
    for (let row = y; row < y + height; row++)
      for (let cell = row * maze.width + x; cell < row * maze.width + x + width; cell++)
        if (maze.isFloor(cell)) values[cell] = digit;
  };
  for (const box of details ? rooms.flat() : []) mark(box, DIGITS.room);
  for (const box of details ? doors : []) mark(box, DIGITS.door);
  if (marks || details) {
    for (const goal of maze.goals) values[goal] = DIGITS.goal;
    values[maze.start] = DIGITS.start;
  }
  for (const [cell, cost] of (details && maze.costs?.entries()) || [])
    if (cost > 1 && maze.isFloor(cell)) values[cell] += 10 * cost;
  const plain = join(
    Array.from({ length: maze.height }, (_, y) =>
      values.subarray(y * maze.width, (y + 1) * maze.width).join(),
    ),
  );
  return opensAs(plain, values) ? plain : signed(plain);
}

function opensAs(text: string, values: Uint8Array): boolean {
  try {
    const maze = readOwnArray(text, {})?.maze;
    if (!maze) return false;
    const goals = new Set(maze.goals);
    const isKept = (value: number, cell: number): boolean =>
      maze.isFloor(cell) === (value !== DIGITS.wall) &&
      (value % 10 !== DIGITS.start || cell === maze.start) &&
      (value % 10 !== DIGITS.goal || goals.has(cell)) &&
      (value < 10 || maze.costOf(cell) === Math.floor(value / 10));
    return maze.kind === 'blocks' && maze.cellCount === values.length && values.every(isKept);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export const writeCsv = (maze: Maze, options: ExportOptions): string =>
  writeRows(maze, options, (rows) => `${rows.join('\n')}\n`);

export const writeArray = (maze: Maze, options: ExportOptions): string =>
  writeRows(maze, options, (rows) => `[\n  [${rows.join('],\n  [')}]\n]\n`);
