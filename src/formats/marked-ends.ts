import { outerEnds, setEnds } from '../maze/ends.ts';
import { type Cell, NONE } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import { type Message, message, refuse } from '../messages/message.ts';

/** Gathers the S and G marks of a text maze. */
export class MarkedEnds {
  private start = NONE;
  private startLine = 0;
  private readonly goals: Cell[] = [];

  /** False if the symbol marks no end. */
  note(symbol: string, cell: Cell, line: number): boolean {
    if (symbol === 'G' || symbol === 'g') this.goals.push(cell);
    else if (symbol !== 'S' && symbol !== 's') return false;
    else if (this.start !== NONE) refuse('secondStart', line, this.startLine);
    else [this.start, this.startLine] = [cell, line];
    return true;
  }

  /** Sets the maze's ends. Those that were not marked go to gaps in the border or to corners, with a notice. */
  apply(maze: Maze): Message[] {
    const { grid, openings } = maze;
    const taken = new Set([this.start, ...this.goals]);
    const isMarked = this.start !== NONE && this.goals.length > 0;
    const gaps = isMarked ? [] : maze.kind === 'walls' ? openings.map(({ cell }) => cell) : gapsInFrame(maze);
    const spare = isMarked ? [] : [...gaps, ...outerEnds(maze)];
    const free = spare.filter((cell) => cell !== NONE && !taken.has(cell));
    const start = this.start === NONE ? (free[0] ?? this.goals[0]) : this.start;
    if (start === undefined) refuse('noFloor');
    const others = free.filter((cell) => cell !== start);
    const goals =
      this.goals.length > 0 ? this.goals : [(gaps.length > 1 ? others[0] : others.at(-1)) ?? start];
    setEnds(maze, start, goals);
    if (maze.kind === 'walls') maze.openings = openings;

    const chosen = (name: 'start' | 'goal', cell: Cell): Message =>
      message('endChosen', name, grid.column(cell), grid.row(cell));
    return [
      ...(this.start === NONE ? [chosen('start', start)] : []),
      ...(this.goals.length === 0 ? [chosen('goal', goals[0])] : []),
    ];
  }
}

/** One floor cell from each gap in a frame of blocks. A border that is mostly floor is no frame. */
function gapsInFrame(maze: Maze): Cell[] {
  const isOnBorder = (cell: Cell): boolean => maze.innerSides(cell) !== 0b1111;
  const border = maze.cells().filter(isOnBorder);
  const floor = [...border.filter((cell) => maze.isFloor(cell))];
  if (floor.length > border.length / 2) return [];
  return floor.filter((cell) => !maze.passages(cell).some((next) => next < cell && isOnBorder(next)));
}

/** The letter that a cell is written with, if it is an end. */
export function endLetters(maze: Maze): Map<Cell, string> {
  return new Map([...maze.goals.map((goal): [Cell, string] => [goal, 'G']), [maze.start, 'S']]);
}
