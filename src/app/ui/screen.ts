import type { Size } from '../../maze/grids/grid.ts';

/** Returns `large` on a large screen. A phone gets fewer cells, which a finger can follow, and its own orientation. */
export function sizeForScreen(large: Size): Size {
  const isUpright = innerWidth < 600 && innerHeight > innerWidth;
  if (!isUpright && innerHeight >= 500) return { width: large.width, height: large.height };
  const [across, down] = isUpright ? [0.35, 0.8] : [0.75, 0.48];
  return { width: Math.round(large.width * across), height: Math.round(large.height * down) };
}
