import { type Cell, type Grid, NONE, type Point } from '../../../maze/grids/grid.ts';
import { CLOCKWISE, COUNTERCLOCKWISE, INWARD, OUTWARD } from '../../../maze/grids/polar.ts';
import type { Corridor } from '../wall-style.ts';

// The shapes that the cell shader draws pixel by pixel, as polygons. Lengths are in cells, from the cell's center.

/** A shape, as polygons that may overlap. */
export type Stencil = readonly (readonly Point[])[];

/** How finely a stencil is cut, and how far its arms reach past the cell so as to leave no seam. */
export interface Cut {
  readonly pixel: number;
  readonly overlap: number;
}

const along = ({ x, y }: Point, angle: number, distance: number): Point => ({
  x: x + distance * Math.cos(angle),
  y: y + distance * Math.sin(angle),
});
const CENTER = { x: 0, y: 0 };
const angleOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** `pieces` + 1 values, evenly spaced, with both ends. */
const spaced = (from: number, to: number, pieces: number): number[] =>
  Array.from({ length: pieces + 1 }, (_, i) => from + ((to - from) * i) / pieces);

/** An arc that stays within a tenth of a pixel of its circle. */
const arc = (center: Point, radius: number, from: number, to: number, { pixel }: Cut): Point[] =>
  spaced(from, to, Math.ceil(Math.abs(to - from) * Math.sqrt(radius / pixel) * 1.1) || 1).map((angle) =>
    along(center, angle, radius),
  );

/** A point of the drawing, as seen from a cell's center. */
export const offsetIn = (grid: Grid, cell: Cell) => {
  const center = grid.center(cell);
  return ({ x, y }: Point): Point => ({ x: x - center.x, y: y - center.y });
};

/** For each of the cell's clear corners, the piece between it and the center. */
export function cornerStencil(grid: Grid, cell: Cell, corners: number, { overlap }: Cut): Stencil {
  const grown = ({ x, y }: Point): Point => ({ x: x * (1 + 2 * overlap), y: y * (1 + 2 * overlap) });
  return grid
    .sides(cell)
    .filter((side) => corners & (1 << side))
    .map((side) => {
      const [before, after] = [side, grid.sideAfter(cell, side)].map((each) => grid.sideMiddle(cell, each));
      return [
        CENTER,
        ...[before, ...grid.sideLine(cell, side).slice(-1), after].map(offsetIn(grid, cell)).map(grown),
      ];
    });
}

export function corridorStencil(grid: Grid, cell: Cell, open: number, corridor: Corridor, cut: Cut): Stencil {
  const isOpen = (side: number): boolean => (open & (1 << side)) !== 0;
  return grid.descriptor.hasRings && cell > 0
    ? inRing(grid, cell, isOpen, corridor, cut)
    : inRegularCell(grid, cell, isOpen, corridor, cut);
}

/** How far the core of a ring's cell of this width reaches along the ring. In a tube, a wide cell is no wider than a narrow one. */
const coreAlongRing = ({ core }: Corridor, width: number): number =>
  Math.max(0, core + (width / 2 - 0.5) * Math.min(1, 4 * core));

function inRegularCell(
  grid: Grid,
  cell: Cell,
  isOpen: (side: number) => boolean,
  corridor: Corridor,
  cut: Cut,
): Stencil {
  const sides = grid.sides(cell);
  const half = Math.PI / sides.length;
  // The center of a circle is a disc, whose arms are as wide as those of the cells around it.
  const { hasRings } = grid.descriptor;
  const [core, radius] = hasRings ? [0, corridor.core + corridor.radius] : [corridor.core, corridor.radius];
  const width = corridor.radius + (hasRings ? coreAlongRing(corridor, half) : corridor.halfSide);
  const facing = (side: number): number => angleOf(grid.center(cell), grid.sideMiddle(cell, side));
  const tile = sides
    .map(facing)
    .flatMap((angle) =>
      arc(along(CENTER, angle + half, core / Math.cos(half)), radius, angle, angle + 2 * half, cut),
    );
  const arms = sides.filter(isOpen).flatMap((side) => {
    const angle = facing(side);
    const edge = (out: number, aside: number): Point =>
      along(along(CENTER, angle, out), angle + Math.PI / 2, aside);
    const arm = [
      edge(core, -width),
      edge(0.5 + cut.overlap, -width),
      edge(0.5 + cut.overlap, width),
      edge(core, width),
    ];
    if (hasRings || !isOpen(grid.sideAfter(cell, side))) return [arm];
    const round = corridor.fillet / (2 * Math.cos(half) ** 2);
    const tip = along(CENTER, angle + half, (width + round) / Math.sin(half));
    return [arm, [CENTER, ...arc(tip, round, angle - Math.PI / 2, angle + 2 * half - 1.5 * Math.PI, cut)]];
  });
  return [tile, ...arms];
}

