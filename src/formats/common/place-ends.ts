import { hasWideFloor, largestArea } from '../../maze/areas.ts';
import { distancesFrom, UNREACHED } from '../../maze/distances.ts';
import { outerEnds, setEnds } from '../../maze/ends.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { type Message, message, refuse } from '../../messages/message.ts';

/** The ends that a file gives, which may be none. */
export interface Marks {
  readonly start?: Cell;
  readonly goals: readonly Cell[];
}

export const NO_MARKS: Marks = { goals: [] };

/** Sets a square maze's ends. Those that are not marked go to gaps in the border or to corners, with a notice. */
export function placeEnds(maze: Maze, marks: Marks): Message[] {
  const isFree = (cell: Cell): boolean => cell !== marks.start && !marks.goals.includes(cell);
  const missing = Number(marks.start === undefined) + Number(marks.goals.length === 0);
  const gaps = missing > 0 && !runsCornerToCorner(maze) ? gapsOf(maze).filter(isFree) : [];
  const corners = gaps.length < missing ? farCorners(maze).filter(isFree) : [];
  const start = marks.start ?? gaps[0] ?? corners[0] ?? marks.goals[0] ?? refuse('noFloor');
  const spare = [...corners, ...gaps].filter((cell) => cell !== start);
  // With one way in and nothing else to go by, the goal is the corner far from it.
  if (gaps.length < missing)
    spare.sort((a, b) => maze.grid.fewestMoves(start, a) - maze.grid.fewestMoves(start, b));
  const goals = marks.goals.length > 0 ? marks.goals : [spare.at(-1) ?? start];
  keepOpenings(maze, start, goals);

  const place = (cell: Cell): [number, number] => [maze.grid.column(cell), maze.grid.row(cell)];
  if (missing === 2) return [message('endsChosen', gaps.length === 2, ...place(start), ...place(goals[0]))];
  if (marks.start === undefined) return [message('endChosen', 'start', ...place(start))];
  return missing === 1 ? [message('endChosen', 'goal', ...place(goals[0]))] : [];
}

/** Corridors that reach both corners show that a border of blocks is no frame, however much of it is wall. */
const runsCornerToCorner = (maze: Maze): boolean =>
  maze.kind === 'blocks' &&
  maze.isFloor(0) &&
  maze.isFloor(maze.cellCount - 1) &&
  gapsOf(maze).length !== 2 &&
  !hasWideFloor(maze);

export const tellsOfChosenEnds = ({ key }: Message): boolean =>
  key === 'endChosen' || key === 'endsChosen' || key === 'marksAreEnds';

/** Thin walls have the openings that their file drew, and no others. */
function keepOpenings(maze: Maze, start: Cell, goals: readonly Cell[]): void {
  const { openings } = maze;
  setEnds(maze, start, goals);
  if (maze.kind === 'walls') maze.openings = openings;
}

/**
 * Lists one cell from each gap in the border, in reading order. A border of blocks that is mostly floor has
 * no gaps.
 */
export function gapsOf(maze: Maze): Cell[] {
  const border = borderOf(maze);
  const open = new Set(
    maze.kind === 'walls'
      ? maze.openings.map(({ cell }) => cell)
      : border.filter((cell) => maze.isFloor(cell)),
  );
  if (maze.kind === 'blocks' && open.size > border.length / 2) return [];
  const gaps = border.filter(
    (cell) => open.has(cell) && !maze.passages(cell).some((next) => next < cell && open.has(next)),
  );
  // Two openings side by side in a tiny maze are still its way in and its way out.
  return gaps.length === 1 && open.size === 2 && maze.kind === 'walls'
    ? border.filter((cell) => open.has(cell))
    : gaps;
}

/** The cells of a square grid that lie `inset` cells in from its edge, in reading order. */
export function borderOf({ width, height }: Pick<Maze, 'width' | 'height'>, inset = 0): Cell[] {
  const cells: Cell[] = [];
  const [right, bottom] = [width - 1 - inset, height - 1 - inset];
  for (let y = inset; y <= bottom; y++) {
    const step = y === inset || y === bottom ? 1 : Math.max(1, right - inset);
    for (let x = inset; x <= right; x += step) cells.push(y * width + x);
  }
  return cells;
}

/** The grid's own corners are meant even if nothing joins them; any others are chosen so that something does. */
function farCorners(maze: Maze): Cell[] {
  const [first, last] = outerEnds(maze);
  if (!maze.isFloor(first)) return [];
  const isWhole = first === 0 && last === maze.cellCount - 1;
  return isWhole || distancesFrom(maze, first).moves[last] !== UNREACHED
    ? [first, last]
    : endsOfLargestArea(maze);
}

export function endsOfLargestArea(maze: Maze): Cell[] {
  const area = largestArea(maze);
  return area.length > 0
    ? [area.reduce((a, b) => Math.min(a, b)), area.reduce((a, b) => Math.max(a, b))]
    : [];
}
