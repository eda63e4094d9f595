import type { Maze } from '../../maze/maze.ts';
import { asBlocks } from '../../maze/reshape.ts';
import { InputError } from '../../messages/message.ts';
import type { ExportOptions } from '../common/export-options.ts';
import { readOwnArray, signed } from './own-array.ts';

export const inBlocks = (maze: Maze): Maze => (maze.kind === 'blocks' ? maze : asBlocks(maze));

/** 1 for a wall and 0 for floor. */
function writeRows(original: Maze, { marks }: ExportOptions, join: (rows: string[]) => string): string {
  const maze = inBlocks(original);
  const values = maze.ground.map((_, cell) => Number(!maze.isFloor(cell)));
  if (marks) {
    for (const goal of maze.goals) values[goal] = 3;
    values[maze.start] = 2;
  }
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
