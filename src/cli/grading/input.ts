// A maze in the form in which the assignment gives it to a program.
import { placeEnds } from '../../formats/common/place-ends.ts';
import type { Reading } from '../../formats/common/reading.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { Maze, SOLID } from '../../maze/maze.ts';
import { message, quote, refuse } from '../../messages/message.ts';
import { type Assignment, FIELD, FIELDS } from './assignment.ts';

export function inputOf(maze: Maze, assignment: Assignment): string {
  const [wall, floor, start, goal] = assignment.symbols;
  const symbolOf = (cell: Cell): string =>
    cell === maze.start ? start : maze.goals.includes(cell) ? goal : maze.isFloor(cell) ? floor : wall;
  const rows = Array.from({ length: maze.height }, (_, y) =>
    Array.from({ length: maze.width }, (_, x) => symbolOf(y * maze.width + x)).join(assignment.separator),
  );
  const heading = assignment['first-line'].replace(FIELD, (word) =>
    String(FIELDS[word](maze, assignment['count-from'])),
  );
  return [...(heading ? [heading] : []), ...rows, ''].join('\n');
}

/** Reads a file that is in that form, with or without its first line, and takes it at its word. Returns undefined for any other. */
export function readInput(text: string, assignment: Assignment, hasCorners: boolean): Reading | undefined {
  const { symbols, separator, 'first-line': firstLine, 'count-from': from } = assignment;
  const [wall, floor, start, goal] = symbols;
  const lines = text.split(/\r*\n|\r/);
  while (lines.length > 0 && (floor === ' ' ? lines.at(-1) : lines.at(-1)?.trim()) === '') lines.pop();
  const names: string[] = firstLine.match(FIELD) ?? [];
  const headingLines = firstLine.split('\n').length;
  const numbers = lines.slice(0, headingLines).join(' ').match(/\d+/g)?.map(Number) ?? [];
  const rowsOf = (some: readonly string[]): string[][] =>
    some.map((line) => (floor === ' ' ? line : line.trim()).split(separator === '' ? /(?:)/u : separator));
  const isMaze = (rows: string[][]): boolean =>
    rows.length > 0 &&
    rows.every(
      (row) =>
        (floor === ' ' || row.length === rows[0].length) && row.every((each) => [...symbols].includes(each)),
    );
  const hasHeading =
    names.length > 0 &&
    numbers.length === names.length &&
    isMaze(rowsOf(lines.slice(headingLines))) &&
    !isMaze(rowsOf(lines));
  const rows = rowsOf(lines.slice(hasHeading ? headingLines : 0));
  if (!isMaze(rows)) return undefined;

  const told = (name: string): number =>
    hasHeading && names.includes(name) ? numbers[names.indexOf(name)] : Number.NaN;
  // An editor may have taken the spaces from the ends of the rows.
  const width = rows.reduce(
    (most, { length }) => Math.max(most, length),
    (floor === ' ' && told('COLUMNS')) || 0,
  );
  if ((told('ROWS') || rows.length) !== rows.length || (told('COLUMNS') || width) !== width)
    refuse('notAsFirstLineSays');
  const maze = new Maze(createGrid('square', width, rows.length), 'blocks');
  const cellsOf = (symbol: string): Cell[] =>
    rows.flatMap((row, y) => row.flatMap((each, x) => (each === symbol ? y * width + x : [])));
  for (const cell of cellsOf(wall)) maze.ground[cell] = SOLID;
  const endsOf = (name: string, symbol: string, corner: Cell): Cell[] => {
    const [x, y] = [told(`${name}_COLUMN`) - from, told(`${name}_ROW`) - from];
    if (!Number.isNaN(x + y)) return [maze.grid.cellAt(x, y)];
    return new Set(symbols).size === 4 ? cellsOf(symbol) : hasCorners ? [corner] : [];
  };
  const [starts, goals] = [endsOf('START', start, 0), endsOf('GOAL', goal, maze.cellCount - 1)];
  if (starts.length > 1 || [...starts, ...goals].some((cell) => cell === NONE || !maze.isFloor(cell)))
    refuse('endsNotOnFloor');
  const notices = placeEnds(maze, { start: starts[0], goals });
  return { maze, notices, summary: message('readBlocks', width, rows.length, [quote(wall)]) };
}
