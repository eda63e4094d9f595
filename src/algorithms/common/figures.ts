import type { Cell } from '../../maze/grids/grid.ts';
import type { Figure, Moment } from './display.ts';

// The figures that many algorithms have.

export const sizeOf =
  (container: string): Figure =>
  (now) =>
    now.container(container).size;

const sizeBefore =
  (container: string): Figure =>
  (now) =>
    now.before(sizeOf(container));

/** How many entries the step took out. */
export const shrinkOf =
  (container: string): Figure =>
  (now) =>
    sizeBefore(container)(now) - sizeOf(container)(now);

export const growthOf =
  (container: string): Figure =>
  (now) =>
    -shrinkOf(container)(now) || 0;

export const cellsOutside =
  (container: string): Figure =>
  (now) =>
    now.cells - now.container(container).size;

export const stepsOn =
  (...lines: readonly number[]): Figure =>
  (now) =>
    lines.reduce((sum, line) => sum + now.stepsOn(line), 0);

/** For a line that sets things up before the first step. */
export const once: Figure = () => 1;

/** Each step on these lines joins two regions. */
export const regionsLeftAfter =
  (...lines: readonly number[]): Figure =>
  (now) =>
    now.cells - stepsOn(...lines)(now);

export const regionSize =
  (regions: string): Figure =>
  (now) =>
    now.container(regions).sizeOfSet(now.record.cell);

export const lookedAt: Figure = (now) => now.lookedAt;

export const cellsSwept: Figure = (now) => now.record.lookedAt;

/** 1 for yes and 0 for no. */
export const whether =
  (holds: (now: Moment) => boolean): Figure =>
  (now) =>
    Number(holds(now));

export const numberIn =
  (container: string) =>
  (now: Moment, cell: Cell): number =>
    now.container(container).numberAt(cell);

export const rowOf = ({ maze }: Moment, cell: Cell): number => maze.grid.row(cell);

/** What is known of the step's own cell. */
export const atStep =
  (value: (now: Moment, cell: Cell) => number): Figure =>
  (now) =>
    value(now, now.record.cell);

export const cellsBetween = (first: Cell, last: Cell): Cell[] =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);
