import type { Shape } from '../../maze/grids/grid.ts';
import { type Color, mix } from '../colors/color.ts';
import { faintWall, type Palette } from '../colors/palette.ts';
import type { Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import type { Pane } from './surface.ts';

/** How the walls between cells are drawn; every surface follows it. */
export interface Walls {
  readonly color: Color;
  /** The width of a line, in pixels. */
  readonly width: number;
  readonly opacity: number;
  /** Grid lines would cut solid squares into tiles, but they smooth the slanted edges of other shapes. */
  readonly opacityOnBlocks: number;
  /** How much of the walls' color is mixed into every cell, where they are too fine to draw. */
  readonly haze: number;
}

/**
 * The measures of a corridor, in cells. A cell's *core* is a small copy of the cell, and an *arm* leads from the core
 * through each open side. The corridor is all that lies within `radius` of these, so with no core it is a tube.
 */
export interface Corridor {
  /** From the center to a side of the core, and half the length of that side. */
  readonly core: number;
  readonly halfSide: number;
  readonly radius: number;
  /** The radius that rounds the tip of a wall, between two arms. */
  readonly fillet: number;
}

const SQUARES = { corners: 4, narrowing: 1, roundness: 2 };
/**
 * `narrowing` makes a shape's corridors narrower than the dial says, and `roundness` is the radius for each unit of
 * half a wall. At the usual width all shapes but the square are tubes. With more roundness, a hexagon's arms would not
 * fit through its sides.
 */
const CORRIDORS: Readonly<Record<Shape, typeof SQUARES>> = {
  square: SQUARES,
  cube: SQUARES,
  sphere: SQUARES,
  hex: { corners: 6, narrowing: 2.4, roundness: 1.36 },
  triangle: { corners: 3, narrowing: 1, roundness: 3.6 },
  polar: { corners: 4, narrowing: 1.75, roundness: 2 },
};
const THINNEST_TUBE = 0.13;

/** A corner in the middle of a room is not quite filled, which leaves a faint lattice to count cells by. */
export const CORNER_COVER = 0.86;

export function corridorOf({ scene: { maze }, view }: Pick<Pane, 'scene' | 'view'>): Corridor {
  const { corners, narrowing, roundness } = CORRIDORS[maze.shape];
  const { scale, isAligned } = view;
  const wallWidth = isAligned ? view.wallWidth : Math.max(1, scale * view.wallShare);
  // Rock is the wall among blocks, so the gaps there only part the tiles. Whole pairs of pixels keep them sharp.
  const isBlocks = maze.kind === 'blocks';
  const gap = isBlocks
    ? wallWidth - (isAligned ? 2 * Math.floor(wallWidth / 3.5) : wallWidth / 2)
    : wallWidth;
  const reach = Math.max(THINNEST_TUBE, 0.5 * Math.max(0, 1 - gap / scale) ** (isBlocks ? 1 : narrowing));
  const halfWall = 0.5 - reach;
  const radius = Math.min(reach, roundness * halfWall * (isBlocks && corners < 6 ? 1.3 : 1));
  const [core, slope] = [reach - radius, Math.tan(Math.PI / corners)];
  const roomForTip = (0.5 - (core * slope + radius) / slope) * Math.sin((2 * Math.PI) / corners);
  return {
    core,
    halfSide: core * slope,
    radius,
    fillet: Math.max(0, Math.min(2 * halfWall, 0.33 * reach, roomForTip)),
  };
}

/** The thread in an abandoned corridor is a corridor too, a very thin one. */
export const threadOf = ({ scale, density }: View): Corridor => ({
  core: 0,
  halfSide: 0,
  radius: Math.max(0.042, (0.5 * density) / scale),
  fillet: 0,
});

/** In the look of lines, heavy walls are drawn between regions while cells are large and few. */
export const hasRegionBorders = (scene: Scene, view: View, { look }: Palette): boolean =>
  look === 'lines' &&
  view.cellSize >= 11 &&
  view.cellsInSight <= 12_000 &&
  scene.run?.drawnAs('tints')[0] !== undefined;

/** The color of a solid's deepest shadow, and how much of it a full shade takes. */
export const shadowOf = ({ isDark }: Palette): { color: Color; strength: number } =>
  isDark ? { color: 0x020208, strength: 1 } : { color: 0x2c2860, strength: 0.55 };

/** Below this width in pixels, a block is a plain patch of color. */
export const SMALLEST_ROUNDED = 5;

export function wallsOf({ scene, view }: Pick<Pane, 'scene' | 'view'>, palette: Palette): Walls {
  const { hasSquareCells } = view.grid.descriptor;
  const isBlocks = scene.maze.kind === 'blocks';
  // A solid's body must stand out from the background, also between its corridors.
  const isBody = view.solid && palette.look === 'corridors';
  const color = scene.hidesWalls
    ? faintWall(palette)
    : isBody
      ? mix(palette.wall, palette.text, 0.07)
      : palette.wall;
  const haze = isBlocks ? 0 : 0.13 * (1 - view.wallClarity);
  if (palette.look === 'corridors') {
    // A gap of one pixel is too wide for a tiny cell, and would drown its color.
    const opacity = isBlocks
      ? Number(view.scale >= SMALLEST_ROUNDED)
      : view.wallClarity * Math.min(1, 0.4 + view.scale / 12);
    return { color, width: view.wallWidth, opacity, opacityOnBlocks: opacity, haze };
  }
  if (isBlocks) {
    const opacity = Math.min(1, Math.max(0, (view.cellSize - 5) / 6));
    const opacityOnBlocks = !hasSquareCells ? opacity : scene.showsGrid ? 0.3 * opacity : 0;
    return { color: palette.gridLine, width: Math.round(view.density), opacity, opacityOnBlocks, haze };
  }
  const isInRegions = hasRegionBorders(scene, view, palette);
  const opacity = view.wallClarity * Math.min(1, 0.25 + view.scale / 12) * (isInRegions ? 0.55 : 1);
  // A slanted hairline is spread over two pixels, and would look fainter than an upright one.
  const thinnest = !hasSquareCells && view.scale >= 10 ? 1.5 : 1;
  // The walls inside regions are light. Two pixels less keeps them on whole pixels.
  const width = view.wallWidth - (isInRegions && view.wallWidth > 2 ? 2 : 0);
  return { color, width: Math.max(thinnest, width), opacity, opacityOnBlocks: opacity, haze };
}
