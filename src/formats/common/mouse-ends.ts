import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { type Message, message } from '../../messages/message.ts';
import type { Marks } from './place-ends.ts';

const CONTEST_SIZES = [16, 32];

export const mouseStart = ({ width, height }: Maze): Cell => (height - 1) * width;

/** The four cells in the middle; fewer where a side is odd. */
export function mouseGoals({ width, height }: Maze): Cell[] {
  const middle = (size: number): number[] => [...new Set([(size - 1) >> 1, size >> 1])];
  return middle(height).flatMap((y) => middle(width).map((x) => y * width + x));
}

/** A closed square that starts at the bottom left, and has a contest's size, its look, or a room for a goal. */
export function isMouseMaze(maze: Maze, marks: Marks, isContestStyle: boolean): boolean {
  const { start = mouseStart(maze) } = marks;
  if (maze.width !== maze.height || maze.openings.length > 0 || start !== mouseStart(maze)) return false;
  const goals = marks.goals.length > 0 ? marks.goals : mouseGoals(maze);
  const isRoom =
    goals.length >= 4 &&
    goals.every((goal) => maze.passages(goal).filter((next) => goals.includes(next)).length >= 2);
  return isContestStyle || CONTEST_SIZES.includes(maze.width) || (isRoom && maze.width > 4);
}

/** Sets the ends, by the contest's rules where they are not marked, and returns the line that says so. */
export function placeMouseEnds(maze: Maze, marks: Marks): Message {
  const center = mouseGoals(maze);
  maze.start = marks.start ?? mouseStart(maze);
  maze.goals = marks.goals.length > 0 ? marks.goals : center;
  const isCentral = maze.goals.length === center.length && center.every((cell) => maze.goals.includes(cell));
  return message('readMicromouse', maze.width, maze.height, isCentral ? 0 : maze.goals.length);
}
