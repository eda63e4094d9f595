import type { Steps } from './algorithm.ts';
import type { Chooser, Guide } from './chooser.ts';
import type { Candidate, Decided } from './display.ts';

// The two guides that a chooser can have: one tries every option, and the other gives answers that were settled before.

/** Exploring stops after this many runs of a decision, since more would hold up a frame. */
const MOST_RUNS = 8000;

interface Pick {
  readonly options: readonly number[];
  readonly chances: readonly number[];
  index: number;
}

/**
 * Lists all outcomes of a decision, by running it once for each way that its picks can go. A run that returns
 * undefined is ruled out by what has been seen. Returns undefined if there are too many ways.
 */
export function explore(choose: Chooser, decide: () => Decided | undefined): Candidate[] | undefined {
  const found = new Map<string, Candidate>();
  const picks: Pick[] = [];
  let depth = 0;
  choose.guide = (list, weightOf = () => 1) => {
    if (depth === picks.length) {
      const options = Array.from(list());
      const weights = options.map(weightOf);
      const total = sumOf(weights);
      picks.push({ options, chances: weights.map((weight) => weight / total), index: 0 });
    }
    const { options, index } = picks[depth++];
    return options[index];
  };
  for (let runs = 1; ; runs++, depth = 0) {
    const decided = decide();
    if (runs > MOST_RUNS || picks.some(({ options }) => options.length > MOST_RUNS)) return undefined;
    if (decided) {
      const key = `${decided.cell} ${decided.from} ${decided.outcome}`;
      const chance = picks.reduce((product, { chances, index }) => product * chances[index], 1);
      const known = found.get(key) ?? {
        ...decided,
        chance: 0,
        answers: picks.map(({ options, index }) => options[index]),
      };
      found.set(key, { ...known, chance: known.chance + chance });
    }
    // The picks advance like an odometer, the latest fastest.
    while (picks.length > 0 && ++picks[picks.length - 1].index === picks[picks.length - 1].options.length)
      picks.pop();
    if (picks.length === 0) break;
  }
  const total = sumOf([...found.values()].map(({ chance }) => chance));
  return [...found.values()].map((candidate) => ({ ...candidate, chance: candidate.chance / total }));
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Maps a step's number, from 1, to the `answers` of the candidate that is to be taken there. */
export type Overrules = Readonly<Record<number, readonly number[]>>;

/**
 * Yields an algorithm's steps with some picks overruled, and adds to `steered` each step that took all its answers.
 * After an answer that is not an option, the seed decides again.
 */
export function* overruled<Result>(
  steps: Steps<Result>,
  choose: Chooser,
  overrules: Overrules,
  steered: number[],
): Steps<Result> {
  for (let step = 1; ; step++) {
    choose.guide = overrules[step] && answering(overrules[step], () => steered.push(step));
    const next = steps.next();
    if (next.done) return next.value;
    yield next.value;
  }
}

function answering(answers: readonly number[], onAllTaken: () => void): Guide {
  const left = [...answers];
  return (list) => {
    if (left.length > 0 && !Array.from(list()).includes(left[0])) left.length = 0;
    if (left.length === 1) onAllTaken();
    return left.shift();
  };
}
