import { distancesFrom, UNREACHED } from '../maze/distances.ts';
import { type Cell, NONE } from '../maze/grids/grid.ts';
import { DOWN, LEFT, RIGHT, UP } from '../maze/grids/square.ts';
import type { Maze } from '../maze/maze.ts';
import { type Message, message } from '../messages/message.ts';
import { courseOf, isCourse, placeOf } from './course.ts';

/** Each rule of the contest is a function that lists the cells that break it. */
const RULES = {
  unreachable(maze: Maze): Cell[] {
    const { moves } = distancesFrom(maze, maze.start);
    return [...maze.cells()].filter((cell) => moves[cell] === UNREACHED);
  },

  startWalls: (maze: Maze): Cell[] => (maze.passages(maze.start).length === 1 ? [] : [maze.start]),

  goalNotHollow: (maze: Maze): Cell[] =>
    maze.goals.filter((goal) =>
      maze.neighbors(goal).some((next) => maze.goals.includes(next) && !maze.passages(goal).includes(next)),
    ),

  goalShut: (maze: Maze): Cell[] => (entrancesOf(maze).length === 0 ? [...maze.goals] : []),

  goalEntrances(maze: Maze): Cell[] {
    const entrances = entrancesOf(maze);
    return entrances.length > 1 ? entrances : [];
  },

  /** A post is named by the cell to the south-west of it. */
  barePosts: (maze: Maze): Cell[] =>
    [...maze.cells()].filter((cell) => {
      const ring = [cell];
      for (const side of [UP, RIGHT, DOWN, LEFT])
        if (ring[0] !== NONE) ring.unshift(maze.through(ring[0], side));
      return ring[0] === cell && !ring.every((each) => maze.goals.includes(each));
    }),

  leftHand: (maze: Maze): Cell[] => goalByHand(maze, -1),
  rightHand: (maze: Maze): Cell[] => goalByHand(maze, 1),
};

export type RuleName = keyof typeof RULES;

export interface Breach {
  readonly rule: RuleName;
  readonly cells: readonly Cell[];
}

/** The cell outside the goal for each way into it. */
const entrancesOf = (maze: Maze): Cell[] =>
  maze.goals.flatMap((goal) => maze.passages(goal).filter((next) => !maze.goals.includes(next)));

/** The goal that a hand on the wall leads to, if any. A walk that finds none has passed each side by then. */
function goalByHand(maze: Maze, hand: -1 | 1): Cell[] {
  let [cell, heading] = [maze.start, UP];
  for (let moves = 0; moves <= 4 * maze.cellCount; moves++) {
    if (maze.goals.includes(cell)) return [cell];
    const sides = [hand, 0, -hand, 2].map((turn) => (heading + turn) & 3);
    heading = sides.find((side) => maze.through(cell, side) !== NONE) ?? NONE;
    if (heading === NONE) break;
    cell = maze.through(cell, heading);
  }
  return [];
}

/** A maze that was made for mice is judged with its own goals, since half-size contests put them anywhere. */
export function breachesOf(maze: Maze): Breach[] {
  const course = courseOf(maze, isCourse(maze));
  return (Object.keys(RULES) as RuleName[])
    .map((rule) => ({ rule, cells: RULES[rule](course) }))
    .filter(({ cells }) => cells.length > 0);
}

/** Words a broken rule, naming at most `most` of its cells. */
export function describeBreach(maze: Maze, { rule, cells }: Breach, most: number): Message {
  const places = cells.slice(0, most).map((cell) => placeOf(maze, cell));
  const named = places.map(({ x, y }) => `(${x}, ${y})`).join(' ');
  return message(`${rule}Breach`, cells.length > most ? `${named} …` : named, cells.length);
}
