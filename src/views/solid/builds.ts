import { foldOf, mixed, thicknessOf } from '../../maze/grids/folding.ts';
import type { Grid, Size } from '../../maze/grids/grid.ts';
import { Mesh, type Vertex } from './mesh.ts';
import { type Eye, projector } from './projection.ts';

/** How one kind of solid is cut up and looked at. Angles are in radians. */
export interface Build {
  /** How many patches a sheet has across and down. */
  readonly cuts: Size;
  /** The least and the most that the solid is seen from above or below, while it turns by itself. */
  readonly tilts: readonly [least: number, most: number];
  /** How it is turned at first. */
  readonly yaw: number;
  readonly pitch: number;
  /** True if all of it faces the same way, so that turning by itself would show nothing more. */
  readonly staysPut?: boolean;
  /** True if its inside can never be seen. */
  readonly isClosed?: boolean;
}

/** A space goes by its wrap, or else by its shape. So `square` is for plain floors. */
const BUILDS: Readonly<Record<string, Build>> = {
  square: { cuts: { width: 8, height: 8 }, tilts: [0.8, 0.8], yaw: -0.2, pitch: 0.8, staysPut: true },
  cylinder: { cuts: { width: 72, height: 4 }, tilts: [0.3, 0.3], yaw: 0, pitch: 0.3 },
  torus: { cuts: { width: 56, height: 28 }, tilts: [0.62, 0.9], yaw: 0, pitch: 0.7, isClosed: true },
  mobius: { cuts: { width: 96, height: 6 }, tilts: [0.6, 0.7], yaw: 0.5, pitch: 0.6 },
  cube: { cuts: { width: 8, height: 8 }, tilts: [0.4, 0.8], yaw: -0.6, pitch: 0.48, isClosed: true },
  sphere: { cuts: { width: 14, height: 14 }, tilts: [0, 1.3], yaw: -0.4, pitch: 0.3, isClosed: true },
};

export const buildOf = ({ shape, wrap }: Grid): Build => BUILDS[wrap === 'none' ? shape : wrap];

/** The gaps between the other floors, as a share of the one that leaves a floor in full view. */
const NARROW_GAP = 0.5;
/** Up to this many floors, there is room to show all of them in full. */
const MOST_FLOORS_APART = 3;

/** The mesh of a grid that is folded by `share`. The floors above `front` are lifted clear of it. */
export function meshOf(grid: Grid, share: number, front: number, cuts = buildOf(grid).cuts): Mesh {
  const { tilts, yaw, staysPut } = buildOf(grid);
  const { width, height, floors } = grid;
  // A wrapped floor is a ring, with the middle of its sheet nearest the viewer.
  const depth = staysPut ? (1.3 * height) / Math.cos(yaw) : 2 * foldOf(grid, 1)(0, width / 2, height / 2)[2];
  const clearance = thicknessOf(grid) + depth * Math.tan(tilts[1]);
  // Rings are seen from below too, so all of them keep clear of each other.
  const narrow = staysPut && floors > MOST_FLOORS_APART ? NARROW_GAP : 1;
  const gaps = Array.from({ length: floors - 1 }, (_, below) =>
    mixed(narrow, 1, Math.max(0, 1 - Math.abs(below - front))),
  );
  const sumOf = (some: readonly number[]): number => some.reduce((sum, gap) => sum + gap, 0);
  // The stack keeps its height, wherever the wide gap is.
  const stack = clearance * (1 + narrow * (floors - 2));
  const levels = grid.sheets.map((_, floor) =>
    floors > 1 ? stack * (sumOf(gaps.slice(0, floor)) / sumOf(gaps) - 0.5) : 0,
  );
  return new Mesh(
    grid,
    foldOf(grid, share, (floor) => levels[floor]),
    cuts,
  );
}

/** How much room a solid takes, whichever way it has turned by itself. Lengths are in the units of its mesh. */
export interface Measures {
  /** The size of its picture. */
  readonly extent: Size;
  /** The distance from which it is seen. */
  readonly distance: number;
  /** The usual width of a cell on it. */
  readonly cell: number;
}

/** The viewer is this many times as far from the solid's center as any part of it. */
const DISTANCE = 6;

/** The size of the smallest picture, centered on the origin, that holds the vertices as these eyes see them. */
export function extentOf(
  vertices: readonly Vertex[],
  eyes: readonly Pick<Eye, 'yaw' | 'pitch' | 'distance'>[],
): Size {
  let [right, down] = [0, 0];
  for (const eye of eyes)
    for (const { x, y } of vertices.map(
      projector({ ...eye, center: { x: 0, y: 0 }, scale: 1, shadeOf: () => 0 }),
    ))
      [right, down] = [Math.max(right, Math.abs(x)), Math.max(down, Math.abs(y))];
  return { width: 2 * right, height: 2 * down };
}

export function measuresOf(grid: Grid): Measures {
  const { cuts, tilts, staysPut, yaw: firstYaw } = buildOf(grid);
  const { vertices } = meshOf(grid, 1, 0, {
    width: Math.ceil(cuts.width / 4),
    height: Math.ceil(cuts.height / 4),
  });
  const distance = DISTANCE * Math.max(...vertices.map(({ position }) => Math.hypot(...position)));
  const eyes = Array.from({ length: staysPut ? 1 : 16 }, (_, i) => firstYaw + 0.4 * i).flatMap((yaw) =>
    [...tilts, (tilts[0] + tilts[1]) / 2].map((pitch) => ({ yaw, pitch, distance })),
  );
  const widths = vertices.map((vertex) => Math.min(Math.hypot(...vertex.right), Math.hypot(...vertex.down)));
  // Hardly any cell is seen squarely.
  const cell = (0.88 * widths.reduce((sum, width) => sum + width)) / widths.length;
  return { extent: extentOf(vertices, eyes), distance, cell };
}
