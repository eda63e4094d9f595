import { createGrid } from '../../maze/grids/create-grid.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../maze/grids/square.ts';
import type { Maze } from '../../maze/maze.ts';
import { type Message, message, quote, refuse } from '../../messages/message.ts';
import { buildWalls } from './build.ts';

/** A format with one line for each cell. */
export interface CellListFormat {
  /** A line as it should be, for messages. */
  readonly example: string;
  readonly countsFromBottom: boolean;
  /**
   * Reads a line, or returns undefined if it is not in this format. `walls` has a bit for each side: up,
   * right, down, left.
   */
  parse(line: string): readonly [x: number, y: number, walls: number] | undefined;
}

const LISTED = 16;

/** Reads the lines from `begin` on, twice: once for the size, so that nothing past the limits is allocated. */
export function readCellList(
  text: string,
  begin: number,
  format: CellListFormat,
): { maze: Maze; notices: Message[] } {
  const visit = (use: (x: number, y: number, walls: number, line: number) => void): void => {
    for (let at = 0, line = 1; at < text.length; line++) {
      const found = text.indexOf('\n', at);
      const end = found < 0 ? text.length : found;
      const content = at < begin ? '' : text.slice(at, end).trim();
      at = end + 1;
      if (/^[\s,;]*$/.test(content)) continue;
      const [x, y, walls] =
        format.parse(content) ?? refuse('notACellLine', line, quote(content), format.example);
      use(x, y, walls, line);
    }
  };
  let [width, height] = [0, 0];
  visit((x, y) => {
    if (x >= width || y >= height)
      ({ width, height } = createGrid('square', Math.max(width, x + 1), Math.max(height, y + 1)));
  });
  if (width === 0) refuse('emptyFile');
  const cells = new Uint8Array(width * height);
  const lines = new Uint32Array(width * height);
  visit((x, y, walls, line) => {
    const cell = (format.countsFromBottom ? height - 1 - y : y) * width + x;
    if (cells[cell] !== 0 && cells[cell] !== (LISTED | walls)) refuse('cellListedTwice', line, lines[cell]);
    lines[cell] = line;
    cells[cell] = LISTED | walls;
  });
  const missing = cells.reduce((count, cell) => count + Number(cell === 0), 0);
  if (missing > 0) refuse('cellsMissing', missing, width, height);
  return mazeOfCellWalls(width, height, cells);
}

/** Builds a maze from cells that each name their four walls. Where two cells disagree on a wall, it stands. */
export function mazeOfCellWalls(
  width: number,
  height: number,
  cells: Uint8Array,
): { maze: Maze; notices: Message[]; disagreements: number } {
  let disagreements = 0;
  const has = (x: number, y: number, side: number): boolean | undefined =>
    x < 0 || y < 0 || x === width || y === height ? undefined : (cells[y * width + x] & (1 << side)) !== 0;
  const either = (one: boolean | undefined, other: boolean | undefined): boolean => {
    if (one === !other && other !== undefined) disagreements++;
    return one === true || other === true;
  };
  const maze = buildWalls({
    width,
    height,
    above: (x, y) => either(has(x, y, UP), has(x, y - 1, DOWN)),
    before: (x, y) => either(has(x, y, LEFT), has(x - 1, y, RIGHT)),
  });
  return { maze, disagreements, notices: disagreements > 0 ? [message('oneSidedWalls', disagreements)] : [] };
}
