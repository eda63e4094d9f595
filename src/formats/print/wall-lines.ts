import { chain } from '../../maze/chain.ts';
import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../maze/grids/square.ts';
import type { Maze } from '../../maze/maze.ts';

/** How far the chords of a drawn arc may stray from it, in cells. */
const ARC_TOLERANCE = 0.003;

/**
 * A maze's walls and border, with each straight stretch or arc as one line and the openings left out.
 * `floor` also goes around solid blocks, and `border` has no walls inside.
 */
export function wallLines(maze: Maze, which: 'walls' | 'floor' | 'border' = 'walls'): Iterable<Point[]> {
  const gaps = new Set(maze.openings.map(({ cell, side }) => cell * 8 + side));
  const isShut = {
    walls: (cell: Cell, side: number) => !maze.isOpen(cell, side),
    floor: (cell: Cell, side: number) => maze.isFloor(cell) && maze.through(cell, side) === NONE,
    border: (cell: Cell, side: number) => maze.neighbor(cell, side) === NONE,
  }[which];
  const hasWall = (cell: Cell, side: number): boolean =>
    maze.has(cell) &&
    isShut(cell, side) &&
    !gaps.has(cell * 8 + side) &&
    (maze.grid.tunnelSides(cell) & (1 << side)) === 0;
  return maze.grid.descriptor.isSquareLattice ? squareLines(maze, hasWall) : mergedLines(maze, hasWall);
}

type HasWall = (cell: Cell, side: number) => boolean;

/** Finds the walls straight along each grid line, which needs no memory however large the maze. */
function* squareLines({ grid, width, height }: Maze, hasWall: HasWall): Generator<Point[]> {
  for (let y = 0; y <= height; y++) {
    for (const [from, to] of runs(
      width,
      (x) => hasWall(grid.cellAt(x, y), UP) || hasWall(grid.cellAt(x, y - 1), DOWN),
    ))
      yield [
        { x: from, y },
        { x: to, y },
      ];
  }
  for (let x = 0; x <= width; x++) {
    for (const [from, to] of runs(
      height,
      (y) => hasWall(grid.cellAt(x, y), LEFT) || hasWall(grid.cellAt(x - 1, y), RIGHT),
    ))
      yield [
        { x, y: from },
        { x, y: to },
      ];
  }
}

export function* runs(length: number, holds: (at: number) => boolean): Generator<[from: number, to: number]> {
  for (let at = 0; at < length; at++) {
    const from = at;
    while (at < length && holds(at)) at++;
    if (at > from) yield [from, at];
  }
}

/** Sides are sorted by their direction and turned to point the same way, so that those in line can be chained. */
function* mergedLines(maze: Maze, hasWall: HasWall): Generator<Point[]> {
  const { grid } = maze;
  const center = { x: grid.extent.width / 2, y: grid.extent.height / 2 };
  const radius = ({ x, y }: Point): number => Math.hypot(x - center.x, y - center.y);
  const { hasRings } = grid.descriptor;
  const families = new Map<number | 'arc', Point[][]>();
  for (const cell of maze.cells()) {
    for (let side = 0; side < (grid.edgeCount ?? grid.sideCount); side++) {
      const next = maze.neighbor(cell, side);
      const isTwin = next > cell && hasWall(next, grid.sideFacing(next, cell)) && !grid.isLink(cell, next);
      const line = hasWall(cell, side) && !isTwin ? grid.sideLine(cell, side) : [];
      if (line.length === 0) continue;
      const [a, b] = [line[0], line[line.length - 1]];
      const isArc = hasRings && Math.abs(radius(a) - radius(b)) < 0.01;
      const turn = (a.x - center.x) * (b.y - a.y) - (a.y - center.y) * (b.x - a.x);
      const isForward = isArc ? turn > 0 : b.x - a.x + (b.y - a.y) * 1e-4 > 0;
      const [from, to] = isForward ? [a, b] : [b, a];
      const key = isArc ? 'arc' : Math.round(1000 * Math.atan2(to.y - from.y, to.x - from.x));
      const family = families.get(key) ?? [];
      families.set(key, family);
      family.push([from, to]);
    }
  }
  for (const [key, family] of families) {
    for (const points of chain(family)) {
      const [from, to] = [points[0], points[points.length - 1]];
      yield key === 'arc' ? arc(center, radius(from), from, to) : [from, to];
    }
  }
}

/** The points of a clockwise arc; a whole circle if it ends where it begins. */
function arc(center: Point, radius: number, from: Point, to: Point): Point[] {
  const [first, last] = [from, to].map(({ x, y }) => Math.atan2(y - center.y, x - center.x));
  const sweep = ((last - first + 4 * Math.PI - 1e-6) % (2 * Math.PI)) + 1e-6;
  const steps = Math.ceil(sweep / Math.sqrt((8 * ARC_TOLERANCE) / radius));
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: center.x + radius * Math.cos(first + (sweep * i) / steps),
    y: center.y + radius * Math.sin(first + (sweep * i) / steps),
  }));
}
