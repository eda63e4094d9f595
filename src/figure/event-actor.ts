import type { MazeEvent } from '../algorithms/common/events.ts';
import { CellSet } from '../containers/cell-set.ts';
import type { Containers, Kept } from '../containers/containers.ts';
import { Numbers } from '../containers/numbers.ts';
import { Regions } from '../containers/regions.ts';
import { Stack } from '../containers/stack.ts';
import { Trail } from '../containers/trail.ts';
import { Tree } from '../containers/tree.ts';
import { Walls } from '../containers/walls.ts';
import { type Cell, NONE } from '../maze/grids/grid.ts';
import { FLOOR, type Maze, SOLID } from '../maze/maze.ts';
import { quote, refuse } from '../messages/message.ts';

const KEEPS = {
  walls: Walls,
  regions: Regions,
  rock: CellSet,
  carved: CellSet,
  glanced: CellSet,
  visited: CellSet,
  walked: CellSet,
  filled: CellSet,
  frontier: CellSet,
  parents: Tree,
  distances: Numbers,
  crossroads: Stack,
  route: Trail,
};

/** Carries out the library's events on containers, which is what an algorithm would have done as it yielded them. */
export class EventActor {
  private readonly kept: Kept<typeof KEEPS>;
  private step = 0;

  /** With `digs`, wall removals are the moves of a walker, who is seen to backtrack along them. */
  constructor(
    private readonly maze: Maze,
    make: Containers,
    private readonly digs: boolean,
  ) {
    this.kept = make.all(KEEPS);
  }

  /** Throws an InputError, which names the `step`, if the event has a cell or a wall that the maze lacks. */
  carryOut(event: MazeEvent, step: number): void {
    const { kept } = this;
    this.step = step;
    this.checked('cell' in event ? [event.cell] : [event.from, event.to]);
    this.mark(kept.frontier, event.added ?? []);
    this.mark(kept.frontier, event.removed ?? [], false);
    switch (event.type) {
      case 'wall-removal':
        this.dig(event.from, event.to);
        break;
      case 'wall-addition':
        kept.walls.add(...this.wallBetween(event.from, event.to));
        break;
      case 'plant':
        this.mark(kept.carved, [event.cell]);
        break;
      case 'tree':
        this.openToParents(event.parents);
        break;
      case 'terrain':
        this.setRock(event.solid, true);
        this.setRock(event.cleared, false);
        break;
      case 'scan':
        this.endWalk();
        break;
      case 'start':
        this.endWalk();
        this.walk([event.cell]);
        break;
      case 'move':
        this.walk([event.from, event.to]);
        break;
      case 'mark-crossroad':
        if (!kept.crossroads.has(event.cell)) kept.crossroads.push(event.cell);
        break;
      case 'backtrack':
      case 'loop-erasure':
        this.windBackTo(event.to);
        break;
      case 'discover':
        this.discover(event.to, event.from);
        break;
      case 'visit':
        this.mark(kept.frontier, [event.cell], false);
        this.mark(kept.visited, [event.cell]);
        break;
      case 'fill':
        this.mark(kept.filled, [event.cell]);
        break;
      case 'jump':
        this.mark(kept.glanced, event.cells);
        break;
      case 'flood':
        this.renumber(event.cells, event.values);
        break;
      case 'route':
        this.endWalk();
        for (const cell of this.checked(event.path)) kept.route.walkTo(cell);
        break;
    }
  }

  endWalk(): void {
    this.kept.route.clear();
  }

  private checked(given: ArrayLike<Cell> | undefined): Cell[] {
    const cells = Array.from(given ?? [Number.NaN]);
    for (const cell of cells)
      if (!Number.isInteger(cell) || cell < 0 || cell >= this.maze.cellCount || !this.maze.has(cell))
        refuse('stepOutsideMaze', this.step, quote(given && cell));
    return cells;
  }

  private wallBetween(from: Cell, to: Cell): [Cell, Cell] {
    return this.maze.neighbors(from).includes(to) ? [from, to] : refuse('notNeighbors', this.step, from, to);
  }

  private mark(set: CellSet, cells: readonly Cell[], isIn = true): void {
    for (const cell of this.checked(cells)) if (set.has(cell) !== isIn) set[isIn ? 'add' : 'delete'](cell);
  }

  private open(from: Cell, to: Cell): void {
    this.kept.walls.remove(...this.wallBetween(from, to));
    this.kept.regions.join(from, to);
    this.mark(this.kept.carved, [from, to]);
  }

  private dig(from: Cell, to: Cell): void {
    this.open(from, to);
    if (this.digs) this.walk([from, to]);
  }

  private openToParents(parents: ArrayLike<Cell> = []): void {
    for (const [cell, parent] of Array.from(parents).entries()) if (parent !== NONE) this.open(cell, parent);
  }

  private setRock(cells: readonly Cell[], isRock: boolean): void {
    this.mark(this.kept.rock, cells, isRock);
    for (const cell of cells) this.maze.ground[cell] = isRock ? SOLID : FLOOR;
  }

  /** A walk that begins off the route is a new one. */
  private walk(cells: readonly Cell[]): void {
    const { route, walked } = this.kept;
    if (!route.has(cells[0])) route.clear();
    for (const cell of cells) route.walkTo(cell);
    this.mark(walked, cells);
  }

  private windBackTo(cell: Cell): void {
    const { route, crossroads } = this.kept;
    this.walk([cell]);
    while (crossroads.top !== NONE && !route.has(crossroads.top)) crossroads.pop();
  }

  private discover(cell: Cell, from: Cell): void {
    this.kept.parents.point(cell, from === cell ? NONE : from);
    this.mark(this.kept.frontier, [cell]);
  }

  private renumber(cells: readonly Cell[], distances: readonly number[] = []): void {
    for (const [i, cell] of this.checked(cells).entries())
      this.kept.distances.set(cell, Number(distances[i]));
  }
}
