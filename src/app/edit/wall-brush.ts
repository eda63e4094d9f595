import { type Cell, type Grid, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { cellsAlong, distanceBetween, pointsAlong } from '../../maze/sweep.ts';
import { drawBoldWalls, sideOnCanvas } from '../../render/overlay/step.ts';
import type { Brush, Stroke } from './brush.ts';
import type { Sketch } from './sketch.ts';

interface Side {
  readonly cell: Cell;
  readonly side: number;
}

// In cells.
const NEAR = 0.25;
const WOBBLE = 0.15;
const SHORTEST_DRAG = 0.35;

/** A click toggles the nearest wall. A drag traces the nearest lines, or knocks through the walls that it crosses. */
export function wallBrush(sketch: Sketch): Brush {
  return {
    preview(ink, point, palette) {
      const wall = nearestWall(sketch.maze, point);
      if (!wall) return;
      const color = sketch.maze.isOpen(wall.cell, wall.side) ? palette.text : palette.wallInPlay;
      drawBoldWalls(ink, [sideOnCanvas(ink, wall.cell, wall.side)], color, palette);
    },
    begin: (point) => new WallStroke(sketch, point),
  };
}

class WallStroke implements Stroke {
  private readonly grid: Grid;
  /** Unknown until the pointer has moved far enough to tell. */
  private style: 'tracing' | 'crossing' | undefined;
  private builds: boolean | undefined;
  private last: Point;
  private lastCorner: Point | undefined;

  constructor(
    private readonly sketch: Sketch,
    private readonly start: Point,
  ) {
    this.grid = sketch.maze.grid;
    this.last = start;
  }

  moveTo(point: Point): void {
    if (!this.style && distanceBetween(this.start, point) < SHORTEST_DRAG) return;
    this.style ??= this.chooseStyle(point);
    if (this.style === 'tracing') for (const each of pointsAlong(this.last, point)) this.traceThrough(each);
    else {
      const cells = cellsAlong(this.grid, this.last, point);
      for (let i = 1; i < cells.length; i++)
        this.paint({ cell: cells[i], side: this.grid.sideToward(cells[i], cells[i - 1]) });
    }
    this.last = point;
  }

  finish(): void {
    if (this.builds === undefined) this.paint(nearestWall(this.sketch.maze, this.start));
  }

  /** Only erasing crosses: building that way would leave a ladder of separate walls. */
  private chooseStyle(toward: Point): 'tracing' | 'crossing' {
    const { start, grid } = this;
    const { maze } = this.sketch;
    const corner = nearestCorner(grid, start);
    if (!corner || distanceBetween(corner, start) < NEAR) return 'tracing';
    const pressed = nearestWall(maze, start);
    if (pressed && distanceToSide(grid, pressed, start) < NEAR) {
      const [a, b] = endsOf(grid, pressed);
      const along = (b.x - a.x) * (toward.x - start.x) + (b.y - a.y) * (toward.y - start.y);
      const isAlong = Math.abs(along) > 0.7 * distanceBetween(a, b) * distanceBetween(start, toward);
      const stands = !maze.isOpen(pressed.cell, pressed.side);
      if (isAlong || stands) this.paint(pressed);
      return stands && !isAlong ? 'crossing' : 'tracing';
    }
    const reach = 1.5 / distanceBetween(start, toward);
    const ahead = { x: start.x + (toward.x - start.x) * reach, y: start.y + (toward.y - start.y) * reach };
    const [first, second] = cellsAlong(grid, start, ahead);
    return second === undefined || maze.passages(first).includes(second) ? 'tracing' : 'crossing';
  }

  /** Paints the side between the corner that was nearest and the one that is now. */
  private traceThrough(point: Point): void {
    const { grid, lastCorner } = this;
    const corner = nearestCorner(grid, point);
    // A hand that wobbles between two corners stays with the one it had.
    if (corner && lastCorner && distanceBetween(point, lastCorner) < distanceBetween(point, corner) + WOBBLE)
      return;
    this.lastCorner = corner;
    if (!corner || !lastCorner) return;
    const cell = grid.locate(point.x, point.y);
    const isEnd = (end: Point): boolean => isSamePoint(end, corner) || isSamePoint(end, lastCorner);
    const sides = [cell, ...this.sketch.maze.neighbors(cell)].flatMap((each) =>
      grid.sides(each).map((side) => ({ cell: each, side })),
    );
    const joining = sides.find((side) => endsOf(grid, side).every(isEnd));
    if (joining) this.paint(joining);
    else {
      // The line was cut diagonally, so it goes around by a corner in between.
      const touching = (end: Point): Side[] =>
        sides.filter((side) => endsOf(grid, side).some((each) => isSamePoint(each, end)));
      const meet = (a: Side, b: Side): boolean =>
        endsOf(grid, a).some((end) => endsOf(grid, b).some((other) => isSamePoint(end, other)));
      const pairs = touching(lastCorner).flatMap((a) =>
        touching(corner)
          .filter((b) => meet(a, b))
          .map((b) => [a, b]),
      );
      for (const side of pairs[0] ?? []) this.paint(side);
    }
  }

  private paint(wall: Side | undefined): void {
    const { maze } = this.sketch;
    if (!wall || wall.side === NONE || !maze.has(wall.cell) || maze.neighbor(wall.cell, wall.side) === NONE)
      return;
    this.builds ??= maze.isOpen(wall.cell, wall.side);
    this.sketch.setWall(wall.cell, wall.side, this.builds);
  }
}

const isSamePoint = (a: Point, b: Point): boolean => distanceBetween(a, b) < 1e-6;

function endsOf(grid: Grid, { cell, side }: Side): [Point, Point] {
  const line = grid.sideLine(cell, side);
  return [line[0], line[line.length - 1]];
}

function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => measure(a) - measure(b))[0];
}

function nearestCorner(grid: Grid, point: Point): Point | undefined {
  const cell = grid.locate(point.x, point.y);
  const corners = cell === NONE ? [] : grid.sides(cell).map((side) => grid.sideLine(cell, side)[0]);
  return least(corners, (corner) => distanceBetween(corner, point));
}

function distanceToSide(grid: Grid, { cell, side }: Side, point: Point): number {
  const line = grid.sideLine(cell, side);
  const toPieces = line.slice(1).map((b, i) => {
    const a = line[i];
    const along =
      ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distanceBetween(a, b) ** 2;
    const share = Math.min(1, Math.max(0, along));
    return distanceBetween(point, { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
  });
  return Math.min(...toPieces);
}

/** The side nearest to a point, unless that is the maze's border, which is no wall to draw. */
export function nearestWall(maze: Maze, point: Point): Side | undefined {
  const { grid } = maze;
  const cell = grid.locate(point.x, point.y);
  if (!maze.has(cell)) return undefined;
  const side = least(grid.sides(cell), (each) => distanceToSide(grid, { cell, side: each }, point));
  return side === undefined || maze.neighbor(cell, side) === NONE ? undefined : { cell, side };
}
