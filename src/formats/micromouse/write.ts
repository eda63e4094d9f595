import { Maze } from '../../maze/maze.ts';
import { writeWallArt } from '../text/write-text.ts';

// A mouse's maze is closed all round, whatever openings this one has.

export const writeMouseText = (maze: Maze): string =>
  writeWallArt(Maze.from({ ...maze.toData(), openings: [] })).replaceAll('+', 'o');

/** Lists each cell's walls column by column from the bottom left; north is bit 0, then clockwise. */
const wallsByColumn = ({ open, width, height }: Maze): Uint8Array =>
  open.map((_, i) => 0b1111 ^ open[(height - 1 - (i % height)) * width + Math.floor(i / height)]);

export function writeNum(maze: Maze): string {
  const sides = Array.from({ length: 16 }, (_, walls) =>
    [0, 1, 2, 3].map((side) => (walls >> side) & 1).join(' '),
  );
  const line = (walls: number, i: number): string =>
    `${Math.floor(i / maze.height)} ${i % maze.height} ${sides[walls]}\n`;
  return Array.from(wallsByColumn(maze), line).join('');
}
