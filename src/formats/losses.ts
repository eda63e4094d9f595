import { ABSENT, type Maze } from '../maze/maze.ts';
import { type Message, message } from '../messages/message.ts';
import { mouseGoals, mouseStart } from './common/mouse-ends.ts';
import { gapsOf } from './common/place-ends.ts';

const HAS = {
  costs: (maze: Maze) => maze.costs?.some((cost) => cost > 1) ?? false,
  rooms: (maze: Maze) => maze.rooms.length > 0,
  outline: (maze: Maze) => maze.ground.includes(ABSENT),
  diagonal: (maze: Maze) => maze.diagonal,
  title: (maze: Maze) => maze.title !== '',
  goalAtStart: (maze: Maze) => maze.goals.includes(maze.start),
  openings: (maze: Maze) => maze.openings.length > 0,
  /** Ends that the gaps in the border do not give away. */
  innerEnds: (maze: Maze) =>
    maze.goals.length > 1 ||
    gapsOf(maze).length !== 2 ||
    maze.start > maze.goals[0] ||
    [maze.start, ...maze.goals].some((end) => !maze.openings.some(({ cell }) => cell === end)),
  mouseEnds: (maze: Maze) =>
    maze.start !== mouseStart(maze) ||
    maze.goals.toSorted((a, b) => a - b).join() !== mouseGoals(maze).join(),
};

export type Feature = keyof typeof HAS;

/** A notice of those features, among the ones that a format lacks, which this maze has. */
export function lossesOf(maze: Maze, lacking: readonly Feature[]): Message[] {
  const lost = lacking.filter((feature) => HAS[feature](maze));
  return lost.length > 0 ? [message('leftOut', lost)] : [];
}
