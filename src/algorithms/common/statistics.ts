import type { Cell } from '../../maze/grids/grid.ts';
import type { Candidate, Moment, Statistic, Views } from './display.ts';

// The statistics that many algorithms have.

export const sizeOf =
  <Name extends string>(container: Name): Statistic<Views<Name>> =>
  (now) =>
    now[container].size;

export const sizeBefore =
  <Name extends string>(container: Name): Statistic<Moment & Views<Name>> =>
  (now) =>
    now.before(sizeOf(container));

/** How many entries the step put in. */
export const growthOf =
  <Name extends string>(container: Name): Statistic<Moment & Views<Name>> =>
  (now) =>
    now[container].size - sizeBefore(container)(now);

/** How many entries the step took out. */
export const shrinkOf =
  <Name extends string>(container: Name): Statistic<Moment & Views<Name>> =>
  (now) =>
    sizeBefore(container)(now) - now[container].size;

export const cellsLeft: Statistic<Moment & Views<'inMaze'>> = ({ cells, inMaze }) => cells - inMaze.size;

export const stepsOn =
  (...lines: readonly number[]): Statistic =>
  (now) =>
    now.stepsOn(...lines);

/** The run count of a line that sets things up before the first step. */
export const once: Statistic = () => 1;

/** Counts the regions that are left, given that each step on these lines joins two. */
export const regionsLeftAfter =
  (...lines: readonly number[]): Statistic =>
  (now) =>
    now.cells - now.stepsOn(...lines);

/** Turns a value of any cell into a statistic of the step's own cell. */
export const atStep =
  <Now>(value: (now: Now, cell: Cell) => number): Statistic<Now & Moment> =>
  (now) =>
    value(now, now.record.cell);

/** Turns a value of any candidate into a statistic of the runner-up; infinite if there is none. */
export const ofRival =
  <Now>(value: (now: Now, rival: Candidate) => number): Statistic<Now & Moment> =>
  (now) => {
    const rival = now.choice?.candidates[1];
    return rival ? value(now, rival) : Number.POSITIVE_INFINITY;
  };

/** The statistics that every algorithm has. */
export const COMMON_STATISTICS = {
  cells: ({ cells }) => cells,
  lookedAt: ({ lookedAt }) => lookedAt,
  /** How many cells or walls the step looked at. */
  swept: ({ record }) => record.lookedAt,
  /** The row in which the step begins. */
  row: ({ maze, record }) => maze.grid.row(record.from),
  /** How many candidates the step had. */
  options: ({ choice }) => choice?.candidates.length ?? 0,
  /** The chance that the taken candidate had, where the dials make the chances differ; otherwise 0. */
  unevenChance({ choose, choice }) {
    const isEven =
      !choose.leaning || choice?.candidates.every(({ chance }) => chance === choice.candidates[0].chance);
    return isEven ? 0 : (choice?.candidates[choice.taken].chance ?? 0);
  },
  /** How many ranking numbers the runner-up shares with the winner, from the most significant on. */
  ties({ choice }) {
    const [own, rival] = [0, 1].map((i) => Object.values(choice?.candidates[i]?.numbers ?? {}));
    const differs = own.findIndex((value, i) => value !== rival[i]);
    return differs < 0 ? own.length : differs;
  },
} satisfies Record<string, Statistic>;

export const cellsBetween = (first: Cell, last: Cell): Cell[] =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);
