import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../maze/grids/square.ts';
import type { Maze } from '../../maze/maze.ts';

/** The letter that a cell is written with, if it is an end. */
function endLetters(maze: Maze): Map<Cell, string> {
  return new Map([...maze.goals.map((goal): [Cell, string] => [goal, 'G']), [maze.start, 'S']]);
}

export function writeBlockText(maze: Maze): string {
  const letters = endLetters(maze);
  const symbolOf = (cell: Cell): string => letters.get(cell) ?? (maze.isFloor(cell) ? '.' : '#');
  const row = (y: number): string =>
    Array.from({ length: maze.width }, (_, x) => symbolOf(y * maze.width + x)).join('');
  return Array.from({ length: maze.height }, (_, y) => `${row(y)}\n`).join('');
}

export function writeWallArt(maze: Maze): string {
  const { width, height, grid } = maze;
  const letters = endLetters(maze);
  // An opening toward masked cells would lead into a sealed cell here, so only the outer ones are kept.
  const outer = maze.openings.filter(({ cell, side }) => grid.neighbor(cell, side) === NONE);
  const gaps = new Set(outer.map(({ cell, side }) => 4 * cell + side));
  const isOpen = (cell: Cell, side: number): boolean =>
    maze.through(cell, side) !== NONE || gaps.has(4 * cell + side);
  const across = (y: number, piece: (cell: Cell) => string): string =>
    Array.from({ length: width }, (_, x) => piece(y * width + x)).join('');
  const level = (y: number, side: number): string =>
    `${across(y, (cell) => (isOpen(cell, side) ? '+   ' : '+---'))}+\n`;
  const upright = (cell: Cell, side: number): string => (isOpen(cell, side) ? ' ' : '|');
  const cells = (y: number): string =>
    `${across(y, (cell) => `${upright(cell, LEFT)} ${letters.get(cell) ?? ' '} `)}${upright((y + 1) * width - 1, RIGHT)}\n`;
  return Array.from({ length: height }, (_, y) => level(y, UP) + cells(y)).join('') + level(height - 1, DOWN);
}
