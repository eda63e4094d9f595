import type { Stack } from '../../containers/stack.ts';
import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import { isCollection, plainPair } from '../cells/pairs.ts';
import {
  type Frame,
  type HeapObject,
  isHeapObject,
  isInteger,
  type Observer,
  type Value,
  type Variable,
} from '../memory/values.ts';
import { positionName } from './cell-group.ts';
import type { Taken } from './collections.ts';
import type { DrawingState } from './drawing-state.ts';

interface Position {
  readonly name: string;
  /** The variable that holds the cell, or the two that hold its coordinates. */
  readonly variables: readonly Variable[];
  readonly form?: string;
  cell: Cell;
  first: Cell;
  /** How often the position has moved to another cell than its first. */
  moves: number;
  /** The position has been on a wall or outside, so it is a neighbor that is being tried. */
  hasStrayed: boolean;
  /** The position has been further from the origin than an offset would be. */
  hasGoneFar: boolean;
}

/** Draws the variables that hold one cell, and decides where the program stands. */
export class Positions implements Observer {
  readonly route: Stack;
  readonly all = new Map<Variable, Position>();
  /** The latest step at which the program came to stand on each cell. */
  readonly stoodAt = new Map<Cell, number>();
  /** The cells that the program has come to stand on, in order, each with the step at which it did. */
  readonly visits: { readonly cell: Cell; readonly step: number; readonly isSure: boolean }[] = [];
  /** The cells that a variable has moved to, whether or not the program went on from them. */
  readonly tried = new Set<Cell>();
  /** The cell of the call that last led to each cell. `furthest` is the last cell that a call led to. */
  readonly calledFrom = new Map<Cell, Cell>();
  furthest: Cell = NONE;
  /** True once the program's calls have made a route. */
  hasWalked = false;
  /** The latest step at which the program's calls put a cell on the route. */
  extendedAt = 0;
  /** The calls that have a cell on the route. */
  private readonly onRoute: Frame[] = [];
  private readonly unsettled = new Set<Position>();
  private readonly shown = new Map<string, Cell>();
  /** The variable that the walker follows, and whether that is sure. */
  private lead: { position: Position; isSure: boolean } | undefined;
  /** The walker goes by what the program asks the maze, or by what it takes from a list, and so by no variable. */
  private isLed = false;

  /** `walking` has the ids of the parameters that a recursion moves by. */
  constructor(
    private readonly drawing: DrawingState,
    private readonly walking: ReadonlySet<number>,
    private readonly lastTaken: () => Taken | undefined,
  ) {
    this.route = drawing.canvas.route;
  }

  bound(variable: Variable, value: Value): void {
    const known = this.all.get(variable) ?? this.meet(variable, value);
    if (known) this.unsettled.add(known);
    if (value === this.lastTaken()?.entry && isCollection(value)) this.standOnTaken(value);
  }

  spliced(list: HeapObject): void {
    if (list.size === 2) this.keyed(list);
  }

  /** A position can be changed in place. */
  keyed(object: HeapObject): void {
    if (!plainPair(object)) return;
    for (const [variable, position] of this.all)
      if (this.drawing.machine.valueOf(variable) === object) this.unsettled.add(position);
  }

  looked(cell: Cell): void {
    this.isLed = true;
    if (this.onRoute.length === 0) this.stand(cell);
  }

  called({ scope }: Frame): void {
    for (const [variable, position] of this.all) if (variable.scope === scope) this.unsettled.add(position);
  }

  returned(frame: Frame): void {
    this.called(frame);
    if (this.onRoute.at(-1) === frame) {
      this.onRoute.pop();
      this.route.pop();
    }
    if (this.route.top !== this.drawing.walker) this.stand(this.route.top);
  }

  /** Updates the positions at the end of a step. */
  settle(): void {
    const { drawing } = this;
    // Positions that are set come last, in case one of the same name has just ended.
    const points = [...this.unsettled].map((position) => ({ position, point: this.pointOf(position) }));
    for (const { position, point } of points.sort((a, b) => Number(!!a.point) - Number(!!b.point))) {
      const cell = drawing.cellAt(point);
      const hasMoved = cell !== position.cell;
      position.cell = cell;
      this.show(
        position.name,
        cell === NONE
          ? ([...this.all.values()].find((other) => other.name === position.name && other.cell !== NONE)
              ?.cell ?? NONE)
          : cell,
      );
      if (!point) continue;
      position.hasGoneFar ||= Math.max(point.x, point.y) > 1;
      if (cell === NONE || !drawing.maze.isFloor(cell)) position.hasStrayed = true;
      else if (hasMoved || position.variables[0].isParameter) this.follow(position);
    }
    this.unsettled.clear();
    const taken = this.lastTaken();
    if (taken?.isFromQueue && taken.step === drawing.machine.step) this.standOnTaken(taken.entry);
  }

