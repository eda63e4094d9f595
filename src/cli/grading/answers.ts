// Reads what a program printed in the one way that the assignment names.
import type { Cell, Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { quote } from '../../messages/message.ts';
import { moved, OFFSETS } from '../../programs/protocol/route-text.ts';
import type { Assignment } from './assignment.ts';

export type Answer =
  | { readonly kind: 'none' }
  | { readonly kind: 'route'; readonly points: readonly Point[] }
  | { readonly kind: 'marks'; readonly cells: readonly Cell[] }
  | { readonly kind: 'length'; readonly moves: number }
  | { readonly kind: 'unreadable'; readonly why: string };

/** `lines` are all that the program printed, less the empty ones at the end. */
type Reader = (lines: readonly string[], maze: Maze, assignment: Assignment) => Answer;

/** A dash after a digit joins two numbers, and is no sign. */
const NUMBER = /(?<!\d)-?\d{1,9}/g;

const lastOf = (lines: readonly string[]): string => lines[lines.length - 1].trim();
const unreadable = (lines: readonly string[], wanted: string, { none }: Assignment): Answer => ({
  kind: 'unreadable',
  why: `Its last line should be ${wanted}, or ${quote(none)}; got ${quote(lastOf(lines))}.`,
});

const READERS: Record<Assignment['answer'], Reader> = {
  directions(lines, maze, assignment) {
    const letters = [...assignment.letters.toUpperCase()];
    const offsets = [...lastOf(lines).toUpperCase().replace(/[\s,]/g, '')].map(
      (each) => OFFSETS[letters.indexOf(each)],
    );
    if (!offsets.every(Boolean)) return unreadable(lines, `letters of ${assignment.letters}`, assignment);
    const points = [maze.grid.coordinates(maze.start)];
    for (const offset of offsets) points.push(moved(points[points.length - 1], offset));
    return { kind: 'route', points };
  },
  'row-column': cellsIn,
  xy: cellsIn,
  marked: marksIn,
  length: (lines, _, assignment) =>
    /^-?\d{1,15}$/.test(lastOf(lines))
      ? { kind: 'length', moves: Number(lastOf(lines)) - assignment['count-from'] }
      : unreadable(lines, 'a whole number', assignment),
};

export function readAnswer(output: string, maze: Maze, assignment: Assignment): Answer {
  const lines = output.replace(/^\uFEFF/, '').split(/\r*\n/);
  while (lines.at(-1)?.trim() === '') lines.pop();
  if (lines.length === 0) return { kind: 'unreadable', why: 'It printed nothing.' };
  const saysNone = lastOf(lines).toLowerCase() === assignment.none.trim().toLowerCase();
  return saysNone ? { kind: 'none' } : READERS[assignment.answer](lines, maze, assignment);
}

/** The cells are all on the last line, or each on a line of its own in one pattern. They may run from either end. */
function cellsIn(lines: readonly string[], maze: Maze, assignment: Assignment): Answer {
  const { answer, 'count-from': from } = assignment;
  const patternOf = (line: string): string => line.replace(NUMBER, '0').replace(/\s/g, '');
  const last = lastOf(lines);
  const isOneEach = last.match(NUMBER)?.length === 2;
  const first = isOneEach ? 1 + lines.findLastIndex((line) => patternOf(line) !== patternOf(last)) : -1;
  const numbers = (lines.slice(first).join('\n').match(NUMBER) ?? []).map((each) => Number(each) - from);
  if (numbers.length === 0 || numbers.length % 2 === 1)
    return unreadable(lines, `pairs of ${answer === 'xy' ? 'x and y' : 'row and column'}`, assignment);
  const [x, y] = answer === 'xy' ? [0, 1] : [1, 0];
  const points = Array.from({ length: numbers.length / 2 }, (_, i) => ({
    x: numbers[2 * i + x],
    y: numbers[2 * i + y],
  }));
  const isFromGoal = maze.goals.includes(maze.grid.cellAt(points[0].x, points[0].y));
  return { kind: 'route', points: isFromGoal ? points.reverse() : points };
}

function marksIn(
  lines: readonly string[],
  maze: Maze,
  { mark, separator, symbols, none }: Assignment,
): Answer {
  const [wall, floor] = symbols;
  const pitch = 1 + [...separator].length;
  const rows = lines.slice(-maze.height).map((line) =>
    [...line]
      .filter((_, at) => at % pitch === 0)
      .join('')
      .trimEnd(),
  );
  const fits = (row: string[], y: number): boolean =>
    (floor === ' ' ? row.length <= maze.width : row.length === maze.width) &&
    maze.ground
      .subarray(y * maze.width, (y + 1) * maze.width)
      .every((_, x) => row[x] === mark || (row[x] === wall) !== maze.isFloor(y * maze.width + x));
  const misfit = rows.findLast((row, y) => !fits([...row], y));
  if (rows.length < maze.height || misfit !== undefined)
    return {
      kind: 'unreadable',
      why: `It should end with the ${maze.height} rows of the maze that it was given, or with ${quote(none)}; got ${misfit === undefined ? 'fewer lines' : quote(misfit)}.`,
    };
  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((each, x) => (each === mark ? y * maze.width + x : [])),
  );
  return { kind: 'marks', cells };
}