function inRing(
  grid: Grid,
  cell: Cell,
  isOpen: (side: number) => boolean,
  corridor: Corridor,
  cut: Cut,
): Stencil {
  const { core, radius } = corridor;
  const ring = grid.row(cell);
  const span = (2 * Math.PI) / (grid.rowStart(ring + 1) - grid.rowStart(ring));
  const hub = offsetIn(grid, cell)(grid.center(0));
  const facing = angleOf(hub, CENTER);
  /** The point that lies `out` beyond the middle of the ring, and `aside` clockwise along it. */
  const at = (out: number, aside: number): Point => along(hub, facing + aside / (ring + out), ring + out);
  const widthAt = (out: number): number => span * (ring + out);
  const splits = grid.neighbor(cell, OUTWARD + 1) !== NONE;

  const band = (half: number, reachOf: (out: number, way: -1 | 1) => number): Point[] =>
    ([1, -1] as const).flatMap((way) =>
      spaced(reachOf(way * half, way === 1 ? -1 : 1), reachOf(way * half, way), 4).map((aside) =>
        at(way * half, aside),
      ),
    );
  const spoke = (to: number, middle: number, share: number): Point[] =>
    [
      [0, -1],
      [to, -1],
      [to, 1],
      [0, 1],
    ].map(([out, way]) =>
      at(out, middle * widthAt(out) + way * (coreAlongRing(corridor, share * widthAt(out)) + radius)),
    );
  // Where the next ring splits, the core reaches under each of its cells that is open.
  const coreReach = (out: number, way: -1 | 1): number =>
    way *
    Math.max(
      0.001,
      coreAlongRing(corridor, widthAt(out)),
      splits && isOpen(OUTWARD + Number(way > 0))
        ? widthAt(out) / 4 + coreAlongRing(corridor, widthAt(out) / 2)
        : 0,
    );
  const end = 0.5 + cut.overlap;
  const toSide = (side: -1 | 1): Point[] =>
    band(core + radius, (out, way) => (way === side ? side * (widthAt(out) / 2 + cut.overlap) : 0));
  const arms = {
    [CLOCKWISE]: toSide(1),
    [COUNTERCLOCKWISE]: toSide(-1),
    [INWARD]: spoke(-end, 0, 1),
    [OUTWARD]: splits ? spoke(end, -0.25, 0.5) : spoke(end, 0, 1),
    [OUTWARD + 1]: spoke(end, 0.25, 0.5),
  };
  const tile = widened(band(Math.max(core, 0.001), coreReach), radius, cut);
  return [
    tile,
    ...grid
      .sides(cell)
      .filter(isOpen)
      .map((side) => arms[side]),
  ];
}

/** All that lies within `radius` of a clockwise polygon. */
function widened(polygon: readonly Point[], radius: number, cut: Cut): Point[] {
  return polygon.flatMap((point, i) => {
    const from = angleOf(polygon.at(i - 1) ?? point, point) - Math.PI / 2;
    const to = angleOf(point, polygon[(i + 1) % polygon.length]) - Math.PI / 2;
    return arc(point, radius, from, from + Math.atan2(Math.sin(to - from), Math.cos(to - from)), cut);
  });
}
