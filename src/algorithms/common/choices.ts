import type { Cell } from '../../maze/grids/grid.ts';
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

export const anyCell: Chooser = ({ cells }, { cell }) => ({
  rule: 'random',
  candidates: [{ cell }],
  taken: 0,
  among: cells,
});

/** One of the walls that `wallsOf` gives, at random. */
export const anyWall =
  (wallsOf: (earlier: Moment, step: StepRecord) => readonly Candidate[]): Chooser =>
  (earlier, step) => ({
    ...choiceAmong('random', wallsOf(earlier, step), step.cell, step.from),
    of: 'walls',
  });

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

export const openOrKeep = (
  rule: Choice['rule'],
  { from, cell }: Required<Pick<Candidate, 'from' | 'cell'>>,
  opens: boolean,
): Choice => ({
  rule,
  of: 'walls',
  candidates: (['open', 'keep'] as const).map((outcome) => ({ from, cell, outcome })),
  taken: opens ? 0 : 1,
});

/** Whether a wall goes. It cannot where its cells are in one region; elsewhere `rule` decides. */
export const openUnlessLoop =
  (regions: string, rule: (earlier: Moment, step: StepRecord) => Choice['rule']): Chooser =>
  (earlier, step) => {
    const sets = earlier.container(regions);
    const isLoop = sets.setOf(step.from) === sets.setOf(step.cell);
    return openOrKeep(isLoop ? 'no-loop' : rule(earlier, step), step, step.type === 'wall-removal');
  };

/** How many candidates the step had. */
export const options: Figure = ({ choice }) => choice?.among ?? choice?.candidates.length ?? 0;

/** What is known of the runner-up. */
export const ofRival =
  (value: (now: Moment, rival: Candidate) => number): Figure =>
  (now) => {
    const rival = now.choice?.candidates[1];
    return rival ? value(now, rival) : Number.POSITIVE_INFINITY;
  };

/** How many of its numbers the runner-up shares with the winner, from the weightiest on. */
export const ties: Figure = ({ choice }) => {
  const [own, rival] = [0, 1].map((i) => Object.values(choice?.candidates[i]?.numbers ?? {}));
  const differs = own.findIndex((value, i) => value !== rival[i]);
  return differs < 0 ? own.length : differs;
};
