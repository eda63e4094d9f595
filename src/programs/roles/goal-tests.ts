import type { Point } from '../../maze/grids/grid.ts';
import { symbolOf } from '../cells/grids.ts';
import type { DrawingState } from '../drawing/drawing-state.ts';
import { isHeapObject, isInteger, type Observer, type Value } from '../memory/values.ts';
import { keyOfPoint } from './listings.ts';

/** A side that changes more often than this is not what the program looks for. It may look for a few things in turn. */
const MOST_CHANGES = 3;
const MOST_SAMPLES = 200;
/** The share of the cells that two numbers are compared for, which the search must have come to. */
const LEAST_SHARE_ON_SEARCH = 0.7;

type Operand = Point | number | string;

/** What one operand of a comparison has been. */
interface Side {
  readonly values: Map<string | number, Operand>;
  last?: string | number;
  changes: number;
}

/** What was seen of one `==` in the source. */
interface Comparison {
  readonly sides: readonly [Side, Side];
  /** True if this comparison has ever been of a value just read from a grid. */
  readsGrid: boolean;
  /** How often the comparison was made during the search, and whether it then ever came out equal. */
  inSearch: number;
  isMet: boolean;
  /**
   * The operands of this comparison and the one before, while it has only ever followed an equal comparison
   * of integers, as in `r == 4 and c == 6`.
   */
  joint: (readonly [equal: number, left: number, right: number])[] | undefined;
}

/** Something that the program tests for: cells, which may lie outside the maze, or a symbol. */
export interface Target {
  readonly what: Point | string;
  /** The test was made throughout the search, and never held. */
  readonly isNeverMet: boolean;
}

/** Finds what a program looks for, from the comparisons in which one side stays the same while the other changes. */
export class GoalTests implements Observer {
  private readonly comparisons = new Map<number, Comparison>();
  private previous: { readonly id: number; readonly left: Value; readonly right: Value } | undefined;
  private probedAt = 0;

  constructor(private readonly drawing: DrawingState) {}

  probed(): void {
    this.probedAt = this.drawing.machine.step;
  }

  compared(id: number, left: Value, right: Value): void {
    const { previous, drawing } = this;
    const comparison = this.comparisons.get(id) ?? {
      sides: [newSide(), newSide()],
      readsGrid: false,
      inSearch: 0,
      isMet: false,
      joint: [],
    };
    this.comparisons.set(id, comparison);
    const keys = [left, right].map((value, at) => this.note(comparison.sides[at], value));
    comparison.readsGrid ||= this.probedAt === drawing.machine.step;
    comparison.inSearch += Number(drawing.reached.size > 0);
    comparison.isMet ||= drawing.reached.size > 0 && keys[0] === keys[1];
    if (
      previous?.id !== id - 1 ||
      previous.left !== previous.right ||
      !isInteger(previous.left) ||
      !isInteger(left) ||
      !isInteger(right)
    )
      comparison.joint = undefined;
    else if (comparison.joint && comparison.joint.length < MOST_SAMPLES)
      comparison.joint.push([previous.left, left, right]);
    this.previous = { id, left, right };
    this.probedAt = 0;
  }

  targets(): Target[] {
    const [first] = this.drawing.reached.keys();
    return [...this.comparisons].flatMap(([id, comparison]) => {
      const { sides, inSearch, isMet } = comparison;
      const fixed = fixedSide(sides);
      const isNeverMet = inSearch > 1 && !isMet;
      // A search that ends at once has compared only its start with its goal.
      const cellsOnce = sides
        .flatMap(({ values }) => [...values.values()])
        .filter((value) => typeof value === 'object');
      const isOnce =
        sides.every(({ changes }) => changes === 0) &&
        cellsOnce.length === 2 &&
        cellsOnce.some((point) => this.drawing.cellAt(point) === first);
      const values = isOnce ? cellsOnce : fixed === undefined ? [] : [...sides[fixed].values.values()];
      return [
        ...values.map((value) => ({ what: typeof value === 'object' ? value : String(value), isNeverMet })),
        ...this.cellsTestedBy(this.comparisons.get(id - 1), comparison).map((what) => ({
          what,
          isNeverMet: !isMet,
        })),
      ];
    });
  }

