import { DisjointSets } from '../maze/disjoint-sets.ts';
import { shortestWay } from '../maze/distances.ts';
import { difficultyOf, effortOf } from '../maze/effort.ts';
import type { Cell } from '../maze/grids/grid.ts';
import { OUTWARD } from '../maze/grids/polar.ts';
import type { Maze } from '../maze/maze.ts';

/** A maze's texture in numbers. The manual's page on comparing defines each of them. */
export interface Measures {
  readonly cells: number;
  readonly deadEnds: number;
  readonly junctions: number;
  readonly loops: number;
  /** The measures of the route; undefined if there is no route. */
  readonly route:
    | Readonly<Record<'moves' | 'turns' | 'decisions' | 'effort' | 'difficulty', number>>
    | undefined;
  /** How many corridors there are of each length. */
  readonly corridors: ReadonlyMap<number, number>;
}

export function measure(maze: Maze): Measures {
  const ways = new Uint8Array(maze.cellCount);
  const joined = new DisjointSets(maze.cellCount);
  const counts = { cells: 0, deadEnds: 0, junctions: 0, loops: 0 };
  for (let cell = 0; cell < maze.cellCount; cell++) {
    const passages = maze.passages(cell);
    ways[cell] = passages.length;
    if (maze.isFloor(cell)) counts.cells++;
    if (passages.length === 1) counts.deadEnds++;
    if (passages.length > 2) counts.junctions++;
    for (const next of passages) if (next > cell && !joined.join(cell, next)) counts.loops++;
  }
  return { ...counts, route: measureRoute(maze, ways, counts.cells), corridors: countCorridors(maze, ways) };
}

function measureRoute(maze: Maze, ways: Uint8Array, cells: number): Measures['route'] {
  const route = shortestWay(maze, maze.start);
  if (route.length === 0) return undefined;
  const { grid } = maze;
  const { hasRings } = grid.descriptor;
  const headingOf = (from: Cell, to: Cell): number =>
    grid.row(to) > grid.row(from) ? OUTWARD : grid.sideToward(from, to);
  const isTurn = (from: Cell, here: Cell, to: Cell): boolean =>
    hasRings ? headingOf(from, here) !== headingOf(here, to) : !grid.isSameHeading(from, here, here, to);
  const effort = effortOf(maze, route);
  return {
    effort,
    difficulty: difficultyOf(effort, cells),
    moves: route.length - 1,
    turns: route.slice(2).filter((to, i) => isTurn(route[i], route[i + 1], to)).length,
    decisions: route.slice(0, -1).filter((cell, i) => ways[cell] > (i === 0 ? 1 : 2)).length,
  };
}

function countCorridors(maze: Maze, ways: Uint8Array): Map<number, number> {
  const corridors = new Map<number, number>();
  for (let cell = 0; cell < maze.cellCount; cell++) {
    if (ways[cell] === 2) continue;
    for (let here of maze.passages(cell)) {
      let length = 1;
      for (let previous = cell; ways[here] === 2; length++) {
        const [a, b] = maze.passages(here);
        [previous, here] = [here, a === previous ? b : a];
      }
      // Each corridor is walked once from either end.
      corridors.set(length, (corridors.get(length) ?? 0) + 0.5);
    }
  }
  return corridors;
}

export function meanCorridor({ corridors }: Measures): number {
  const sum = (of: (length: number) => number): number =>
    [...corridors].reduce((total, [length, count]) => total + count * of(length), 0);
  return (
    sum((length) => length) /
    Math.max(
      1,
      sum(() => 1),
    )
  );
}

export const longestCorridor = ({ corridors }: Measures): number => Math.max(0, ...corridors.keys());
