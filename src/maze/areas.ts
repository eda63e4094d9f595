import { DOWN, RIGHT } from './grids/square.ts';
import { FLOOR, type Maze } from './maze.ts';

/** The cells of the largest connected piece of floor. */
export function largestArea({ grid, open, ground, cellCount }: Maze): Int32Array {
  const isSeen = new Uint8Array(cellCount);
  // All pieces share one queue, each in a stretch of its own.
  const queue = new Int32Array(cellCount);
  let largest = queue.subarray(0, 0);
  for (let first = 0, count = 0; first < cellCount; first++) {
    if (isSeen[first] || ground[first] !== FLOOR) continue;
    const begin = count;
    isSeen[first] = 1;
    queue[count++] = first;
    for (let head = begin; head < count; head++) {
      for (let side = 0, sides = open[queue[head]]; sides !== 0; side++, sides >>= 1) {
        if ((sides & 1) === 0) continue;
        const next = grid.across(queue[head], side);
        if (isSeen[next] || ground[next] !== FLOOR) continue;
        isSeen[next] = 1;
        queue[count++] = next;
      }
    }
    if (count - begin > largest.length) largest = queue.subarray(begin, count);
  }
  return largest;
}

/** How much of the floor lies in its largest piece, from 0 to 1. */
export function connectedShare(maze: Maze): number {
  const floor = maze.ground.reduce((count, ground) => count + Number(ground === FLOOR), 0);
  return floor === 0 ? 0 : largestArea(maze).length / floor;
}

/** On a square grid, counts the floor, the squares of four cells with no wall between them, and those of four solid blocks. */
export function census(maze: Maze): { floor: number; rooms: number; masses: number } {
  const { width, ground } = maze;
  const counts = { floor: 0, rooms: 0, masses: 0 };
  for (let cell = 0; cell < maze.cellCount; cell++) {
    if (maze.isFloor(cell)) counts.floor++;
    if (!maze.isOpen(cell, RIGHT) || !maze.isOpen(cell, DOWN)) continue;
    if (!maze.isOpen(cell + 1, DOWN) || !maze.isOpen(cell + width, RIGHT)) continue;
    const solid = ground[cell] + ground[cell + 1] + ground[cell + width] + ground[cell + width + 1];
    if (solid === 0) counts.rooms++;
    if (solid === 4) counts.masses++;
  }
  return counts;
}

/** A maze has wide floor if open 2 × 2 squares number at least a quarter of its floor cells. */
export function hasWideFloor(maze: Maze): boolean {
  const { floor, rooms } = census(maze);
  return rooms >= floor / 4;
}
