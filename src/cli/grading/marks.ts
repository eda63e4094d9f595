// A route that is drawn as marks has no order. These functions tell what can be said of it all the same.
import { DisjointSets } from '../../maze/disjoint-sets.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { Referee } from '../../programs/verdict/referee.ts';

/** The marked cells, with the start and the goals. */
type Marks = ReadonlySet<Cell>;

export interface MarkFault {
  readonly cell: Cell;
  says(place: string): string;
}

const around = (cell: Cell, marks: Marks, maze: Maze): Cell[] =>
  maze.neighbors(cell).filter((next) => marks.has(next));

/** The shortest way from the start to a goal over the marks, which crosses a wall only if it must. */
export function routeThrough(marks: Marks, maze: Maze): readonly Cell[] {
  const { start, goals } = maze;
  const ways = (cell: Cell): Cell[] => around(cell, marks, maze);
  return new Referee(maze, { start, goals, ways, cost: (_, to) => (maze.isFloor(to) ? 1 : marks.size) }).best;
}

/** Why the marks cannot be one route, given the shortest way over them. */
export function faultOfMarks(marks: Marks, route: readonly Cell[], maze: Maze): MarkFault | undefined {
  const joined = new Set([maze.start]);
  for (const cell of joined) for (const next of around(cell, marks, maze)) joined.add(next);
  const goal = route.at(-1);
  if (goal === undefined)
    return { cell: [...joined][joined.size - 1], says: (place) => `Its marks get no further than ${place}.` };
  const inner = [...marks].filter((cell) => cell !== maze.start && !maze.goals.includes(cell));
  const wall = inner.find((cell) => !maze.isFloor(cell));
  if (wall !== undefined) return { cell: wall, says: (place) => `It marks the wall at ${place}.` };
  const stray = inner.find((cell) => !joined.has(cell) || around(cell, marks, maze).length < 2);
  if (stray !== undefined)
    return { cell: stray, says: (place) => `It marks ${place}, which is off its route.` };
  const knot = knotIn(new Set([...inner, maze.start, goal]), [maze.start, goal], maze);
  // On a chessboard, all routes between two cells are even or all are odd.
  const onRoute = new Set(route);
  const cell =
    knot ?? ((inner.length - route.length) % 2 === 0 ? undefined : inner.find((each) => !onRoute.has(each)));
  return cell === undefined
    ? undefined
    : {
        cell,
        says: (place) => `Its marks are no single route: none passes each of them once, as at ${place}.`,
      };
}

/**
 * A route uses two links at each mark and one at each end. This takes the links that a cell cannot do without, drops those
 * that a cell has no more use for, and returns a cell at which that fails. Marks that pass may still be no route, in a wide room.
 */
function knotIn(marks: Marks, ends: readonly Cell[], maze: Maze): Cell | undefined {
  const open = new Map([...marks].map((cell) => [cell, new Set(around(cell, marks, maze))]));
  const needs = new Map([...marks].map((cell) => [cell, ends.includes(cell) ? 1 : 2]));
  const stretches = new DisjointSets(maze.cellCount);
  const pending = [...marks];
  for (const cell of pending) {
    const [links = new Set<Cell>(), need = 0] = [open.get(cell), needs.get(cell)];
    if (need < 0 || links.size < need) return cell;
    for (const next of need === 0 || need === links.size ? links : []) {
      links.delete(next);
      open.get(next)?.delete(cell);
      pending.push(next);
      if (need === 0) continue;
      if (!stretches.join(cell, next)) return cell;
      for (const each of [cell, next]) needs.set(each, (needs.get(each) ?? 0) - 1);
    }
  }
  return undefined;
}
