import type { Reading } from '../common/reading.ts';
import { isDrawn, linesOf, plainText } from '../text/lines.ts';
import { buildWalls } from '../walls/build.ts';
import { DrawnMarks } from '../walls/drawn-marks.ts';

const [PITCH, RISE] = [4, 2];
/** Matches a map's top wall: posts, with something in the middle between each two. */
const TOP_WALL = /^\s*[^\s\p{Cc}](?:.\S.\S)+[ \t]*[\r\n]/u;

/**
 * A map as the mms simulator reads it: closed all round, four characters and two lines to a cell, and with any
 * symbol for its walls. Such a drawing is a maze of blocks too, so it is read this way only for a mouse.
 */
export function readMmsMap(drawing: string): Reading | undefined {
  if (!TOP_WALL.test(drawing)) return undefined;
  const lines = linesOf(plainText(drawing)).filter(isDrawn);
  const rows = lines.map(({ text }) => [...text.trimEnd()]);
  const [width, height] = [(rows[0].length - 1) / PITCH, (rows.length - 1) / RISE];
  const isWhole = [width, height].every((count) => Number.isInteger(count) && count > 0);
  if (!isWhole || rows.some((row, i) => i % RISE === 1 && row.length !== rows[0].length)) return undefined;

  const wallSymbols = new Set([...rows[0], rows[1][0]]);
  const marks = new DrawnMarks();
  for (let cell = 0; cell < width * height; cell++) {
    const [left, line] = [PITCH * (cell % width), RISE * Math.floor(cell / width) + 1];
    const inside = rows[line].slice(left + 1, left + PITCH).filter((symbol) => symbol !== ' ');
    if (inside.some((symbol) => wallSymbols.has(symbol))) return undefined;
    for (const symbol of inside) marks.add(symbol, cell, lines[line].number);
  }
  const isWall = (line: number, column: number): boolean => (rows[line][column] ?? ' ') !== ' ';
  const maze = buildWalls({
    width,
    height,
    above: (x, y) => isWall(RISE * y, PITCH * x + PITCH / 2),
    before: (x, y) => isWall(RISE * y + 1, PITCH * x),
  });
  return maze.openings.length > 0 ? undefined : marks.finish(maze, [], {}, true);
}
