import type { Maze } from '../../maze/maze.ts';
import { asBlocks } from '../../maze/reshape.ts';
import type { ExportOptions } from '../export-options.ts';

export const inBlocks = (maze: Maze): Maze => (maze.kind === 'blocks' ? maze : asBlocks(maze));

/** A line of numbers for each row: 1 for a wall and 0 for floor. */
function rowsOf(original: Maze, { marks }: ExportOptions): string[] {
  const maze = inBlocks(original);
  const values = maze.ground.map((_, cell) => Number(!maze.isFloor(cell)));
  if (marks) {
    for (const goal of maze.goals) values[goal] = 3;
    values[maze.start] = 2;
  }
  return Array.from({ length: maze.height }, (_, y) =>
    values.subarray(y * maze.width, (y + 1) * maze.width).join(),
  );
}

export const writeCsv = (maze: Maze, options: ExportOptions): string =>
  `${rowsOf(maze, options).join('\n')}\n`;

export const writeArray = (maze: Maze, options: ExportOptions): string =>
  `[\n  [${rowsOf(maze, options).join('],\n  [')}]\n]\n`;
