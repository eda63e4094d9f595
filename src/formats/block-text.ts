import { createGrid } from '../maze/grids/create-grid.ts';
import { Maze, SOLID } from '../maze/maze.ts';
import { message, quote, refuse } from '../messages/message.ts';
import { endLetters, MarkedEnds } from './marked-ends.ts';
import type { Reading } from './reading.ts';
import type { Line } from './text-lines.ts';

/** One character per block: # is solid, . or a space is floor, S the start and G a goal. */
export function readBlockText(lines: readonly Line[]): Reading {
  const rows = lines.map(({ text }) => text.trimEnd());
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  rows.forEach((row, y) => {
    const stray = /[^#. SG]/iu.exec(row);
    if (stray) refuse('unknownBlock', lines[y].number, stray.index + 1, quote(stray[0]));
    if (row === '') refuse('blankLineInMaze', lines[y].number);
  });

  const maze = new Maze(createGrid('square', width, rows.length), 'blocks');
  const ends = new MarkedEnds();
  lines.forEach(({ text, number }, y) => {
    for (let x = 0; x < width; x++) {
      const cell = y * width + x;
      const symbol = text[x] ?? '#';
      if (symbol === '#') maze.ground[cell] = SOLID;
      else ends.note(symbol, cell, number);
    }
  });
  const short = lines.find(({ text }) => text.length < width);
  return {
    maze,
    notices: [...(short ? [message('shortRowsFilled', short.number)] : []), ...ends.apply(maze)],
  };
}

export function writeBlockText(maze: Maze): string {
  const letters = endLetters(maze);
  const symbolOf = (cell: number): string => letters.get(cell) ?? (maze.isFloor(cell) ? '.' : '#');
  const row = (y: number): string =>
    Array.from({ length: maze.width }, (_, x) => symbolOf(y * maze.width + x)).join('');
  return Array.from({ length: maze.height }, (_, y) => `${row(y)}\n`).join('');
}