  /**
   * The bottom right cell, if the search kept testing in vain for the last row or the last column.
   * In `r == 4 and c == 6` the second test is then never made.
   */
  corner(): Target | undefined {
    const { width, height } = this.drawing.maze;
    const isLast = ({ changes, last }: Side): boolean =>
      changes === 0 && (last === width - 1 || last === height - 1);
    const isTested = [...this.comparisons.values()].some(
      ({ sides, readsGrid, inSearch, isMet }) => inSearch > 0 && !isMet && !readsGrid && sides.some(isLast),
    );
    return isTested ? { what: { x: width - 1, y: height - 1 }, isNeverMet: true } : undefined;
  }

  private note(side: Side, value: Value): string | number {
    const point = this.drawing.axes.pointOf(value);
    const operand = point ?? (typeof value === 'number' ? value : isHeapObject(value) ? '' : symbolOf(value));
    const key = typeof operand === 'object' ? keyOfPoint(operand) : operand;
    if (side.last !== undefined && side.last !== key) side.changes++;
    side.last = key;
    if (side.values.size < MOST_SAMPLES) side.values.set(key, operand);
    return key;
  }

  /** The cell in `r == 4 and c == 6`, or in `r == c == 4`. Its order is the one that puts the changing numbers on the search. */
  private cellsTestedBy(first: Comparison | undefined, second: Comparison): Point[] {
    const { joint } = second;
    if (!first || !joint || joint.length === 0 || first.readsGrid || second.readsGrid) return [];
    const firstFixed = fixedSide(first.sides);
    const isChain = firstFixed === undefined && joint.every(([equal, left]) => equal === left);
    const changing = [...first.sides[1 - (firstFixed ?? 1)].values.values()];
    if ((firstFixed === undefined && !isChain) || changing.every((value) => Math.abs(Number(value)) <= 1))
      return [];
    const fixed = fixedSide(second.sides) ?? firstFixed ?? 1;
    if (second.sides[fixed].changes > MOST_CHANGES) return [];
    const tests = joint.map(([a, left, right]) => {
      const [wanted, tried] = fixed === 1 ? [right, left] : [left, right];
      return { wanted: [isChain ? wanted : a, wanted], tried: [a, tried] };
    });
    const { axes } = this.drawing;
    const place = ([a, b]: number[], isRowFirst: boolean): Point =>
      axes.place({ form: '', first: a, second: b }, isRowFirst);
    const fit = (isRowFirst: boolean): number =>
      tests.reduce((sum, { tried }) => sum + this.nearness(place(tried, isRowFirst)), 0) / tests.length;
    const usual = axes.hasRowFirst(axes.mainForm ?? 'pair');
    const isRowFirst = fit(!usual) > fit(usual) ? !usual : usual;
    return fit(isRowFirst) < LEAST_SHARE_ON_SEARCH
      ? []
      : tests.map(({ wanted }) => place(wanted, isRowFirst));
  }

  /** Scores a point: 1 for a cell that the search came to, a little less for one beside those, and else 0. */
  private nearness({ x, y }: Point): number {
    const isReached = (dx: number, dy: number): boolean =>
      this.drawing.reached.has(this.drawing.cellAt({ x: x + dx, y: y + dy }));
    return isReached(0, 0) ? 1 : [-1, 1].some((by) => isReached(by, 0) || isReached(0, by)) ? 0.8 : 0;
  }
}

const newSide = (): Side => ({ values: new Map(), changes: 0 });

/** Which side is the one that the program looks for, if either is. */
function fixedSide(sides: readonly [Side, Side]): number | undefined {
  return [1, 0].find((at) => {
    const [{ changes, values }, other] = [sides[at], sides[1 - at]];
    return changes === 0 ? other.changes > 0 : changes <= MOST_CHANGES && other.values.size > 2 * values.size;
  });
}
