import { MAX_COST, type Maze } from './maze.ts';
import { type Random, scramble } from './random.ts';

const LEVELS = 1024;

/** Costs in smooth hills. `share` of the cells cost more than 1, rising to MAX_COST at the peaks. */
export function rollingCosts(maze: Maze, random: Random, share: number): Uint8Array {
  const { grid } = maze;
  const salt = random.bits();
  const hillWidth = Math.max(3, Math.sqrt(maze.cellCount) / 5);
  const heights = new Uint16Array(maze.cellCount).map((_, cell) => {
    const center = grid.center(cell);
    // The center is rounded, because the sines behind a polar center differ between machines in their last
    // bits.
    const x = Math.fround(center.x) / hillWidth;
    const y = Math.fround(center.y) / hillWidth;
    return (0.75 * smoothNoise(x, y, salt) + 0.25 * smoothNoise(2.3 * x, 2.3 * y, ~salt)) * LEVELS;
  });

  const cellsAt = new Int32Array(LEVELS);
  for (const height of heights) cellsAt[height]++;
  const costAt = new Uint8Array(LEVELS).fill(1);
  const rough = share * maze.cellCount;
  for (let height = LEVELS - 1, above = 0; height >= 0 && above < rough; above += cellsAt[height--]) {
    costAt[height] = MAX_COST - Math.floor(((MAX_COST - 1) * above) / rough);
  }
  return Uint8Array.from(heights, (height) => costAt[height]);
}

/** Value noise from 0 up to 1: random at whole coordinates, and eased between them. */
function smoothNoise(x: number, y: number, salt: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const at = (dx: number, dy: number): number =>
    (scramble(scramble((left + dx) ^ salt) + top + dy) >>> 0) / 2 ** 32;
  const ease = (from: number, to: number, t: number): number => from + (to - from) * t * t * (3 - 2 * t);
  return ease(ease(at(0, 0), at(1, 0), x - left), ease(at(0, 1), at(1, 1), x - left), y - top);
}
