import { createGrid } from '../maze/grids/create-grid.ts';
import { type Cell, NONE } from '../maze/grids/grid.ts';
import { DOWN, LEFT, RIGHT, UP } from '../maze/grids/square.ts';
import { Maze, type Opening } from '../maze/maze.ts';
import { quote, refuse } from '../messages/message.ts';
import { endLetters, MarkedEnds } from './marked-ends.ts';
import type { Reading } from './reading.ts';
import type { Line } from './text-lines.ts';

export const isWallArt = (lines: readonly Line[]): boolean => /^\s*\+[- ]+\+/.test(lines[0].text);

/** Posts and level walls on every other line, and upright walls and marks on the lines between. */
export function readWallArt(lines: readonly Line[]): Reading {
  const top = lines[0].text.trimEnd();
  const left = top.indexOf('+');
  const pitch = top.indexOf('+', left + 1) - left;
  const width = Math.ceil((top.length - left - 1) / pitch);
  if (lines.length % 2 === 0 || lines.length < 3) refuse('artUnfinished', lines[lines.length - 1].number);
  const maze = new Maze(createGrid('square', width, (lines.length - 1) / 2));
  const ends = new MarkedEnds();
  const openings: Opening[] = [];
  const open = (cell: Cell, side: number): void => {
    const next = maze.grid.neighbor(cell, side);
    if (next === NONE) openings.push({ cell, side });
    else maze.removeWall(cell, next);
  };

  lines.forEach(({ number, text }, index) => {
    const row = index >> 1;
    const expect = (column: number, allowed: string): string => {
      const symbol = text[column] ?? ' ';
      return allowed.includes(symbol)
        ? symbol
        : refuse('unexpectedInArt', number, column + 1, quote(symbol), [...allowed].map(quote));
    };
    for (let column = 0; column < left; column++) expect(column, ' ');
    for (let column = left + width * pitch + 1; column < text.trimEnd().length; column++) expect(column, ' ');

    for (let x = 0; x <= width; x++) {
      const post = left + x * pitch;
      const cell = row * width + x;
      if (index % 2 === 0) expect(post, '+');
      else if (expect(post, '| ') === ' ') open(x < width ? cell : cell - 1, x < width ? LEFT : RIGHT);
      if (x === width) break;
      let hasWall = false;
      for (let column = post + 1; column < post + pitch; column++) {
        if (index % 2 === 1) ends.note(expect(column, ' .SGsg'), cell, number);
        else if (expect(column, '- ') === '-') hasWall = true;
      }
      if (index % 2 === 0 && !hasWall)
        open(row < maze.height ? cell : cell - width, row < maze.height ? UP : DOWN);
    }
  });
  maze.openings = openings;
  return { maze, notices: ends.apply(maze) };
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
