import { distanceBetween, type Grid, NONE, type Point } from '../../maze/grids/grid.ts';
import { cellsAlong, pointsAlong } from '../../maze/sweep.ts';
import { drawBoldWalls, sideOnCanvas } from '../../views/maze/marks.ts';
import type { Brush, Stroke } from './brush.ts';
import type { Sketch } from './sketch.ts';
import {
  distanceToSide,
  endsOf,
  nearestCorner,
  nearestWall,
  type Side,
  sidesBetween,
} from './wall-geometry.ts';

// These distances are in cells.
const NEAR = 0.25;
const WOBBLE = 0.15;
const SHORTEST_DRAG = 0.35;

/** A click toggles the nearest wall. A drag traces the nearest lines, or knocks through the walls that it crosses. */
export function wallBrush(sketch: Sketch): Brush {
  return {
    preview(ink, point, palette) {
      const wall = nearestWall(sketch.maze, point);
      if (!wall) return;
      const color = sketch.maze.isOpen(wall.cell, wall.side) ? palette.candidate : palette.wallInPlay;
      drawBoldWalls(ink, [sideOnCanvas(ink, wall.cell, wall.side)], color, palette);
    },
    begin: (point) => new WallStroke(sketch, point),
  };
}

class WallStroke implements Stroke {
  private readonly grid: Grid;
  /** The style is unknown until the pointer has moved far enough to tell. */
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

  /** Only an erasing stroke crosses walls, since building that way would leave a ladder of separate walls. */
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

  /** Paints the sides that lead from the last corner to the one that is now nearest to the pointer. */
  private traceThrough(point: Point): void {
    const { grid, lastCorner } = this;
    const corner = nearestCorner(grid, point);
    // A new corner must be clearly nearer than the last, so that an unsteady hand draws no stray walls.
    if (corner && lastCorner && distanceBetween(point, lastCorner) < distanceBetween(point, corner) + WOBBLE)
      return;
    this.lastCorner = corner;
    if (!corner || !lastCorner) return;
    for (const side of sidesBetween(grid, grid.locate(point.x, point.y), lastCorner, corner))
      this.paint(side);
  }

  private paint(wall: Side | undefined): void {
    const { maze } = this.sketch;
    if (!wall || wall.side === NONE || !maze.has(wall.cell) || maze.neighbor(wall.cell, wall.side) === NONE)
      return;
    this.builds ??= maze.isOpen(wall.cell, wall.side);
    this.sketch.setWall(wall.cell, wall.side, this.builds);
  }
}
