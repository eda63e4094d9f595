import { DisjointSets } from './disjoint-sets.ts';
import type { Maze } from './maze.ts';

/** `pockets` means no loops, but floor that is cut off. */
export type Structure = 'perfect' | 'loops' | 'pockets';

export function structureOf(maze: Maze): Structure {
  const joined = new DisjointSets(maze.cellCount);
  let pieces = 0;
  for (let cell = 0; cell < maze.cellCount; cell++) {
    if (maze.isFloor(cell)) pieces++;
    for (const next of maze.passages(cell)) {
      if (next < cell) continue;
      if (!joined.join(cell, next)) return 'loops';
      pieces--;
    }
  }
  return pieces > 1 ? 'pockets' : 'perfect';
}
