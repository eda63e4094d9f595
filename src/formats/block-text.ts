import { createGrid } from '../maze/grids/create-grid.ts';
import { Maze, SOLID } from '../maze/maze.ts';
import { message, quote, refuse } from '../messages/message.ts';
import { endLetters, MarkedEnds } from './marked-ends.ts';
import type { Reading } from './reading.ts';
import { type Line, trimLines } from './text-lines.ts';

/** One character per block: # is solid, . or a space is floor, S the start and G a goal. */
export function readBlockText(all: readonly Line[]): Reading {
  const { lines, indent, width } = frame(all);
  for (const { text, number } of lines) {
    const stray = /[^#. SG]/iu.exec(text.trimEnd());
    if (stray) refuse('unknownBlock', number, stray.index + 1, quote(stray[0]));
    if (text.trim() === '' && text.length < indent + width) refuse('blankLineInMaze', number);
  }

  const maze = new Maze(createGrid('square', width, lines.length), 'blocks');
  const ends = new MarkedEnds();
  lines.forEach(({ text, number }, y) => {
    for (let x = 0; x < width; x++) {
      const symbol = text[indent + x] ?? '#';
      if (symbol === '#') maze.ground[y * width + x] = SOLID;
      else ends.note(symbol, y * width + x, number);
    }
  });
  const short = lines.find(({ text }) => text.length < indent + width);
  const notices = [
    indent > 0 && message('indentIgnored', indent),
    short && message('shortRowsFilled', short.number),
  ];
  return { maze, notices: [...notices.filter((notice) => typeof notice === 'object'), ...ends.apply(maze)] };
}

/** Which spaces around a maze are floor: those that make it a full rectangle, if spaces are its floor. */
function frame(all: readonly Line[]): { lines: Line[]; indent: number; width: number } {
  const drawn = all.filter(({ text }) => text.trim() !== '');
  const { length } = drawn[0].text;
  const isRectangle = drawn.every(({ text }) => text.length === length && !text.includes('.'));
  const indent = drawn.reduce((least, { text }) => Math.min(least, text.search(/[^ ]/)), length);
  const end = isRectangle
    ? length
    : drawn.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0);
  const lines = trimLines(all, (text) => text.trim() !== '' || (isRectangle && text.length === length));
  return { lines, indent, width: end - indent };
}

export function writeBlockText(maze: Maze): string {
  const letters = endLetters(maze);
  const symbolOf = (cell: number): string => letters.get(cell) ?? (maze.isFloor(cell) ? '.' : '#');
  const row = (y: number): string =>
    Array.from({ length: maze.width }, (_, x) => symbolOf(y * maze.width + x)).join('');
  return Array.from({ length: maze.height }, (_, y) => `${row(y)}\n`).join('');
}
