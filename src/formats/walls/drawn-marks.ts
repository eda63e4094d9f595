import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { type Message, message, quote } from '../../messages/message.ts';
import { isMouseMaze, placeMouseEnds } from '../common/mouse-ends.ts';
import { placeEnds } from '../common/place-ends.ts';
import { type Hints, noticesAmong, type Part, type Reading } from '../common/reading.ts';
import { roleIn } from '../common/role-assignment.ts';
import { guessNotice, pickEndSymbols, type Tally } from '../text/end-symbols.ts';
import type { Line } from '../text/lines.ts';
import { Notes } from '../text/notes.ts';

const ARROW = /^[<>^v\u2190-\u21ff]$/u;
const MOST_PARTS = 24;

/** Whatever is written between the walls of a drawing: its ends, and perhaps a route or numbers. */
export class DrawnMarks {
  private readonly found = new Map<string, Tally & { readonly cells: Set<Cell> }>();

  add(symbol: string, cell: Cell, line: number): void {
    const mark = this.found.get(symbol) ?? { symbol, count: 0, lines: [], cells: new Set() };
    this.found.set(symbol, mark);
    mark.count = mark.cells.add(cell).size;
    if (mark.lines.length < Math.min(2, mark.count)) mark.lines.push(line);
  }

  has(symbol: string): boolean {
    return this.found.has(symbol);
  }

  /** Gives the maze its ends. `isContestStyle` is for a drawing whose look already says micromouse. */
  finish(
    maze: Maze,
    noteLines: readonly Line[],
    hints: Hints,
    isContestStyle: boolean,
    earlier: readonly Message[] = [],
  ): Reading {
    const all = [...this.found.values()];
    // Digits in cells are distances, and arrows show a route or point at a gap.
    const mayBeEnd = ({ symbol }: Tally): boolean => !/^[\d.]$/.test(symbol) && !ARROW.test(symbol);
    const ends = pickEndSymbols(
      all.filter((mark) => roleIn(hints, mark.symbol) || mayBeEnd(mark)),
      hints,
    );
    const cellsOf = (symbol = ''): Cell[] => [...(this.found.get(symbol)?.cells ?? [])];
    const marked = { start: cellsOf(ends.start)[0], goals: ends.goals.flatMap((goal) => cellsOf(goal)) };
    const { marks, notices, alternatives } = new Notes(noteLines).applyTo(maze, marked, hints);
    const parts = all.map(({ symbol: name }): Part => {
      const role = name === ends.start ? 'start' : ends.goals.includes(name) ? 'goal' : 'floor';
      return { name, kind: 'mark', role };
    });
    const ignored = parts.filter(
      ({ name, role }) => role === 'floor' && !ARROW.test(name) && !roleIn(hints, name),
    );
    const before = noticesAmong(
      ...notices,
      ...earlier,
      ignored.length > 0 &&
        message(
          'takenForFloor',
          ignored.slice(0, 5).map(({ name }) => quote(name)),
        ),
      guessNotice(ends),
    );
    const reading = { maze, parts: parts.slice(0, MOST_PARTS), alternatives };
    if (isMouseMaze(maze, marks, isContestStyle))
      return { ...reading, summary: placeMouseEnds(maze, marks), notices: before };
    return {
      ...reading,
      summary: message('readWalls', maze.width, maze.height),
      notices: [...before, ...placeEnds(maze, marks)],
    };
  }
}
