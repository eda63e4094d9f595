import { census } from '../../maze/areas.ts';
import { DOWN, RIGHT } from '../../maze/grids/square.ts';
import type { Maze } from '../../maze/maze.ts';
import { type Axis, BOTH_AXES } from './frame.ts';
import { wind } from './lattice.ts';

/** How well the walls must keep to a coarser spacing, where 1 is exactly. */
const LEAST_COHERENCE = 0.3;
/** Walls on n lines keep to some spacing about this well by chance, divided by the root of n. */
const CHANCE = 1.5;
const FEWEST_CELLS = 4;
const MOST_LINES = 256;

/** Any finer grid draws a picture back as well as the true one does. It gives itself away by walls that keep to a coarser spacing. */
export function isTooFine(maze: Maze, isDrawnBack: boolean): boolean {
  const { floor, rooms } = census(maze);
  // Narrow passages that draw back well are the maze's own, however evenly its walls are laid out.
  if (isDrawnBack && rooms <= floor / 8) return false;
  return BOTH_AXES.some((axis) => hasRhythm(wallsByLine(maze, axis).subarray(0, MOST_LINES)));
}

function hasRhythm(counts: Uint32Array): boolean {
  const edges = Array.from(counts, (weight, at) => ({ at, weight }));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const byChance = CHANCE * Math.hypot(...counts);
  const length = counts.length + 1;
  for (let cells = FEWEST_CELLS; cells <= length / 2; cells += 0.25)
    if (Math.hypot(...wind(edges, length / cells)) > Math.max(LEAST_COHERENCE * total, byChance)) return true;
  return false;
}

/** Counts the thin walls or faces of blocks on each inner grid line. */
function wallsByLine(maze: Maze, axis: Axis): Uint32Array {
  const { width, height } = maze;
  const [side, step] = axis === 0 ? [RIGHT, 1] : [DOWN, width];
  const counts = new Uint32Array((axis === 0 ? width : height) - 1);
  for (let y = 0; y < height - axis; y++) {
    for (let x = 0, cell = y * width; x < width - 1 + axis; x++, cell++)
      if (!maze.isOpen(cell, side) || maze.isFloor(cell) !== maze.isFloor(cell + step))
        counts[axis === 0 ? x : y]++;
  }
  return counts;
}
