import { type Color, mix } from '../colors/color.ts';
import { faintWall, type Palette } from '../colors/palette.ts';
import type { Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import type { Pane } from './surface.ts';

/** How the lines between cells are drawn; both surfaces follow it. */
export interface Walls {
  readonly color: Color;
  readonly width: number;
  readonly opacity: number;
  /** Grid lines would cut solid squares into tiles, but they smooth the slanted edges of other shapes. */
  readonly opacityOnBlocks: number;
}

/** Heavy walls are drawn between regions only while cells are large and few. */
export const hasRegionBorders = (scene: Scene, view: View): boolean =>
  view.cellSize >= 11 && view.cellsInSight <= 12_000 && scene.run?.drawnAs('tints')[0] !== undefined;

export function wallsOf({ scene, view }: Pick<Pane, 'scene' | 'view'>, palette: Palette): Walls {
  const { isSquareLattice } = view.grid.descriptor;
  if (scene.maze.kind === 'blocks') {
    const opacity = Math.min(1, Math.max(0, (view.cellSize - 5) / 6));
    const opacityOnBlocks = !isSquareLattice ? opacity : scene.showsGrid ? 0.3 * opacity : 0;
    return { color: palette.gridLine, width: Math.round(view.density), opacity, opacityOnBlocks };
  }
  const color = scene.run?.display.hidesWalls ? faintWall(palette) : palette.wall;
  // A one-pixel wall is too heavy for a tiny cell, and would drown its color.
  const opacity =
    view.wallClarity * Math.min(1, 0.25 + view.scale / 12) * (hasRegionBorders(scene, view) ? 0.55 : 1);
  // A slanted hairline is spread over two pixels, and would look fainter than an upright one.
  const thinnest = !isSquareLattice && view.scale >= 10 ? 1.5 : 1;
  // The walls inside regions are light. Two pixels less keeps them on whole pixels.
  const width = view.wallWidth - (hasRegionBorders(scene, view) && view.wallWidth > 2 ? 2 : 0);
  return { color, width: Math.max(thinnest, width), opacity, opacityOnBlocks: opacity };
}

/** A color laid over all cells: plain floor as a finished maze settles, and the tone of walls too fine to draw. */
export function washOf({ scene, view }: Pane, palette: Palette): { color: Color; share: number } {
  const haze = scene.maze.kind === 'walls' ? 0.13 * (1 - view.wallClarity) : 0;
  const settled = scene.settled ?? 0;
  const share = haze + settled - haze * settled;
  return { color: mix(palette.floor, palette.wall, share === 0 ? 0 : haze / share), share };
}
