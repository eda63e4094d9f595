import { tabStorage } from '../../../document/storage.ts';
import type { PlacedRun } from '../../../player/run.ts';
import { Round } from './round.ts';

// This key in the tab's storage holds the current round, so that it outlasts a reload.

const KEY = 'mazescope.round';

interface Saved {
  readonly origin: number;
  /** The round's questions as text, to tell whether another round asks the same. */
  readonly questions: string;
  readonly marks: readonly boolean[];
  readonly index: number;
  /** The chosen answers to the current question, as indices into its list. */
  readonly given: readonly number[];
}

const questionsOf = ({ questions }: Round): string =>
  JSON.stringify(questions.map(({ at, cells }) => [at, cells]));

export function saveRound(round: Round): void {
  const { origin, marks, index, asked } = round;
  const given = round.given.map((answer) => asked?.question.answers.indexOf(answer) ?? -1);
  const saved: Saved = { origin, questions: questionsOf(round), marks, index, given };
  tabStorage.set(KEY, JSON.stringify(saved));
}

export const forgetRound = (): void => tabStorage.remove(KEY);

/** Returns the saved round if these runs ask the same questions. `from` and `count` are passed to `Round`. */
export function restoreRound(placed: readonly PlacedRun[], from: number, count?: number): Round | undefined {
  const saved = tabStorage.getJson(KEY) as Saved | undefined;
  if (!saved) return undefined;
  const round = new Round(placed, count ? from : saved.origin, count);
  if (questionsOf(round) !== saved.questions) return undefined;
  round.marks.push(...saved.marks);
  round.index = saved.index;
  round.given = saved.given.flatMap((place) => round.asked?.question.answers[place] ?? []);
  return round;
}
