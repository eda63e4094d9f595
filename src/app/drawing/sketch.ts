import { crossingOn } from '../../maze/crossings.ts';
import { reopenEnds } from '../../maze/ends.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { DOWNSTAIRS, UPSTAIRS } from '../../maze/grids/sheets.ts';
import { ABSENT, FLOOR, type Maze, SOLID } from '../../maze/maze.ts';
import { Board } from '../../timeline/board/board.ts';
import { fieldOf, GROUND, OPEN, plainLook, plainLooks } from '../../timeline/board/look.ts';
import { forgetOutline } from '../../views/maze/outline.ts';

/** The state of the search for a route through a sketch. */
export type RouteState =
  | { readonly kind: 'searching' }
  | { readonly kind: 'found'; readonly moves: number; readonly cost: number }
  | { readonly kind: 'none'; readonly reachable: number };

/** The maze that is being edited, and its board. The ends always stay on floor, and the crossings stay open. */
export class Sketch {
  readonly maze: Maze;
  readonly board: Board;
  revision = 0;

  constructor(readonly original: Maze) {
    this.maze = original.clone();
    this.board = new Board(plainLooks(this.maze), this.maze.cellCount);
  }

  isEnd(cell: Cell): boolean {
    return cell === this.maze.start || this.maze.goals.includes(cell);
  }

  setSolid(cell: Cell, isSolid: boolean): void {
    const { maze } = this;
    if (!maze.has(cell) || this.isEnd(cell) || maze.isFloor(cell) !== isSolid) return;
    maze.ground[cell] = isSolid ? SOLID : FLOOR;
    if (maze.costs) maze.costs[cell] = 1;
    this.changed([cell]);
  }

  setWall(cell: Cell, side: number, stands: boolean): void {
    const { maze } = this;
    const next = maze.has(cell) ? maze.neighbor(cell, side) : NONE;
    if (next === NONE || maze.isOpen(cell, side) !== stands || crossingOn(maze.grid, cell, next) !== NONE)
      return;
    if (stands) maze.addWall(cell, next);
    else maze.removeWall(cell, next);
    this.changed([cell, next]);
  }

  /** Builds an open stair up from a cell, or down from one on the top floor. Takes away all of a cell's stairs. */
  setStair(cell: Cell, isThere: boolean): void {
    const { grid, open, width, height, floors } = this.maze;
    const { stairs } = grid;
    if (!stairs || Boolean(stairs[cell]) === isThere) return;
    const built = grid.sheetOf(cell) < floors - 1 ? UPSTAIRS : DOWNSTAIRS;
    for (const side of [UPSTAIRS, DOWNSTAIRS]) {
      const other = cell + (side === UPSTAIRS ? width : -width) * height;
      const changes = isThere
        ? side === built && this.maze.has(cell) && this.maze.has(other)
        : stairs[cell] & (1 << side);
      if (!changes) continue;
      for (const [end, bit] of [
        [cell, 1 << side],
        [other, 1 << (side ^ 1)],
      ]) {
        stairs[end] ^= bit;
        open[end] = isThere ? open[end] | bit : open[end] & ~bit;
      }
      this.changed([cell, other]);
    }
  }

  setCost(cell: Cell, cost: number): void {
    const { maze } = this;
    if (!maze.isFloor(cell) || maze.costOf(cell) === cost) return;
    maze.costs ??= new Uint8Array(maze.cellCount).fill(1);
    maze.costs[cell] = cost;
    this.changed([cell]);
  }

  setAbsent(cell: Cell, isAbsent: boolean): void {
    const { maze } = this;
    if (this.isEnd(cell) || maze.has(cell) !== isAbsent) return;
    if (maze.neighbors(cell).some((next) => crossingOn(maze.grid, cell, next) !== NONE)) return;
    maze.ground[cell] = isAbsent ? ABSENT : FLOOR;
    if (maze.costs) maze.costs[cell] = 1;
    const neighbors = maze.neighbors(cell);
    for (const next of neighbors) {
      if (isAbsent) maze.addWall(cell, next);
      else maze.removeWall(cell, next);
    }
    this.setEnds(maze.start, maze.goals);
    this.changed([cell, ...neighbors]);
  }

  /** Moves the start or a goal. Returns false if `to` is not floor, or is an end already. */
  moveEnd(from: Cell, to: Cell): boolean {
    const { maze } = this;
    if (to === NONE || !maze.isFloor(to) || this.isEnd(to)) return false;
    if (from === maze.start) this.setEnds(to, maze.goals);
    else
      this.setEnds(
        maze.start,
        maze.goals.map((goal) => (goal === from ? to : goal)),
      );
    return true;
  }

  /** Adds or removes a goal. The last goal stays, since a maze needs one. */
  setGoal(cell: Cell, isGoal: boolean): void {
    const { start, goals } = this.maze;
    if (isGoal && this.maze.isFloor(cell) && !this.isEnd(cell)) this.setEnds(start, [...goals, cell]);
    if (!isGoal && goals.length > 1 && goals.includes(cell))
      this.setEnds(
        start,
        goals.filter((goal) => goal !== cell),
      );
  }

  private setEnds(start: Cell, goals: readonly Cell[]): void {
    const { maze } = this;
    const before = maze.openings;
    reopenEnds(maze, start, goals);
    forgetOutline(maze);
    this.changed([...before, ...maze.openings].map(({ cell }) => cell));
  }

  private changed(cells: readonly Cell[]): void {
    this.revision++;
    for (const cell of cells) {
      const gaps = this.maze.openings.filter((opening) => opening.cell === cell);
      const look = gaps.reduce((bits, { side }) => bits | (1 << side), plainLook(this.maze, cell));
      for (const field of [OPEN, GROUND]) this.board.set(cell, field, fieldOf(look, field));
    }
  }
}
