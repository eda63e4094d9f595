// What the teacher says of an assignment: how a program is given its maze, and how its answer comes back.
import { choice, range, readOptions, text, type ValuesOf } from '../../algorithms/common/options.ts';
import type { Maze } from '../../maze/maze.ts';
import { quote } from '../../messages/message.ts';
import { DIRECTIONS } from '../../programs/protocol/route-text.ts';
import { type Flags, type FlagValues, pick, UsageError } from '../common/flags.ts';

const OPTIONS = {
  require: choice(['legal', 'shortest']),
  answer: choice(['directions', 'row-column', 'xy', 'marked', 'length']),
  symbols: text('#.SG', 8),
  separator: text('', 8),
  'first-line': text('', 200),
  'count-from': range(0, 0, 1, 'whole'),
  letters: text(DIRECTIONS, 8),
  mark: text('*', 2),
  none: text('none', 200),
  timeout: range(10, 0.01, 86_400),
};

export type Assignment = ValuesOf<typeof OPTIONS>;

/** The words that stand for numbers in a first line. */
export const FIELDS: Readonly<Record<string, (maze: Maze, countsFrom: number) => number>> = {
  ROWS: ({ height }) => height,
  COLUMNS: ({ width }) => width,
  START_ROW: ({ grid, start }, from) => from + grid.row(start),
  START_COLUMN: ({ grid, start }, from) => from + grid.column(start),
  GOAL_ROW: ({ grid, goals }, from) => from + grid.row(goals[0]),
  GOAL_COLUMN: ({ grid, goals }, from) => from + grid.column(goals[0]),
};
export const FIELD = /\b[A-Z_]{2,}\b/g;

export const ASSIGNMENT_FLAGS: Flags = {
  require: {
    value: 'WHAT',
    about: 'legal, the default, passes any legal route; shortest only a shortest one.',
  },
  answer: {
    value: 'KIND',
    about:
      'directions, the default; cells as row-column or xy; the maze with the route marked; or the length of the shortest route.',
  },
  symbols: { value: 'TEXT', about: 'The four symbols for wall, floor, start and goal. The default is #.SG.' },
  separator: { value: 'TEXT', about: 'What stands between the symbols of a row, such as a space.' },
  'first-line': {
    value: 'TEXT',
    about: `A line before the maze, with any of ${Object.keys(FIELDS).join(', ')}. \\n begins another line.`,
  },
  'count-from': {
    value: 'N',
    about: '0 or 1: the number of the first row and column, and the length of a route at its start.',
  },
  letters: {
    value: 'TEXT',
    about: `The letters for up, down, left and right. The default is ${DIRECTIONS}.`,
  },
  mark: { value: 'SYMBOL', about: 'What marks the route in the maze. The default is *.' },
  none: { value: 'TEXT', about: 'The answer if there is no route. The default is none.' },
  timeout: {
    value: 'SECONDS',
    about: `Stop the program after so long on one maze. The default is ${OPTIONS.timeout.fallback}.`,
  },
};

export function assignmentOf(values: FlagValues): Assignment {
  const given = readOptions(OPTIONS, pick(values, ASSIGNMENT_FLAGS));
  const assignment = { ...given, 'first-line': given['first-line'].replaceAll('\\n', '\n') };
  const { symbols, letters, mark, answer, 'first-line': firstLine } = assignment;
  const [wall, ...others] = symbols;
  const unknown = firstLine.match(FIELD)?.find((word) => !(word in FIELDS));
  const fault = [
    (others.length !== 3 || others.includes(wall)) &&
      `--symbols needs four symbols, for wall, floor, start and goal, and the wall's must be its own; got ${quote(symbols)}.`,
    ([...letters].length !== 4 || new Set(letters.toUpperCase()).size !== 4) &&
      `--letters needs four different letters, for up, down, left and right; got ${quote(letters)}.`,
    answer === 'marked' &&
      ([...mark].length !== 1 || symbols.includes(mark)) &&
      `--mark needs one symbol that the maze does not use; got ${quote(mark)}.`,
    (unknown || (firstLine !== '' && firstLine.search(FIELD) < 0)) &&
      `--first-line is made of ${Object.keys(FIELDS).join(', ')}, as in "ROWS COLUMNS"; got ${quote(unknown ?? firstLine)}.`,
  ].find((each) => typeof each === 'string');
  if (fault) throw new UsageError(fault);
  return assignment;
}

/** Whether a program can tell from its input where the start and the goal are. */
export function tellsEnds({ symbols, 'first-line': firstLine }: Assignment): boolean {
  return new Set(symbols).size === 4 || (firstLine.includes('START_') && firstLine.includes('GOAL_'));
}
