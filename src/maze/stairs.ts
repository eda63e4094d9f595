import type { Cell, Grid } from './grids/grid.ts';
import { DOWNSTAIRS, UPSTAIRS } from './grids/sheets.ts';
import type { Maze } from './maze.ts';
import type { Random } from './random.ts';

/** Between two floors of n cells there is a stair for each this much of √n: three at 10 × 10, and eleven at 40 × 25. */
const SIDE_PER_STAIR = 3;

/** The lower cell of each stair, open or shut. */
export function* stairsOf({ stairs }: Grid): Generator<Cell> {
  for (let cell = 0; stairs && cell < stairs.length; cell++) if (stairs[cell] & (1 << UPSTAIRS)) yield cell;
}

/** Makes a grid's `stairs` from the lower cell of each. */
export function stairsFrom({ width, height, cellCount }: Grid, feet: Iterable<Cell>): Uint8Array {
  const stairs = new Uint8Array(cellCount);
  for (const cell of feet) {
    stairs[cell] |= 1 << UPSTAIRS;
    stairs[cell + width * height] |= 1 << DOWNSTAIRS;
  }
  return stairs;
}

/**
 * Picks a few random places for stairs in a blank maze whose floors are all alike. A generator opens a stair as it opens
 * a wall. Where there is room, no stair shares its place with another or with an end.
 */
export function placeStairs(maze: Maze, random: Random): Uint8Array {
  const perFloor = maze.width * maze.height;
  const ends = [maze.start, ...maze.goals].map((end) => end % perFloor);
  const all = maze.cells().filter((cell) => cell < perFloor);
  const places = all.length > ends.length ? all.filter((cell) => !ends.includes(cell)) : all;
  random.shuffle(places);
  const count = Math.max(1, Math.round(Math.sqrt(all.length) / SIDE_PER_STAIR));
  const feet = Array.from(
    { length: count * (maze.floors - 1) },
    (_, i) => Math.floor(i / count) * perFloor + places[i % places.length],
  );
  return stairsFrom(maze.grid, feet);
}