  /** What comes out of a queue is where the search goes next, and so is the end of a path that comes out of any list. */
  private standOnTaken(entry: Value): void {
    const cell = this.drawing.cellOf(entry);
    if (cell === NONE || this.onRoute.length > 0) return;
    this.isLed = true;
    this.stand(cell);
  }

  private meet(variable: Variable, value: Value): Position | undefined {
    const { axes, machine } = this.drawing;
    const integers = axes.integers.find(({ ids }) => ids.includes(variable.id));
    // A constructor or a comparison only passes cells through.
    if (/^__|^constructor$/.test(machine.scopes[variable.scope])) return undefined;
    const isHolder = isHeapObject(value) && machine.holders.has(value.family) && !plainPair(value);
    if (!integers && (typeof value === 'number' || isCollection(value) || isHolder || !axes.pointOf(value)))
      return undefined;
    const variables = integers?.ids.map((id) => machine.variables[id]) ?? [variable];
    const name = variables.map((each) => each.name).join(', ');
    const position = {
      name,
      variables,
      form: integers?.form,
      cell: NONE,
      first: NONE,
      moves: 0,
      hasStrayed: false,
      hasGoneFar: false,
    };
    for (const each of variables) this.all.set(each, position);
    return position;
  }

  private pointOf({ variables, form }: Position): Point | undefined {
    const { axes, machine } = this.drawing;
    const [first, second] = variables.map((variable) => machine.valueOf(variable));
    if (form) return isInteger(first) && isInteger(second) ? axes.place({ form, first, second }) : undefined;
    return first === undefined || isCollection(first) ? undefined : axes.pointOf(first);
  }

  private show(name: string, cell: Cell): void {
    if ((this.shown.get(name) ?? NONE) === cell) return;
    this.shown.set(name, cell);
    const group = this.drawing.group(positionName(name));
    group?.clear();
    if (cell !== NONE) group?.add(cell);
  }

  /** The walker is on the cell of the latest recursive call, or else on what was last taken from a list. */
  private follow(position: Position): void {
    const { machine, reached } = this.drawing;
    const {
      cell,
      variables: [{ scope, isParameter }],
    } = position;
    if (position.first === NONE) position.first = cell;
    position.moves += Number(cell !== position.first);
    if (position.moves > 1) this.tried.add(cell);
    const { frame } = machine;
    if (isParameter && scope === frame.scope && position.variables.some(({ id }) => this.walking.has(id))) {
      const isOnward =
        this.onRoute.at(-1) !== frame && frame.line === frame.firstLine && !this.route.has(cell);
      // A call that only follows parents back, after the search, is no walk.
      if (this.route.has(cell) && frame.line === frame.firstLine) this.stand(cell);
      if (!isOnward || (this.onRoute.length === 0 && reached.size > 2)) return;
      this.drawing.reach(cell);
      this.onRoute.push(frame);
      this.calledFrom.set(cell, this.route.top);
      this.furthest = cell;
      this.route.push(cell);
      this.extendedAt = machine.step;
      this.hasWalked ||= this.route.size > 1;
      this.stand(cell);
      return;
    }
    if (this.onRoute.length > 0 || this.isLed) return;
    const isTaken = machine.step - (this.lastTaken()?.step ?? Number.NEGATIVE_INFINITY) <= 1;
    if (isTaken && !this.lead?.isSure) this.lead = { position, isSure: true };
    else if (
      position.moves > 0 &&
      !position.hasStrayed &&
      (!this.lead || (this.lead.position.hasStrayed && !this.lead.isSure))
    )
      this.lead = { position, isSure: false };
    // A lead that is not yet sure may be a loop that only prints the maze.
    if (this.lead?.position === position) this.stand(cell, this.lead.isSure);
  }

  private stand(cell: Cell, isReached = true): void {
    if (cell === NONE) return;
    if (isReached) this.drawing.reach(cell);
    if (cell !== this.drawing.walker)
      this.visits.push({ cell, step: this.drawing.machine.step, isSure: isReached });
    this.drawing.walker = cell;
    this.stoodAt.set(cell, this.drawing.machine.step);
  }
}
