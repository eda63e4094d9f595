import type { Display } from '../../algorithms/display.ts';
import { AFTERWARD, type MazeEvent } from '../../algorithms/events.ts';
import { type Cell, type Grid, NONE } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { directionOf } from '../../maze/moves.ts';
import { Layer, type ListName } from '../board.ts';
import { ARROW, GROUND, MARK, Mark, OPEN, SOLID_GROUND } from '../look.ts';
import { RegionColors } from './region-colors.ts';
import type { Tape } from './tape.ts';
import { TapedList } from './taped-list.ts';

/** What each type of event does to the board. Undoing needs no code: the trace does that. */
export class Effects {
  private readonly grid: Grid;
  private readonly lists: Record<ListName, TapedList>;
  private readonly regions: RegionColors | undefined;
  private readonly listsVisited: boolean;
  /** The list that the algorithm works from. */
  private readonly ownList: TapedList | undefined;
  private peak = 0;

  constructor(
    private readonly tape: Tape,
    maze: Maze,
    private readonly display: Display,
  ) {
    const list = (name: ListName): TapedList => new TapedList(tape, Layer[name], maze.cellCount);
    const sources = display.lists?.map(({ source }) => source) ?? [];
    this.grid = maze.grid;
    this.lists = {
      route: list('route'),
      frontier: list('frontier'),
      visited: list('visited'),
      crossroads: list('crossroads'),
    };
    this.regions = display.regions ? new RegionColors(tape, maze.cellCount) : undefined;
    this.listsVisited = sources.includes('visited');
    this.ownList = sources[0] && sources[0] !== 'upcoming' ? this.lists[sources[0]] : undefined;
  }

  apply(event: MazeEvent): void {
    this.applyByType(event);
    const { removed, added } = event;
    if (removed)
      for (const cell of removed) this.mark(cell, this.regions ? Mark.none : this.markWhenIdle(cell));
    if (added) for (const cell of added) this.mark(cell, Mark.frontier);
    if (this.ownList && this.ownList.size > this.peak) {
      this.peak = this.ownList.size;
      this.tape.write(Layer.peak, 0, this.peak);
    }
  }

  private applyByType(event: MazeEvent): void {
    const { tape, lists } = this;
    switch (event.type) {
      case 'wall-removal':
        this.setWall(event.from, event.to, false);
        if (event.line !== AFTERWARD) this.joinCells(event.from, event.to);
        break;
      case 'wall-addition':
        this.setWall(event.from, event.to, true);
        this.point(event.from, NONE);
        break;
      case 'plant':
        this.mark(event.cell, Mark.carved);
        break;
      case 'tree':
        for (let cell = 0; cell < event.parents.length; cell++) {
          if (event.parents[cell] === NONE) continue;
          this.setWall(cell, event.parents[cell], false);
          this.point(cell, event.parents[cell]);
        }
        break;
      case 'terrain':
        for (const cell of event.solid) tape.set(cell, GROUND, SOLID_GROUND);
        for (const cell of event.cleared) tape.set(cell, GROUND, 0);
        break;
      case 'scan':
        this.retractTo(NONE, Mark.carved);
        break;
      case 'start':
        this.retractTo(NONE, Mark.carved);
        this.walkTo(event.cell);
        break;
      case 'move':
        this.walkTo(event.to);
        if (event.spent) for (const cell of event.spent) lists.crossroads.remove(cell);
        break;
      case 'wander':
        if (!this.display.arrows) break;
        this.point(event.from, event.to);
        this.point(event.to, NONE);
        break;
      case 'mark-crossroad':
        lists.crossroads.add(event.cell);
        break;
      case 'backtrack':
        this.retractTo(event.to, Mark.abandoned);
        this.markTwice(event.from, event.to);
        break;
      case 'turn-back':
        this.markTwice(event.from, event.to);
        break;
      case 'loop-erasure':
        this.retractTo(event.to, Mark.none);
        break;
      case 'discover':
        this.mark(event.to, event.backward ? Mark.backFrontier : Mark.frontier);
        this.point(event.to, event.from === event.to ? NONE : event.from);
        tape.setValue(event.to, event.value);
        break;
      case 'visit':
        this.mark(event.cell, event.backward ? Mark.backVisited : Mark.visited);
        this.noteVisit(event.cell);
        break;
      case 'jump':
        for (const cell of event.cells) if (tape.get(cell, MARK) === Mark.none) this.mark(cell, Mark.glanced);
        break;
      case 'fill':
        this.mark(event.cell, Mark.filled);
        break;
      case 'flood':
        for (let i = 0; i < event.cells.length; i++) tape.setValue(event.cells[i], event.values[i]);
        break;
      case 'route':
        for (const cell of event.path) lists.route.add(cell);
        break;
      // These only direct the eye, which the board need not remember.
      case 'region-pick':
      case 'neighbor-pick':
      case 'chamber-pick':
      case 'cell-pick':
      case 'wall-keep':
      case 'survey':
        break;
      default:
        event satisfies never;
    }
  }

