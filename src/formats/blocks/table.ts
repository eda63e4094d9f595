import { createGrid } from '../../maze/grids/create-grid.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { FLOOR, Maze, SOLID } from '../../maze/maze.ts';
import { refuse } from '../../messages/message.ts';
import type { Tally } from '../text/end-symbols.ts';
import { isDrawn, type Line, refuseLine } from '../text/lines.ts';
import { BLANK, type Rows } from '../text/rows.ts';
import { separateNotes } from './body.ts';
import { withinMargins } from './margins.ts';

/** The symbols of a grid of blocks, before any of them has a meaning. */
export interface Table {
  readonly width: number;
  readonly height: number;
  /** The cells row by row, each an index into `symbols`, or MISSING past the end of a short row. */
  readonly cells: Uint8Array;
  /** The different symbols, in the order in which they first occur. */
  readonly symbols: readonly Tally[];
  readonly lines: readonly Line[];
  readonly notes: readonly Line[];
  readonly firstShortLine: number | undefined;
  readonly firstBlankLine: number | undefined;
  readonly indent: number;
  readonly heading: Rows['heading'];
  readonly isLaidOutAsOurs: boolean;
}

const MISSING = 255;
/** Text with more different symbols than this is about something else. */
const MOST_SYMBOLS = 24;

export function tableOf(rows: Rows): Table {
  const { body, notes, common } = separateNotes(rows);
  const split = withoutIndex(body, rows);
  const { lines, left, right, firstBlankLine } = withinMargins(
    body,
    split,
    common.length < 2,
    rows.isDrawing,
  );
  const { width, height } = createGrid('square', right - left, lines.length);

  const cells = new Uint8Array(width * height).fill(MISSING);
  const symbols: Tally[] = [];
  const indices = new Map<string, number>();
  let firstShortLine: number | undefined;
  lines.forEach((line, y) => {
    const row = split(line).slice(left, right);
    if (row.length < width) firstShortLine ??= line.number;
    row.forEach((symbol, x) => {
      if (!indices.has(symbol)) indices.set(symbol, symbols.push({ symbol, count: 0, lines: [] }) - 1);
      if (symbols.length > MOST_SYMBOLS) refuseLine(line);
      const index = indices.get(symbol) ?? 0;
      if (symbols[index].count++ < 2) symbols[index].lines.push(line.number);
      cells[y * width + x] = index;
    });
  });
  return {
    width,
    height,
    cells,
    symbols,
    lines,
    notes: [...rows.notes, ...notes],
    firstShortLine,
    firstBlankLine,
    indent: rows.isDrawing ? left : 0,
    heading: rows.heading,
    isLaidOutAsOurs: rows.isLaidOutAsOurs === true,
  };
}

/** The table without the rows and columns that hold nothing but ignored symbols, such as a ruler or a frame. */
export function withoutIgnored(table: Table, ignored: readonly string[] | undefined): Table {
  if (!ignored) return table;
  const counts = table.symbols.map(({ symbol }) => !ignored.includes(symbol));
  const [columns, rows] = [new Set<number>(), new Set<number>()];
  table.cells.forEach((index, cell) => {
    if (!counts[index]) return;
    columns.add(cell % table.width);
    rows.add(Math.floor(cell / table.width));
  });
  if (rows.size === 0) refuse('noFloor');
  const xs = [...columns].sort((a, b) => a - b);
  const cells = new Uint8Array(xs.length * rows.size);
  for (const [i, y] of [...rows].entries())
    cells.set(
      xs.map((x) => table.cells[y * table.width + x]),
      i * xs.length,
    );
  return { ...table, width: xs.length, height: rows.size, cells };
}

/** Spreadsheets and data frames number their rows and columns: 0, 1, 2… or 1, 2, 3… */
function withoutIndex(body: readonly Line[], { split }: Rows): (line: Line) => string[] {
  const counts = (fields: readonly string[]): boolean =>
    fields.length > 3 &&
    /^[01]$/.test(fields[0]) &&
    fields.every((field, i) => field === String(i + Number(fields[0])));
  const drawn = body.filter(isDrawn);
  const top = split(drawn[0].text).filter((symbol) => symbol !== BLANK);
  const header = counts(top) ? drawn[0] : undefined;
  const firstFields = drawn.slice(header ? 1 : 0, 9).map(({ text }) => split(text)[0]);
  const skipped = counts(firstFields) ? 1 : 0;
  return (line) => (line === header ? [] : split(line.text).slice(skipped));
}

/** Editors trim the spaces off a line's end, so where spaces are floor, so is the rest of a short row. */
export const padsWithFloor = ({ symbols }: Table, walls: readonly string[]): boolean =>
  !walls.includes(BLANK) && symbols.some(({ symbol }) => symbol === BLANK);

export function mazeOf(table: Table, walls: readonly string[]): Maze {
  const maze = new Maze(createGrid('square', table.width, table.height), 'blocks');
  const grounds = new Uint8Array(MISSING + 1).fill(padsWithFloor(table, walls) ? FLOOR : SOLID);
  grounds.set(table.symbols.map(({ symbol }) => (walls.includes(symbol) ? SOLID : FLOOR)));
  maze.ground.set(table.cells.map((index) => grounds[index]));
  return maze;
}

export function cellsOf({ cells, symbols }: Table, wanted: string | undefined): Cell[] {
  const index = symbols.findIndex(({ symbol }) => symbol === wanted);
  const found: Cell[] = [];
  if (index < 0) return found;
  for (let cell = cells.indexOf(index); cell >= 0; cell = cells.indexOf(index, cell + 1)) found.push(cell);
  return found;
}
