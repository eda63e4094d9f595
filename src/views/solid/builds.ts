import { type Fold, foldOf, mixed, thicknessOf } from '../../maze/grids/folding.ts';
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

/** The floor in front has its full size. The others together have this much of it, and none more than `each`. */
const OTHER_FLOORS = { together: 1.7, each: 0.5 };

/**
 * The mesh of a grid that is folded by `share`. Floors stand clear of each other, and each is the larger for its share of
 * the `attention`. The stack keeps its height however that is shared out.
 */
export function meshOf(
  grid: Grid,
  share: number,
  attention: readonly number[],
  cuts = buildOf(grid).cuts,
): Mesh {
  const { width, height, floors } = grid;
  const fold = foldOf(grid, share, 0);
  if (floors === 1) return new Mesh(grid, fold, cuts);
  const { tilts, staysPut } = buildOf(grid);
  // A wrapped floor is a ring, with the middle of its sheet nearest the viewer.
  const depth = staysPut ? 1.3 * height : 2 * foldOf(grid, 1)(0, width / 2, height / 2)[2];
  const clearance = thicknessOf(grid) + depth * Math.tan(tilts[1]);
  const least = Math.min(OTHER_FLOORS.each, OTHER_FLOORS.together / (floors - 1));
  const sizes = attention.map((own) => mixed(least, 1, own));
  const sumOf = (some: readonly number[]): number => some.reduce((sum, size) => sum + size, 0);
  const levels = sizes.map(
    (size, floor) => clearance * (sumOf(sizes.slice(0, floor)) + (size - sumOf(sizes)) / 2),
  );
  const stacked: Fold = (floor, x, y) => {
    const [[right, up, out], size] = [fold(floor, x, y), mixed(1, sizes[floor], share)];
    return [size * right, size * up + share * levels[floor], size * out];
  };
  return new Mesh(grid, stacked, cuts);
}

/** The attention while it is all on one floor. */
export const attentionOn = (floor: number, { floors }: Grid): number[] =>
  Array.from({ length: floors }, (_, each) => Number(each === floor));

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
  const coarse = { width: Math.ceil(cuts.width / 4), height: Math.ceil(cuts.height / 4) };
  const [lowest, highest] = [0, grid.floors - 1].map(
    (floor) => meshOf(grid, 1, attentionOn(floor, grid), coarse).vertices,
  );
  const vertices = grid.floors > 1 ? [...lowest, ...highest] : lowest;
  const distance = DISTANCE * Math.max(...vertices.map(({ position }) => Math.hypot(...position)));
  const eyes = Array.from({ length: staysPut ? 1 : 16 }, (_, i) => firstYaw + 0.4 * i).flatMap((yaw) =>
    [...tilts, (tilts[0] + tilts[1]) / 2].map((pitch) => ({ yaw, pitch, distance })),
  );
  const widths = lowest
    .filter(({ sheet }) => sheet === 0)
    .map((vertex) => Math.min(Math.hypot(...vertex.right), Math.hypot(...vertex.down)));
  // Hardly any cell is seen squarely.
  const cell = (0.88 * widths.reduce((sum, width) => sum + width)) / widths.length;
  return { extent: extentOf(vertices, eyes), distance, cell };
}
