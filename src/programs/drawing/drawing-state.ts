import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Accesses } from '../cells/accesses.ts';
import type { Axes } from '../cells/axes.ts';
import type { Machine } from '../memory/machine.ts';
import type { Value } from '../memory/values.ts';
import type { Canvas } from './canvas.ts';
import { CellGroup } from './cell-group.ts';

/** Groups are limited because each can take three containers. */
const MOST_GROUPS = 100;

/** How a program indexes its grids. */
interface Indexing {
  /** A negative coordinate counts from the far edge. */
  readonly wraps: boolean;
  /** The first index counts columns. */
  readonly isTransposed: boolean;
}

/** What all the parts of a program's picture share: the maze, the groups, and when each cell was first reached. */
export class DrawingState {
  /** The step at which each cell first turned up in a collection, a mark or a call; in that order. */
  readonly reached = new Map<Cell, number>();
  /** The latest step at which each cell turned up so. */
  readonly seenAt = new Map<Cell, number>();
  /** Where the program stood when each cell was first reached. */
  readonly reachedFrom = new Map<Cell, Cell>();
  /** How many times the program has reached a cell, new or not. */
  reaches = 0;
  /** Where the program stands. */
  walker: Cell = NONE;
  private readonly touched = new Set<CellGroup>();

  readonly groups: Canvas['groups'];

  constructor(
    readonly canvas: Canvas,
    readonly maze: Maze,
    readonly axes: Axes,
    readonly machine: Machine,
    private readonly accesses: Accesses,
    private readonly indexing: Indexing,
  ) {
    this.groups = canvas.groups;
    // Whatever an earlier phase has drawn goes.
    canvas.route.clear();
    for (const name of this.groups.keys()) this.group(name)?.clear();
  }

  /** The point that two indexes into a grid stand for. */
  placeOf(first: number, second: number): Point {
    return this.indexing.isTransposed ? { x: first, y: second } : { x: second, y: first };
  }

  /** True while the running line goes through a grid in reading order, which is no part of a search. */
  get isSweeping(): boolean {
    return this.accesses.sweeps(this.machine.frame.line);
  }

  cellAt(point: Point | undefined): Cell {
    if (!point) return NONE;
    const { grid, width, height } = this.maze;
    const { x, y } = point;
    const cell = this.indexing.wraps
      ? grid.cellAt(x < 0 ? x + width : x, y < 0 ? y + height : y)
      : grid.cellAt(x, y);
    return this.maze.has(cell) ? cell : NONE;
  }

  cellOf(value: Value): Cell {
    return this.cellAt(this.axes.pointOf(value));
  }

  touches(a: Cell, b: Cell): boolean {
    return a !== NONE && b !== NONE && a !== b && this.maze.grid.straightMoves(a, b) < 1.5;
  }

  reach(cell: Cell): void {
    this.seenAt.set(cell, this.machine.step);
    this.reaches++;
    if (this.reached.has(cell) || !this.maze.isFloor(cell)) return;
    this.reached.set(cell, this.machine.step);
    if (this.touches(this.walker, cell)) this.reachedFrom.set(cell, this.walker);
  }

  /** Gets or makes a group in order to change it. Returns undefined once there are too many groups. */
  group(name: string): CellGroup | undefined {
    if (!this.groups.has(name) && this.groups.size < MOST_GROUPS)
      this.groups.set(name, new CellGroup(name, this.canvas.make));
    const group = this.groups.get(name);
    if (group) this.touched.add(group);
    return group;
  }

  /** Settles the groups at the end of a step. Returns true if any has changed. */
  settle(): boolean {
    const changed = [...this.touched].filter((group) => group.settle());
    this.touched.clear();
    return changed.length > 0;
  }
}
