import type { MazeEvent } from '../../algorithms/common/events.ts';
import { CellSet } from '../../containers/cell-set.ts';
import type { Containers } from '../../containers/containers.ts';
import { Stack } from '../../containers/stack.ts';
import { Walls } from '../../containers/walls.ts';
import type { Carving, Cut } from '../cells/kept-maze.ts';
import type { CellGroup } from './cell-group.ts';

/** The container that is drawn as a line: the cells of the calls under way, and at the end the answer. */
export const ROUTE = 'route';
/** What the timeline plots: the depth of a recursion, or else the size of the list that is taken from. */
export const CURVE = 'curve';
/** The solid blocks of a maze that a script carves. */
export const ROCK = 'rock';

/** Holds nothing, and gives the timeline's curve a size that is worked out elsewhere. */
class Gauge {
  static readonly kind = 'numbers';
  read = (): number => 0;

  get size(): number {
    return this.read();
  }
}

/** The containers that a run is drawn in. A script that generates and then solves has a picture for each phase, on one canvas. */
export class Canvas {
  readonly groups = new Map<string, CellGroup>();
  readonly route: Stack;
  readonly curve: Gauge;
  /** The steps in which anything in the picture changes. */
  readonly changes: number[] = [];
  private walls: Walls | undefined;
  private readonly rock: CellSet | undefined;
  private readonly cuts: readonly Cut[];
  private cutsMade = 0;
  private latest: Omit<Cut, 'step'> | undefined;

  constructor(
    readonly make: Containers,
    carving?: Carving,
  ) {
    this.route = make.one(ROUTE, Stack);
    this.curve = make.one(CURVE, Gauge);
    this.cuts = carving?.cuts ?? [];
    if (carving?.first.kind !== 'blocks' || this.cuts.length === 0) return;
    this.rock = make.one(ROCK, CellSet);
    for (const cell of carving.first.cells()) if (!carving.first.isFloor(cell)) this.rock.add(cell);
  }

  cut(cut: Omit<Cut, 'step'>): void {
    const { from, to, isOpen } = cut;
    this.latest = cut;
    if (this.rock) this.rock[isOpen ? 'delete' : 'add'](from);
    else {
      this.walls ??= this.make.one('walls', Walls);
      this.walls[isOpen ? 'remove' : 'add'](from, to);
    }
  }

  /** Makes the cuts that are due, and returns the event of the step's last one. */
  settle(step: number, line: number): MazeEvent | undefined {
    while (this.cuts[this.cutsMade]?.step <= step) this.cut(this.cuts[this.cutsMade++]);
    const { latest } = this;
    this.latest = undefined;
    if (!latest) return undefined;
    const { from, to, isOpen } = latest;
    if (!this.rock) return { type: isOpen ? 'wall-removal' : 'wall-addition', line, from, to };
    return {
      type: 'terrain',
      line,
      cell: to,
      solid: isOpen ? [] : [to],
      cleared: isOpen ? [to] : [],
      count: 0,
    };
  }
}
