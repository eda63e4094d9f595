import { type Cell, type Grid, NONE } from '../../../maze/grids/grid.ts';
import type { Problem } from '../../common/problem.ts';

type Direction = readonly [dx: number, dy: number];

interface Jump {
  /** The jump point if one was `found`, else the last cell before the wall. */
  readonly end: Cell;
  readonly found: boolean;
  readonly length: number;
  readonly glanced: Cell[];
}

const STRAIGHT: readonly Direction[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const DIAGONAL: readonly Direction[] = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

/**
 * The pruning rules of jump point search. Of all equally short routes it keeps the one that goes
 * diagonally first or, without diagonals, vertically first. So a jump in such a leading direction looks
 * sideways at every cell, and any other jump turns only where a wall beside it ends.
 */
export class Jumper {
  private readonly grid: Grid;
  private readonly diagonal: boolean;

  constructor(private readonly problem: Problem) {
    this.grid = problem.maze.grid;
    this.diagonal = problem.diagonal;
  }

  directionsWorthTrying(point: Cell, parent: Cell): readonly Direction[] {
    if (parent === NONE) return this.diagonal ? [...STRAIGHT, ...DIAGONAL] : STRAIGHT;
    const [dx, dy] = this.heading(parent, point);
    const directions: Direction[] = [[dx, dy], ...this.branches(dx, dy)];
    if (directions.length > 1) return directions;
    for (const turn of [-1, 1]) {
      if (!this.wallEnds(this.grid.column(point), this.grid.row(point), dx, dy, turn)) continue;
      directions.push([turn * dy, turn * dx]);
      if (this.diagonal) directions.push([dx + turn * dy, dy + turn * dx]);
    }
    return directions;
  }

  jump(from: Cell, [dx, dy]: Direction, glanced: Cell[] = []): Jump {
    const branches = this.branches(dx, dy);
    const stride = dx !== 0 && dy !== 0 ? Math.SQRT2 : 1;
    let x = this.grid.column(from);
    let y = this.grid.row(from);
    let end = from;
    let moves = 0;
    let found = false;
    while (!found && this.isFree(x + dx, y + dy) && this.isFree(x + dx, y) && this.isFree(x, y + dy)) {
      x += dx;
      y += dy;
      moves++;
      end = this.grid.cellAt(x, y);
      glanced.push(end);
      if (this.problem.isGoal(end)) found = true;
      else if (branches.length > 0) found = branches.some((branch) => this.jump(end, branch, glanced).found);
      else found = this.wallEnds(x, y, dx, dy, -1) || this.wallEnds(x, y, dx, dy, 1);
    }
    return { end, found, length: moves * stride, glanced };
  }

  /** Every cell on the lines between the jump points. */
  fillIn(points: readonly Cell[]): Cell[] {
    const path = [points[0]];
    for (let i = 1; i < points.length; i++) {
      const [dx, dy] = this.heading(points[i - 1], points[i]);
      for (let cell = points[i - 1]; cell !== points[i]; path.push(cell)) cell += dy * this.grid.width + dx;
    }
    return path;
  }

  /**
   * The directions that a jump in a leading direction scans from each of its cells. Those scans do not branch
   * again.
   */
  private branches(dx: number, dy: number): readonly Direction[] {
    if (this.diagonal)
      return dx !== 0 && dy !== 0
        ? [
            [dx, 0],
            [0, dy],
          ]
        : [];
    return dy !== 0
      ? [
          [-1, 0],
          [1, 0],
        ]
      : [];
  }

  /** Tells whether the cell to one side is free while the one before it was not. */
  private wallEnds(x: number, y: number, dx: number, dy: number, turn: number): boolean {
    return this.isFree(x + turn * dy, y + turn * dx) && !this.isFree(x + turn * dy - dx, y + turn * dx - dy);
  }

  private heading(from: Cell, to: Cell): Direction {
    const { grid } = this;
    return [Math.sign(grid.column(to) - grid.column(from)), Math.sign(grid.row(to) - grid.row(from))];
  }

  private isFree(x: number, y: number): boolean {
    const cell = this.grid.cellAt(x, y);
    return cell !== NONE && this.problem.maze.isFloor(cell);
  }
}
