import type { Choice } from '../../algorithms/common/display.ts';
import type { WhyWrong } from '../../analysis/predict/question.ts';
import { words } from './words.ts';

/** A candidate stands behind another by a higher number, or else by its rank in the rule's order. */
type Behind = Extract<WhyWrong, { kind: 'number' | 'rank' }>;

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** Says why a rule takes the candidate called `winner` before the one called `loser`. */
export function whyBehind(behind: Behind, rule: Choice['rule'], loser: string, winner: string): string {
  if (behind.kind === 'rank')
    return words.predict.later[rule === 'newest' || rule === 'oldest' ? rule : 'first'](
      loser,
      behind.rank,
      winner,
    );
  const name = words.explainer.values[behind.name] ?? behind.name;
  return words.predict.higher(loser, winner, name, rounded(behind.value), rounded(behind.best));
}
