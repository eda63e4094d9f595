import type { ContainerView } from '../../containers/view.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Candidate, Choice, ChoiceOf, Decided, Moment, StepRecord, Views } from './display.ts';
import { explore } from './guides.ts';

// Ways for a display to say what a step chose among. Each is given the algorithm's own decision or container.

/** In a larger maze, listing all its cells or regions would hold up a frame. */
const MOST_CELLS_LISTED = 4096;

function choiceAmong(rule: Choice['rule'], candidates: readonly Candidate[], step: StepRecord): Choice {
  const outcome = step.type === 'wall-keep' ? 'keep' : 'open';
  const taken = candidates.findIndex(
    (each) =>
      each.cell === step.cell &&
      (each.from ?? step.from) === step.from &&
      (each.outcome ?? outcome) === outcome,
  );
  // Recursive division names a chamber by its corner, which is the step's `from`.
  return {
    rule,
    candidates,
    taken: taken < 0 ? candidates.findIndex(({ cell }) => cell === step.from) : taken,
  };
}

type Traits = Omit<Choice, 'rule' | 'candidates' | 'taken'>;

/**
 * Lists every outcome of a decision as a candidate. `decide` may read from `step` only what no pick of this
 * step decides.
 */
export const decidedBy =
  <Now>(
    decide: (earlier: Now & Moment, step: StepRecord) => Decided | undefined,
    traits: Traits | ((earlier: Now & Moment, step: StepRecord) => Traits) = {},
  ): ChoiceOf<Now & Moment> =>
  (earlier, step) => {
    const candidates = explore(earlier.choose, () => decide(earlier, step));
    if (!candidates) return 'too-many';
    const rule = candidates.some(({ chance }) => chance === 0) ? 'first' : 'random';
    return {
      ...choiceAmong(rule, candidates, step),
      ...(typeof traits === 'function' ? traits(earlier, step) : traits),
    };
  };

/** The choice of where to go from the cell at which the step begins. */
export const moveBy = <Now>(
  decide: (earlier: Now & Moment, from: Cell) => Cell,
  traits?: Traits | ((earlier: Now & Moment, step: StepRecord) => Traits),
): ChoiceOf<Now & Moment> =>
  decidedBy<Now>((earlier, { from }) => ({ from, cell: decide(earlier, from) }), traits);

/** The choice of an algorithm that passes these ways to `choose.way`. */
export const wayAmong = <Now>(
  waysFrom: (earlier: Now, from: Cell) => readonly Cell[],
): ChoiceOf<Now & Moment> =>
  moveBy<Now>((earlier, from) => earlier.choose.way(from, waysFrom(earlier, from)));

/** The choice of a cell from the whole maze. It lists no candidates in a large maze. */
export const anywhereBy =
  <Now>(decide: (earlier: Now) => Cell, of?: Choice['of']): ChoiceOf<Now & Moment> =>
  (earlier, step) =>
    earlier.cells > MOST_CELLS_LISTED
      ? 'too-many'
      : decidedBy<Now>((now) => ({ cell: decide(now) }), { of, isAnywhere: true })(earlier, step);

/** The choice under a rule that puts its candidates in order and always takes the first. */
export const inOrder =
  <Now>(
    rule: Choice['rule'],
    listOf: (earlier: Now, step: StepRecord) => readonly Decided[],
  ): ChoiceOf<Now> =>
  (earlier, step) =>
    choiceAmong(
      rule,
      listOf(earlier, step).map((each, rank) => ({ ...each, chance: Number(rank === 0) })),
      step,
    );

export const asCandidates = (cells: ArrayLike<Cell>): Decided[] => Array.from(cells, (cell) => ({ cell }));

export const oldestIn = <Name extends string>(queue: Name): ChoiceOf<Views<Name>> =>
  inOrder('oldest', (earlier) => asCandidates(earlier[queue].entries()));

export const newestIn = <Name extends string>(stack: Name): ChoiceOf<Views<Name>> =>
  inOrder('newest', (earlier) => asCandidates(earlier[stack].entries().toReversed()));

export type Ranked = Decided & Required<Pick<Decided, 'numbers'>>;

/** Puts candidates in the order of their numbers. Equals stay in the order in which they are given. */
export function byNumbers(candidates: readonly Ranked[]): Ranked[] {
  const keyed = candidates.map((candidate) => ({ candidate, keys: Object.values(candidate.numbers) }));
  keyed.sort((a, b) => a.keys[0] - b.keys[0] || (a.keys[1] ?? 0) - (b.keys[1] ?? 0));
  return keyed.map(({ candidate }) => candidate);
}

/** A heap's cells with their keys, in the order in which they would leave. */
export const heapOrder = (heap: ContainerView, keysOf: (cell: Cell) => Ranked['numbers']): Ranked[] =>
  byNumbers(Array.from(heap.entries(), (cell) => ({ cell, numbers: keysOf(cell) })));

/**
 * The choice of the candidate with the lowest numbers. Any that ties on the first number may be taken, if
 * `isOpen` agrees.
 */
export const lowestOf =
  <Now>(
    ranked: (earlier: Now, step: StepRecord) => readonly Ranked[],
    isOpen: (earlier: Now, cell: Cell, winner: Cell) => boolean = () => true,
  ): ChoiceOf<Now> =>
  (earlier, step) => {
    const all = ranked(earlier, step);
    const keyOf = ({ numbers }: Ranked): number => Object.values(numbers)[0];
    const candidates = all.map((each, rank) => ({
      ...each,
      chance: Number(rank === 0),
      answers:
        keyOf(each) === keyOf(all[0]) && isOpen(earlier, each.cell, all[0].cell) ? [each.cell] : undefined,
    }));
    return choiceAmong('lowest', candidates, step);
  };

/** Gives several lines of pseudocode the same choice. */
export const onLines = <Now>(
  choice: ChoiceOf<Now>,
  ...lines: readonly number[]
): Record<number, ChoiceOf<Now>> => Object.fromEntries(lines.map((line) => [line, choice]));
