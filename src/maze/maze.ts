import { lowestBit } from './bits.ts';
import { gridOf } from './grids/create-grid.ts';
import { type Cell, type Grid, type GridPlan, NONE, type Shape, type Wrap } from './grids/grid.ts';

/** What a cell is made of. */
export const FLOOR = 0;
export const SOLID = 1;
/** An absent cell is masked out, and no part of the maze. */
export const ABSENT = 2;

export const MAX_COST = 9;
export const LONGEST_TITLE = 200;

/** Thin walls stand between cells; in a maze of blocks, whole cells are solid. */
export type MazeKind = 'walls' | 'blocks';

/** A gap in the maze's border. */
export interface Opening {
  readonly cell: Cell;
  readonly side: number;
}

/** A maze as plain data, which can pass to and from a worker. */
export type MazeData = GridPlan & Pick<Maze, 'kind' | 'open' | 'ground'> & MazeDetails;

type MazeDetails = Pick<Maze, 'costs' | 'start' | 'goals' | 'openings' | 'diagonal' | 'title' | 'rooms'>;

function detailsOf({ costs, start, goals, openings, diagonal, title, rooms }: MazeDetails): MazeDetails {
  return { costs, start, goals, openings, diagonal, title, rooms };
}

export class Maze {
  readonly shape: Shape;
  readonly width: number;
  readonly height: number;
  readonly floors: number;
  readonly wrap: Wrap;
  readonly cellCount: number;
  /** Each cell has a bit here for every side without a wall. Both cells of a passage have their bit set. */
  readonly open: Uint8Array;
  /** Each cell's ground is FLOOR, SOLID or ABSENT. */
  readonly ground: Uint8Array;
  /** The cost of entering each cell, from 1 to MAX_COST. Without it every cell costs 1. */
  costs: Uint8Array | undefined = undefined;
  start: Cell = NONE;
  goals: readonly Cell[] = [];
  openings: readonly Opening[] = [];
  /** True if solvers may move diagonally unless told otherwise. Only mazes of square blocks allow it. */
  diagonal = false;
  title = '';
  /** The cells of each room of a dungeon. */
  rooms: readonly (readonly Cell[])[] = [];

  /** Thin walls begin all standing; blocks begin as an empty floor. */
  constructor(
    readonly grid: Grid,
    readonly kind: MazeKind = 'walls',
    cells?: Pick<MazeData, 'open' | 'ground'>,
  ) {
    this.shape = grid.shape;
    this.width = grid.width;
    this.height = grid.height;
    this.floors = grid.floors;
    this.wrap = grid.wrap;
    this.cellCount = grid.cellCount;
    this.open = cells?.open ?? new Uint8Array(grid.cellCount);
    this.ground = cells?.ground ?? new Uint8Array(grid.cellCount);
    if (kind === 'blocks' && !cells) this.removeAllWalls();
  }

  /** Makes a maze that shares the data's arrays instead of copying them. */
  static from(data: MazeData): Maze {
    return Object.assign(new Maze(gridOf(data), data.kind, data), detailsOf(data));
  }

  toData(): MazeData {
    const { shape, width, height, floors, wrap, bridges, stairs } = this.grid;
    const { kind, open, ground } = this;
    return { shape, width, height, floors, wrap, bridges, stairs, kind, open, ground, ...detailsOf(this) };
  }

  clone(): Maze {
    return Maze.from(structuredClone(this.toData()));
  }

  /** The cells one move away, clockwise. */
  passages(cell: Cell): Cell[] {
    const cells: Cell[] = [];
    for (let sides = this.passableSides(cell); sides !== 0; sides &= sides - 1)
      cells.push(this.grid.across(cell, lowestBit(sides)));
    return cells;
  }

  /** A bit mask of the cell's sides that a move can go through. */
  passableSides(cell: Cell): number {
    const { grid, ground } = this;
    const open = ground[cell] === FLOOR ? this.open[cell] : 0;
    let passable = 0;
    // Arithmetic replaces a branch here, because the processor cannot predict where the rock is.
    for (let side = 0; open >> side !== 0; side++)
      if (open & (1 << side)) passable |= +(ground[grid.across(cell, side)] === FLOOR) << side;
    return passable;
  }

  /** The cell of this maze across a side, wall or no wall; NONE at its border. */
  neighbor(cell: Cell, side: number): Cell {
    const next = this.grid.neighbor(cell, side);
    return next === NONE || this.ground[next] === ABSENT ? NONE : next;
  }

  /** The cells of this maze that touch `cell`, wall or no wall, clockwise. */
  neighbors(cell: Cell): Cell[] {
    const cells: Cell[] = [];
    for (let sides = this.grid.innerSides(cell); sides !== 0; sides &= sides - 1) {
      const next = this.grid.across(cell, lowestBit(sides));
      if (this.ground[next] !== ABSENT) cells.push(next);
    }
    return cells;
  }

  /** The cell that a move through this side leads to, or NONE if the way is shut. */
  through(cell: Cell, side: number): Cell {
    if (!this.isOpen(cell, side)) return NONE;
    const next = this.grid.across(cell, side);
    return this.ground[next] === FLOOR ? next : NONE;
  }

  isOpen(cell: Cell, side: number): boolean {
    return (this.open[cell] & (1 << side)) !== 0;
  }

  isFloor(cell: Cell): boolean {
    return this.ground[cell] === FLOOR;
  }

  /** Tells whether a cell is part of the maze; NONE and masked cells are not. */
  has(cell: Cell): boolean {
    return cell !== NONE && this.ground[cell] !== ABSENT;
  }

  /** Every cell that is not masked out, in order. */
  cells(): Int32Array {
    const cells = new Int32Array(this.cellCount);
    let count = 0;
    for (let cell = 0; cell < this.cellCount; cell++) {
      if (this.ground[cell] !== ABSENT) cells[count++] = cell;
    }
    return cells.subarray(0, count);
  }

  /** How many cells are not masked out. */
  countCells(): number {
    return this.ground.includes(ABSENT) ? this.cells().length : this.cellCount;
  }

  costOf(cell: Cell): number {
    return this.costs ? this.costs[cell] : 1;
  }

  removeWall(from: Cell, to: Cell): void {
    this.open[from] |= 1 << this.grid.sideFacing(from, to);
    this.open[to] |= 1 << this.grid.sideFacing(to, from);
  }

  addWall(from: Cell, to: Cell): void {
    this.open[from] &= ~(1 << this.grid.sideFacing(from, to));
    this.open[to] &= ~(1 << this.grid.sideFacing(to, from));
  }

  removeAllWalls(): void {
    for (let cell = 0; cell < this.cellCount; cell++) {
      this.open[cell] = this.has(cell) ? this.innerSides(cell) : 0;
    }
  }

  /** A bit mask of the cell's sides that have a cell of this maze across them. */
  innerSides(cell: Cell): number {
    let sides = this.grid.innerSides(cell);
    for (let side = 0; side < this.grid.sideCount; side++) {
      if (sides & (1 << side) && this.ground[this.grid.across(cell, side)] === ABSENT) sides ^= 1 << side;
    }
    return sides;
  }
}
