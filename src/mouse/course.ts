import { mouseGoals, mouseStart } from '../formats/common/mouse-ends.ts';
import { type Cell, NONE, type Point } from '../maze/grids/grid.ts';
import { RIGHT, UP } from '../maze/grids/square.ts';
import { Maze } from '../maze/maze.ts';
import { refuse } from '../messages/message.ts';

/*
 * A mouse counts from the bottom left. A *place* is in cells. A *spot* is in half steps: with both numbers odd
 * it is a cell's center, with one odd the middle of an edge, and with none a post.
 */

/** A spot, and a heading in eighths of a turn, clockwise from north. */
export interface Pose extends Point {
  readonly heading: number;
}

export const START: Pose = { x: 1, y: 1, heading: 0 };

const EAST = [0, 1, 1, 1, 0, -1, -1, -1];
const NORTH = [1, 1, 0, -1, -1, -1, 0, 1];

/** The maze as a mouse meets it: closed all round, and from the bottom left to the center unless it `keepsGoals`. */
export function courseOf(maze: Maze, keepsGoals = false): Maze {
  if (!maze.grid.descriptor.isSquareLattice || maze.kind !== 'walls' || maze.grid.bridges)
    refuse('notForMice');
  const goals = keepsGoals ? maze.goals : mouseGoals(maze);
  return Maze.from({ ...maze.toData(), openings: [], costs: undefined, start: mouseStart(maze), goals });
}

/** Tells whether a maze was made for mice, so that its goals are the contest's. */
export const isCourse = (maze: Maze): boolean =>
  maze.grid.descriptor.isSquareLattice &&
  maze.kind === 'walls' &&
  !maze.grid.bridges &&
  maze.openings.length === 0 &&
  maze.start === mouseStart(maze);

export const placeOf = ({ grid }: Maze, cell: Cell): Point => ({
  x: grid.column(cell),
  y: grid.height - 1 - grid.row(cell),
});

/** The middle of an edge belongs to the cell north or east of it. NONE outside the maze. */
export const cellAtSpot = ({ grid }: Maze, { x, y }: Point): Cell =>
  grid.cellAt(x >> 1, grid.height - 1 - (y >> 1));

export const centerOf = ({ x, y }: Point): Point => ({ x: 2 * x + 1, y: 2 * y + 1 });

export const ahead = ({ x, y }: Point, heading: number, halfSteps = 1): Point => ({
  x: x + halfSteps * EAST[heading],
  y: y + halfSteps * NORTH[heading],
});

export const isEdge = ({ x, y }: Point): boolean => ((x + y) & 1) === 1;

/** A spot is blocked if it is a post, or the middle of a wall. */
export function isBlocked(maze: Maze, { x, y }: Point): boolean {
  if (!isEdge({ x, y })) return (x & 1) === 0;
  const before = cellAtSpot(maze, { x: x - 1, y: y - 1 });
  return before === NONE || maze.through(before, x & 1 ? UP : RIGHT) === NONE;
}

/** How many half steps ahead are free, up to `most`. */
export function freeAhead(maze: Maze, from: Point, heading: number, most: number): number {
  let free = 0;
  while (free < most && !isBlocked(maze, ahead(from, heading, free + 1))) free++;
  return free;
}

/** Every spot of a maze has a number, below `spotCount`. */
export const spotNumber = ({ width }: Maze, { x, y }: Point): number => y * (2 * width + 1) + x;
export const spotCount = ({ width, height }: Maze): number => (2 * width + 1) * (2 * height + 1);
export const spotNumbered = ({ width }: Maze, number: number): Point => ({
  x: number % (2 * width + 1),
  y: Math.floor(number / (2 * width + 1)),
});
