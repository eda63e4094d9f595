import { shortestWay } from './distances.ts';
import { type Cell, distanceBetween, NONE } from './grids/grid.ts';
import type { Maze } from './maze.ts';

/** The chance of trying a wrong turn first is a half, give or take this much if it points toward or away from the goal. */
const LURE = 0.3;

/**
 * How many moves a person is expected to trace: the route, and at each decision every wrong turn, there and
 * back, times the chance of trying it first. This model has not been tried on people.
 */
export function effortOf(maze: Maze, route = shortestWay(maze, maze.start)): number {
  if (route.length === 0) return 0;
  const { grid } = maze;
  const goal = grid.center(route[route.length - 1]);
  const away = (cell: Cell): number => distanceBetween(grid.center(cell), goal);

  // Each cell off the route counts for the wrong turn that reaches it soonest.
  const turnOf = new Int32Array(maze.cellCount).fill(NONE);
  const chances = [0];
  for (const cell of route) turnOf[cell] = 0;
  const strays: Cell[] = [];
  const claim = (cell: Cell, turn: number): void => {
    turnOf[cell] = turn;
    strays.push(cell);
  };
  for (let i = 1; i < route.length; i++) {
    for (const wrong of maze.passages(route[i - 1]).filter((next) => turnOf[next] === NONE)) {
      const lead = Math.max(-1, Math.min(1, away(route[i]) - away(wrong)));
      claim(wrong, chances.push(0.5 + LURE * lead) - 1);
    }
  }
  let wasted = 0;
  for (const cell of strays) {
    wasted += 2 * chances[turnOf[cell]];
    for (const next of maze.passages(cell)) if (turnOf[next] === NONE) claim(next, turnOf[cell]);
  }
  // The effort is rounded so that every machine ranks two mazes alike.
  return Math.round(1000 * (route.length - 1 + wasted)) / 1000;
}

/** The effort per cell of a middling maze, and how far other mazes usually lie from that. */
const [USUAL_EFFORT, USUAL_SPREAD] = [0.8, 0.13];

/** Rates a maze's effort from 1 to 5, relative to its size; 3 is usual. */
export const difficultyOf = (effort: number, cells: number): number =>
  1 + 4 / (1 + Math.exp((USUAL_EFFORT - effort / cells) / USUAL_SPREAD));
