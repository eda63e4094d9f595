import type { Cell } from '../../../maze/grids/grid.ts';
import type { Given } from '../../common/algorithm.ts';
import { decidedBy } from '../../common/choices.ts';
import type { ChoiceOf, Decided, Exclusion, Moment, Views } from '../../common/display.ts';
import type { GRAIN } from '../../common/leaning.ts';
import { type Chamber, chooseCut, leanToUpright } from './chamber.ts';

// What the page knows of the cut that is being made. Its place and its door are picked at once, and show wall by wall.

type Now = Moment & Given<typeof GRAIN> & Views<'walls'>;

/** The chamber that is being cut, and how many steps its cut has had. */
export function cutSoFar(now: Moment): Chamber & { readonly steps: number } {
  let steps = 0;
  while (now.recordAgo(steps).type !== 'chamber-pick') steps++;
  return { corner: now.recordAgo(steps).from, farCorner: now.recordAgo(steps).cell, steps };
}

/** The next wall of a cut, or at last its door. Undefined for a cut that does not fit the walls built so far. */
function nextOfCut(now: Now, chamber: ReturnType<typeof cutSoFar>): Decided | undefined {
  const { first, last, door, across, along } = chooseCut(now, chamber);
  const wallAt = (step: number): Cell => first + (step + Number(first + step * along >= door)) * along;
  const { steps } = chamber;
  const { from, cell: latest } = now.record;
  const fits =
    latest === wallAt(steps - 1) && from === latest - across && now.walls.isOpen(door - across, door);
  if (steps > 0 && !fits) return undefined;
  const cell = wallAt(steps) > last ? door : wallAt(steps);
  return { from: cell - across, cell };
}

/** Explains a wall that some cut of the chamber would build, but not as its next. */
export function exclusionOf(now: Now, from: Cell, cell: Cell): Exclusion | undefined {
  const chamber = cutSoFar(now);
  const { grid } = now.maze;
  const isBetween = (place: (each: Cell) => number): boolean =>
    place(from) >= place(chamber.corner) && place(cell) <= place(chamber.farCorner);
  const isInside = isBetween((each) => grid.row(each)) && isBetween((each) => grid.column(each));
  return isInside && leanToUpright(now, chamber) * (cell - from === 1 ? 1 : -1) >= 0
    ? 'laterInCut'
    : undefined;
}

export const nextWall: ChoiceOf<Now> = (earlier, step) => {
  const chamber = cutSoFar(earlier);
  return decidedBy<Now>((now) => nextOfCut(now, chamber), { of: 'walls', pickedAgo: chamber.steps })(
    earlier,
    step,
  );
};
