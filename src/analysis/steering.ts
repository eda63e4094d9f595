import type { Candidate, Choice } from '../algorithms/common/display.ts';
import type { Cell } from '../maze/grids/grid.ts';
import type { Replay } from '../timeline/replay.ts';

/** A choice that lies just ahead of a run, for the user to make. */
export interface Fork {
  readonly choice: Choice;
  /** The step of the run whose picks decide it. */
  readonly step: number;
  /** The candidates that the rule allows. */
  readonly allowed: readonly Candidate[];
}

/** The choice of the replay's next step, if that has more than one candidate. */
export function forkAhead(replay: Replay): Fork | undefined {
  const step = replay.step + 1;
  const choice = step > replay.trace.length ? undefined : replay.at(step, (next) => next.choice);
  if (!choice || choice.candidates.length < 2) return undefined;
  const allowed = choice.candidates.filter(({ answers }, i) => answers?.length || i === choice.taken);
  return { choice, step: step - (choice.pickedAgo ?? 0), allowed };
}

/** The candidate that a click on a cell means. `beside` is the neighbor that the click was nearest to. */
export function candidateAt(
  replay: Replay,
  { choice }: Fork,
  cell: Cell,
  beside: Cell,
): Candidate | undefined {
  const { candidates, of } = choice;
  if (of === 'regions') {
    const [regions] = replay.drawnAs('tints');
    return candidates.find((each) => regions.find(each.cell) === regions.find(cell));
  }
  const joins = ({ cell: to, from }: Candidate): boolean =>
    (to === cell && from === beside) || (to === beside && from === cell);
  const exact = candidates.find(joins);
  if (of === 'walls')
    return exact ?? candidates.find((each) => each.cell === cell && (each.from ?? cell) === cell);
  // Moves that all end in one cell are told apart by where they begin.
  const end = candidates.every((each) => each.cell === candidates[0].cell) ? 'from' : 'cell';
  const here = candidates.filter((each) => each[end] === cell);
  return here.find(joins) ?? here[0];
}
