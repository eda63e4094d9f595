import { MAX_COST } from '../../maze/maze.ts';
import { mix } from '../colors/color.ts';
import type { Palette } from '../colors/palette.ts';
import type { Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';

/** In smaller cells, in CSS pixels, costly ground shows by its color alone. */
const SMALLEST_PEBBLED = 14;

/** Puts two pebbles on each costly cell, the larger the more it costs. They show under any mark, where its brown does not. */
export function drawTerrain(ink: Ink, { maze, lighting }: Scene, palette: Palette): void {
  const { view } = ink;
  if (!maze.costs || lighting?.isBuilding || view.cellSize < SMALLEST_PEBBLED) return;
  const [away, color] = [0.24 * view.scale, pebbleColor(palette)];
  for (const cell of view.visibleCells()) {
    const cost = maze.costs[cell];
    if (cost < 2 || !maze.isFloor(cell)) continue;
    const { x, y } = view.centerOf(cell);
    const size = view.scale * (0.05 + (0.13 * cost) / MAX_COST);
    for (const side of [-away, away]) ink.disc({ x: x + side, y: y - side }, size, color);
  }
}

export const pebbleColor = ({ roughest, isDark }: Palette): number =>
  mix(roughest, isDark ? 0xffe0a0 : 0x301800, 0.5);
