import type { Maze } from '../../maze/maze.ts';
import { InputError } from '../../messages/message.ts';
import type { ExportOptions } from '../common/export-options.ts';
import { type Box, levelOf } from './level.ts';
import { readOwnArray, signed } from './own-array.ts';

const [ROOM, DOOR] = [4, 5];

/** 1 for a wall and 0 for floor. */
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
  for (const box of details ? rooms.flat() : []) mark(box, ROOM);
  for (const box of details ? doors : []) mark(box, DOOR);
  if (marks || details) {
    for (const goal of maze.goals) values[goal] = 3;
    values[maze.start] = 2;
  }
  for (const [cell, cost] of (details && maze.costs?.entries()) || [])
    if (cost > 1 && maze.isFloor(cell)) values[cell] += 10 * cost;
  const plain = join(
    Array.from({ length: maze.height }, (_, y) =>
      values.subarray(y * maze.width, (y + 1) * maze.width).join(),
    ),
  );
  return !details && opensAs(plain, values) ? plain : signed(plain);
}

function opensAs(text: string, values: Uint8Array): boolean {
  try {
    const maze = readOwnArray(text, {})?.maze;
    if (!maze) return false;
    const goals = new Set(maze.goals);
    const isKept = (value: number, cell: number): boolean =>
      maze.isFloor(cell) === (value !== 1) &&
      (value !== 2 || cell === maze.start) &&
      (value !== 3 || goals.has(cell));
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
