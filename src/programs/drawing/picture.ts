import type { MazeEvent } from '../../algorithms/common/events.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Reading } from '../cells/read-maze.ts';
import type { Survey } from '../cells/survey.ts';
import type { HeapObject, Observer } from '../memory/values.ts';
import { Garbled } from '../protocol/checks.ts';
import type { Drawn } from './cell-group.ts';
import { Collections } from './collections.ts';
import type { DrawingState } from './drawing-state.ts';
import { GridMarks } from './grid-marks.ts';
import { Positions } from './positions.ts';

/** Turns what a program does into containers and events, as a built-in algorithm would have made them. */
export class Picture implements Observer {
  readonly marks: GridMarks;
  readonly collections: Collections;
  readonly positions: Positions;
  /** The latest step at which the program looked at each cell. */
  readonly lookedAt = new Map<Cell, number>();
  /** The latest step at which a script indexed its maze. */
  readAt = 0;
  private readonly hasStoodOn = new Set<Cell>();
  private counted = 0;

  /** Only a script has a `reading`. */
  constructor(
    readonly drawing: DrawingState,
    survey: Survey,
    private readonly reading?: Reading,
  ) {
    const use = reading?.use;
    this.marks = new GridMarks(
      drawing,
      use && {
        ...use,
        cells: use.symbols.cells,
        from: use.firstRead - 1,
        isKept: reading.kept !== undefined,
      },
    );
    this.collections = new Collections(drawing, survey, (object) => this.marks.isGrid(object));
    this.positions = new Positions(drawing, survey.walking, () => this.collections.lastTaken);
    const size = (): number =>
      this.frontier ? (this.frontier.object?.size ?? 0) : drawing.machine.frames.length - 1;
    drawing.canvas.curve.read = size;
  }

  get observers(): Observer[] {
    return [this.marks, this.collections, this.positions, this];
  }

  /** The list that the program takes from most. */
  get frontier(): ReturnType<Collections['watches']['get']> {
    const [most] = [...this.collections.watches.values()].sort((a, b) => b.taken - a.taken);
    return most?.taken > 0 && !this.positions.hasWalked ? most : undefined;
  }

  /** The variables to draw: those that ever held more than a table of offsets would. */
  drawn(): Drawn[] {
    const { drawing, positions, marks } = this;
    const isTiny = drawing.maze.width <= 2 && drawing.maze.height <= 2;
    const moving = [...positions.all.values()].filter(
      ({ hasGoneFar, moves }) => (hasGoneFar || isTiny) && moves > 0,
    );
    return [...drawing.groups.values()]
      .map(({ drawn }) => ({
        ...drawn,
        isFrontier: drawn.name === this.frontier?.name,
        hasNumbers: drawn.hasNumbers && !marks.hasOnlyKinds(drawn.name),
      }))
      .filter((drawn) => drawn.peak > 0 && !marks.isRedundant(drawn))
      .filter(({ isPosition, label }) => !isPosition || moving.some(({ name }) => name === label));
  }

  probed(grid: HeapObject, row: number, column: number): void {
    if (grid.id !== this.reading?.use.id) return;
    const cell = this.drawing.cellAt(this.drawing.placeOf(row, column));
    this.readAt = this.drawing.machine.step;
    if (
      cell !== NONE &&
      this.drawing.maze.isFloor(cell) &&
      !this.drawing.isSweeping &&
      (this.drawing.reached.size > 0 || this.drawing.walker !== NONE)
    )
      this.lookedAt.set(cell, this.drawing.machine.step);
  }

  looked(cell: Cell): void {
    this.lookedAt.set(this.checked(cell), this.drawing.machine.step);
  }

  carved(from: Cell, to: Cell): void {
    const { maze, canvas } = this.drawing;
    if (!maze.neighbors(this.checked(from)).includes(to) || maze.kind !== 'walls') throw new Garbled();
    canvas.cut({ from, to, isOpen: true });
  }

  /** Updates the picture at the end of a step, and returns the step's event. */
  settle(line: number): MazeEvent {
    const { drawing, positions } = this;
    const { canvas, machine } = drawing;
    const cut = canvas.settle(machine.step, line);
    const before = [positions.route.size, drawing.walker];
    positions.settle();
    const hasChanged = drawing.settle() || before[0] !== positions.route.size || before[1] !== drawing.walker;
    if (hasChanged || cut) canvas.changes.push(machine.step);
    if (cut) return cut;

    const count = this.lookedAt.size - this.counted;
    this.counted += count;
    const to = drawing.walker;
    if (to === NONE) return { type: 'survey', line, count, cell: 0 };
    const isNew = !this.hasStoodOn.has(to);
    if (isNew) this.hasStoodOn.add(to);
    return { type: 'line', line, count, to, from: (isNew ? drawing.reachedFrom.get(to) : undefined) ?? to };
  }

  private checked(cell: Cell): Cell {
    if (cell < 0 || cell >= this.drawing.maze.cellCount) throw new Garbled();
    return cell;
  }
}
