import { RIGHT, UP } from '../../maze/grids/square.ts';
import { refuse } from '../../messages/message.ts';
import { placeMouseEnds } from '../common/mouse-ends.ts';
import { NO_MARKS } from '../common/place-ends.ts';
import type { Reading } from '../common/reading.ts';
import { type CellListFormat, readCellList } from '../walls/cell-list.ts';

const LINE = /^(\d{1,9})[\s,]+(\d{1,9})[\s,]+([01])[\s,]+([01])[\s,]+([01])[\s,]+([01])$/;

const NUM: CellListFormat = {
  example: '0 0 0 1 1 1',
  countsFromBottom: true,
  parse(line) {
    const fields = LINE.exec(line)?.map(Number);
    if (!fields) return undefined;
    const [, x, y, north, east, south, west] = fields;
    return [x, y, north | (east << 1) | (south << 2) | (west << 3)];
  },
};

/** Reads lines of "x y N E S W", with y from the bottom. Returns undefined for other text. */
export function readNum(text: string): Reading | undefined {
  const lines = text.slice(0, 400).trim().split(/\n+/).slice(0, 12);
  const cells = lines.map((line) => NUM.parse(line.trim())).filter((cell) => cell !== undefined);
  // A grid of six 0s and 1s to a row soon repeats its first two columns; a list of cells does so only by a slip.
  const slips = lines.length - new Set(cells.map(([x, y]) => `${x},${y}`)).size;
  const hasCorner = cells.some(([x, y, walls]) => x === 0 && y === 0 && walls >= 0b1100);
  const isList = lines.length >= 7 ? slips <= lines.length / 6 : slips === 0 && hasCorner;
  if (!isList) return undefined;
  const { maze, notices } = readCellList(text, 0, NUM);
  // Gaps in the east or north side lead to cells that were cut off. A single one may be a way out, if the maze
  // also has a way in or is square, as a contest's is.
  const gapsOn = (side: number): number => maze.openings.filter((each) => each.side === side).length;
  const isClosedElsewhere = (side: number): boolean => gapsOn(side) === maze.openings.length;
  if (
    [RIGHT, UP].some((side) => gapsOn(side) > Number(!isClosedElsewhere(side) || maze.width === maze.height))
  )
    refuse('openSide', maze.width, maze.height);
  return { maze, summary: placeMouseEnds(maze, NO_MARKS), notices };
}
