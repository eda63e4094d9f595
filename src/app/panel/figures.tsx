import type { VNode } from 'preact';
import type { Measures } from '../../analysis/measures.ts';
import type { SolveResult } from '../../timeline/recorder/job.ts';
import { words } from '../text/words.ts';

/** A maze's dead ends and the length of its shortest route, each as a number and the words for it. */
export function mazeFigures({ deadEnds, route }: Measures): [string, string][] {
  const text = words.readout;
  return [
    [words.number(deadEnds), text.deadEnds],
    route ? [words.number(route.moves), text.moves] : ['–', text.noRoute],
  ];
}

/** A solver's work and its route's cost, in the same form. */
export function solverFigures({ outcome, examined, cost, bestCost }: SolveResult): [string, string][] {
  const text = words.readout;
  const excess = Math.round((100 * (cost - bestCost)) / (bestCost || 1));
  const route: [string, string] =
    outcome === 'solved'
      ? [words.number(Math.round(10 * cost) / 10), text.cost(cost - bestCost > 1e-6 ? excess : undefined)]
      : ['–', text.noRoute];
  return [[words.number(examined), text.lookedAt], route];
}

export const Figures = ({ figures }: { figures: readonly (readonly [string, string])[] }): VNode => (
  <dl class="figures">{figures.map(([value, label]) => [<dt>{value}</dt>, <dd>{label}</dd>])}</dl>
);