  private setWall(from: Cell, to: Cell, stands: boolean): void {
    this.setSide(from, this.grid.sideFacing(from, to), stands);
    this.setSide(to, this.grid.sideFacing(to, from), stands);
  }

  private setSide(cell: Cell, side: number, stands: boolean): void {
    const open = this.tape.get(cell, OPEN);
    this.tape.set(cell, OPEN, stands ? open & ~(1 << side) : open | (1 << side));
  }

  private joinCells(from: Cell, to: Cell): void {
    if (this.regions) this.regions.merge(from, to);
    else if (this.display.arrows) this.point(from, to);
    else {
      if (!this.lists.frontier.has(from)) this.mark(from, Mark.carved);
      this.mark(to, Mark.carved);
      if (this.lists.route.last === from) this.walkTo(to);
    }
  }

  /** The frontier list is exactly the cells with a frontier mark. */
  private mark(cell: Cell, mark: number): void {
    this.tape.set(cell, MARK, mark);
    if (mark === Mark.frontier || mark === Mark.backFrontier) this.lists.frontier.add(cell);
    else this.lists.frontier.remove(cell);
  }

  /** A generator that starts open has no uncarved cells to tell apart. */
  private markWhenIdle(cell: Cell): number {
    return this.display.legend.includes('carved') && this.tape.get(cell, OPEN) !== 0
      ? Mark.carved
      : Mark.none;
  }

  private point(cell: Cell, toward: Cell): void {
    this.tape.set(cell, ARROW, toward === NONE ? 0 : directionOf(this.grid, cell, toward) + 1);
  }

  private walkTo(cell: Cell): void {
    if (this.lists.route.has(cell)) {
      this.retractTo(cell, Mark.abandoned);
      return;
    }
    if (this.tape.get(cell, MARK) !== Mark.carved) this.tape.set(cell, MARK, Mark.trail);
    this.lists.route.add(cell);
    this.noteVisit(cell);
  }

  /** Shortens the route until it ends at `cell`. Cells that were only walked on get `mark`. */
  private retractTo(cell: Cell, mark: number): void {
    const { route } = this.lists;
    for (let last = route.last; last !== cell; last = route.last) {
      if (this.tape.get(last, MARK) === Mark.trail) this.tape.set(last, MARK, mark);
      route.remove(last);
    }
  }

  private noteVisit(cell: Cell): void {
    if (this.listsVisited && !this.lists.visited.has(cell)) this.lists.visited.add(cell);
  }

  /** A cell's value then has one bit per direction that was walked there and back. */
  private markTwice(from: Cell, to: Cell): void {
    if (!this.display.passageMarks) return;
    const { tape, grid } = this;
    tape.setValue(from, tape.getValue(from) | (1 << directionOf(grid, from, to)));
    tape.setValue(to, tape.getValue(to) | (1 << directionOf(grid, to, from)));
  }
}
