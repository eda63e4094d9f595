import { createGrid, MAX_SIDE } from '../../maze/grids/create-grid.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { message, quote, refuse } from '../../messages/message.ts';
import { endsAround } from '../blocks/code.ts';
import { linesAt } from '../common/line-at.ts';
import { placeEnds } from '../common/place-ends.ts';
import type { Hints, Reading } from '../common/reading.ts';
import { type Line, MOST_LINES } from '../text/lines.ts';
import { Notes } from '../text/notes.ts';
import type { Rows } from '../text/rows.ts';
import { agreeingOrder, type BitGrid, CLOCKWISE, mazeOfBits } from '../walls/wall-bits.ts';
import { sidesOf, symbolOfCell } from './cells.ts';
import { type FoundGrid, gridsIn, type Row } from './find-grid.ts';
import { isObject } from './parse.ts';
import { readLinks } from './read-links.ts';
import { locate } from './syntax.ts';
import { readWallList } from './wall-list.ts';

/** Parts the symbols of a row in a line of text. JSON's own strings are free to hold commas and spaces. */
const BETWEEN_CELLS = ',\t';

/** Someone else's JSON, wherever in it the maze is. Rows of symbols are handed to `readRows`. */
export function readJsonGrid(
  root: unknown,
  text: string,
  hints: Hints,
  readRows: (rows: Rows) => Reading,
): Reading {
  const grids = gridsIn(root);
  const linked = readLinks(root, grids, hints);
  if (linked) return linked;
  const [grid] = grids;
  if (!grid) return readWallList(root, text, hints) ?? refuse('otherJson');
  const rows = rowsOfWallLists(grids) ?? grid.rows;
  if (rows.length > MOST_LINES) refuse('sideTooLong', rows.length, MAX_SIDE);
  const { from, to, items } = locate(text, grid.path);
  const numbers = linesAt(text, grid.hasRowItems ? items : [from]);
  const lineOf = (y: number): number => numbers[Math.min(y, numbers.length - 1)];
  const notes = endsAround(text, from, to);

  const hasStrings = rows.every((row) => typeof row === 'string');
  const textOf = (row: Row): string =>
    hasStrings ? String(row) : [...row].map(symbolOfCell).join(BETWEEN_CELLS);
  const reading = sidesOf(rows[0][0])
    ? readSidedCells(rows, lineOf, notes, hints)
    : readRows({
        lines: rows.map((row, y) => ({ number: lineOf(y), text: textOf(row).replace(/[\r\n]+$/, '') })),
        notes,
        isDrawing: hasStrings && !grid.hasRowItems,
        split: (row) => (hasStrings ? [...row] : row.split(BETWEEN_CELLS)),
      });
  const hasRival = rows === grid.rows && grids.length > 1 && grids[1].rows.length > 2;
  if (!hasRival) return reading;
  return {
    ...reading,
    notices: [message('oneOfSeveralGrids', quote(grid.path.join('.'))), ...reading.notices],
  };
}

/** Two grids, of level walls and of upright ones, with or without the border: as cells that name their sides. */
function rowsOfWallLists(grids: readonly FoundGrid[]): Row[] | undefined {
  const [level, upright] = [/^h(?:or|_?walls)|horizontal/i, /^v(?:er|_?walls)|vertical/i].map(
    (name) => grids.find(({ path }) => name.test(String(path.at(-1))))?.rows,
  );
  if (!level || !upright) return undefined;
  const { width, height } = createGrid('square', level[0].length, upright.length);
  const [above, before] = [Number(level.length > height), Number(upright[0].length > width)];
  const stands = (flag: unknown): boolean => Number(flag ?? 1) !== 0;
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => ({
      n: stands(level[y + above - 1]?.[x]),
      e: stands(upright[y][x + before]),
      s: stands(level[y + above]?.[x]),
      w: stands(upright[y][x + before - 1]),
    })),
  );
}

function readSidedCells(
  rows: readonly Row[],
  lineOf: (y: number) => number,
  notes: readonly Line[],
  hints: Hints,
): Reading {
  const { width, height } = createGrid('square', rows[0].length, rows.length);
  const cells = rows.flatMap((row, y) =>
    row.length === width ? [...row] : refuse('otherRowLength', lineOf(y), row.length, width),
  );
  const sides = cells.map(
    (cell, i) =>
      sidesOf(cell) ?? refuse('notACellLine', lineOf(Math.floor(i / width)), quote(cell), quote(cells[0])),
  );
  const { named, areOpen, isList } = sides[0];
  const byRows: BitGrid = { width, height, cells: Uint8Array.from(sides, ({ bits }) => bits) };
  const orders = named === 0 ? undefined : [CLOCKWISE];
  // A program that writes maze[x][y] saves its columns as rows.
  const flipped = (cell: Cell): Cell => (cell % height) * width + Math.floor(cell / height);
  const byColumns = {
    width: height,
    height: width,
    cells: byRows.cells.map((_, cell) => byRows.cells[flipped(cell)]),
  };
  const namesItsColumn =
    isObject(cells[0]) && Object.keys(cells[0]).some((key) => /^(?:x|col|column)$/i.test(key));
  const isByColumns =
    (named === 15 || (isList === true && !namesItsColumn)) &&
    !agreeingOrder(byRows, [CLOCKWISE]) &&
    agreeingOrder(byColumns, [CLOCKWISE]) !== undefined;
  const grid = isByColumns ? byColumns : withAllSides(byRows, named || 15, areOpen ?? hints.invert);
  const order = agreeingOrder(grid, orders) ?? refuse('sidesDisagree');

  const {
    maze,
    notices,
    alternatives = [],
  } = mazeOfBits(grid, order, { ...hints, invert: hints.invert ?? areOpen });
  const symbols = cells.map((_, cell) =>
    symbolOfCell(cells[isByColumns ? flipped(cell) : cell]).toLowerCase(),
  );
  const cellsMarked = (mark: RegExp): Cell[] =>
    symbols.flatMap((symbol, cell) => (mark.test(symbol) ? [cell] : []));
  const marked = {
    start: cellsMarked(/^start$/)[0],
    goals: cellsMarked(/^(?:goal|end|exit|finish|target)$/),
  };
  const noted = new Notes(notes).applyTo(maze, marked, hints);
  return {
    maze,
    summary: message('readCellSides', maze.width, maze.height),
    notices: [...notices, ...noted.notices, ...placeEnds(maze, noted.marks)],
    alternatives: [...alternatives, ...noted.alternatives],
  };
}

/** Cells that name only two sides leave the others to their neighbors, and the border is like that of the named. */
function withAllSides(grid: BitGrid, named: number, areOpen: boolean | undefined): BitGrid {
  const { width, height, cells } = grid;
  const layout = createGrid('square', width, height);
  const outerSide = named & 0b0100 ? { cell: cells.length - width, side: 2 } : { cell: width - 1, side: 0 };
  const border = areOpen === undefined ? (cells[outerSide.cell] >> outerSide.side) & 1 : Number(!areOpen);
  const completed = cells.map((bits, cell) =>
    CLOCKWISE.reduce((all, side) => {
      if (named & (1 << side)) return all;
      const next = layout.neighbor(cell, side);
      return all | ((next < 0 ? border : (cells[next] >> (side ^ 2)) & 1) << side);
    }, bits),
  );
  return { width, height, cells: completed };
}
