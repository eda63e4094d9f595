import type { Point } from '../../maze/grids/grid.ts';
import type { Picture } from '../drawing/picture.ts';
import type { Machine } from '../memory/machine.ts';
import { isList, type Observer, type Value } from '../memory/values.ts';
import { isAt } from '../roles/listings.ts';

/**
 * The step at which a program made one move of its route. That is when it took in the second cell while standing on the first,
 * or made the first its parent. Failing that, it is when the two came together in a list.
 * `machine` is at the beginning of the run, which this goes through again.
 */
export function stepOfMove(
  [from, to]: readonly [Point, Point],
  machine: Machine,
  { drawing, positions }: Picture,
  firstStep = 0,
): number | undefined {
  const { visits, hasWalked } = positions;
  const origin = drawing.cellAt(from);
  const is = (value: Value | undefined, point: Point): boolean => {
    const held = value === undefined ? undefined : drawing.axes.pointOf(value);
    return held !== undefined && isAt(held, point);
  };
  let visit = 0;
  let made: number | undefined;
  let listed: number | undefined;
  const isOn = (): boolean => machine.step >= firstStep;
  const takeIn = (): void => {
    if (isOn() && visits[visit]?.cell === origin) made ??= machine.step;
  };
  const list = (before: Value | undefined, after: Value | undefined): void => {
    if (isOn() && ((is(before, from) && is(after, to)) || (is(before, to) && is(after, from))))
      listed ??= machine.step;
  };
  const observer: Observer = {
    spliced(target, at, _, added) {
      if (added.some((item) => is(item, to))) takeIn();
      const from = Math.max(0, at - 1);
      const near = target.isCopy
        ? target.last(target.size - from)
        : target.items.slice(from, at + added.length + 1);
      for (let next = 1; next < near.length && added.length > 0; next++) list(near[next - 1], near[next]);
    },
    keyed(_, key, __, after) {
      if (after !== undefined && is(key, to)) takeIn();
      if (isOn() && is(key, to) && is(after, from)) made ??= machine.step;
    },
    probed: (_, row, column, isWrite) => isWrite && isAt(drawing.placeOf(row, column), to) && takeIn(),
    bound: (_, value) => isList(value) && list(value.at(-2), value.at(-1)),
  };
  for (const _ of machine.steps([observer])) {
    for (; visits[visit + 1]?.step <= machine.step; visit++)
      if (hasWalked && visits[visit + 1].cell === drawing.cellAt(to)) takeIn();
    if (made !== undefined) break;
  }
  return made ?? listed;
}
