import type { Cell } from '../maze/grids/grid.ts';
import type { Candidate, Choice, Figure, Moment, StepRecord } from './display.ts';

// The choices that many algorithms make.

export type Chooser = (earlier: Moment, step: StepRecord) => Choice;

export function choiceAmong(
  rule: Choice['rule'],
  candidates: readonly Candidate[],
  cell: Cell,
  from?: Cell,
): Choice {
  const taken = candidates.findIndex(
    (each) => each.cell === cell && (from === undefined || each.from === from),
  );
  return { rule, candidates, taken };
}

export const cellsAsCandidates = (cells: ArrayLike<Cell>): Candidate[] =>
  Array.from(cells, (cell) => ({ cell }));

/** One of the cells that `optionsOf` gives for where the step begins. */
export const moveAmong =
  (rule: Choice['rule'], optionsOf: (earlier: Moment, from: Cell) => readonly Cell[]): Chooser =>
  (earlier, { from, cell }) =>
    choiceAmong(
      rule,
      optionsOf(earlier, from).map((option) => ({ from, cell: option })),
      cell,
    );

export const anyCell: Chooser = ({ maze }, { cell }) =>
  choiceAmong('random', cellsAsCandidates(maze.cells()), cell);

export const anyNeighbor: Chooser = moveAmong('random', ({ maze }, from) => maze.neighbors(from));

export const anyNeighborOutside = (container: string): Chooser =>
  moveAmong('random', (earlier, from) =>
    earlier.maze.neighbors(from).filter((next) => !earlier.container(container).has(next)),
  );

export const oldestIn =
  (queue: string): Chooser =>
  (earlier, { cell }) =>
    choiceAmong('oldest', cellsAsCandidates(earlier.container(queue).entries()), cell);

export const newestIn =
  (stack: string): Chooser =>
  (earlier, { cell }) =>
    choiceAmong('newest', cellsAsCandidates(earlier.container(stack).entries().toReversed()), cell);

/** A heap's entries with their keys under these names. Where all are equal, the lowest cell goes first. */
export const heapCandidates = (
  earlier: Moment,
  heap: string,
  names: readonly string[],
): Required<Pick<Candidate, 'cell' | 'numbers'>>[] =>
  earlier
    .container(heap)
    .heapEntries()
    .map(({ cell, keys }) => ({
      cell,
      numbers: Object.fromEntries(names.map((name, i) => [name, keys[i]])),
    }));

export const lowestIn =
  (heap: string, names: readonly string[]): Chooser =>
  (earlier, { cell }) =>
    choiceAmong('lowest', heapCandidates(earlier, heap, names), cell);

/** Whether a wall goes. It cannot where its cells are in one region; elsewhere `rule` decides. */
export const openOrKeep =
  (regions: string, rule: (earlier: Moment, step: StepRecord) => Choice['rule']): Chooser =>
  (earlier, step) => {
    const { from, cell, type } = step;
    const [region, otherRegion] = [from, cell].map((each) => earlier.container(regions).setOf(each));
    const numbers = { region, otherRegion };
    return {
      rule: region === otherRegion ? 'no-loop' : rule(earlier, step),
      candidates: (['open', 'keep'] as const).map((outcome) => ({ from, cell, outcome, numbers })),
      taken: type === 'wall-removal' ? 0 : 1,
    };
  };

export const candidateCount =
  (chooser: Chooser): Figure =>
  (now) => {
    const { record } = now;
    return now.before((earlier) => chooser(earlier, record).candidates.length);
  };
