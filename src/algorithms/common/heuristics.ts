import type { Cell, Form, Grid } from '../../maze/grids/grid.ts';
import { descriptorOf } from '../../maze/grids/shapes.ts';
import { type Message, message } from '../../messages/message.ts';
import { choiceDial } from './dials.ts';

/** The dial of the solvers that steer by an estimate. */
export const HEURISTIC = {
  heuristic: choiceDial(
    'Heuristic',
    {
      auto: 'Best for the grid',
      manhattan: 'Manhattan',
      octile: 'Octile',
      euclidean: 'Euclidean',
      chebyshev: 'Chebyshev',
      zero: 'None',
    },
    'How the cost from a cell to the goal is estimated.',
  ),
};

export type Heuristic = typeof HEURISTIC.heuristic.fallback;

type Distance = (from: Cell, to: Cell) => number;

/** Beyond this many goals, measuring to each would cost more than the estimate saves. */
const MOST_GOALS_MEASURED = 32;

const ON_SQUARES = {
  manhattan: (dx: number, dy: number): number => dx + dy,
  octile: (dx: number, dy: number): number => Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy),
  chebyshev: (dx: number, dy: number): number => Math.max(dx, dy),
};

function distanceFor(heuristic: Heuristic, grid: Grid, diagonal: boolean): Distance {
  if (heuristic === 'zero') return () => 0;
  if (heuristic === 'euclidean') return (from, to) => grid.straightMoves(from, to);
  if (heuristic === 'auto' && !diagonal) return (from, to) => grid.fewestMoves(from, to);
  const measure = ON_SQUARES[heuristic === 'auto' ? 'octile' : heuristic];
  return (from, to) => grid.lengthBy(measure, from, to);
}

/** A function that never overestimates the cost from a cell to the nearest goal. */
export function createEstimate(
  heuristic: Heuristic,
  grid: Grid,
  goals: readonly Cell[],
  diagonal: boolean,
): (cell: Cell) => number {
  const distance = distanceFor(heuristic, grid, diagonal);
  const [first] = goals;
  if (goals.length === 1) return (cell) => distance(cell, first);
  if (goals.length <= MOST_GOALS_MEASURED)
    return (cell) => Math.min(...goals.map((goal) => distance(cell, goal)));
  const spread = goals.reduce((widest, goal) => Math.max(widest, distance(first, goal)), 0);
  return (cell) => Math.max(0, distance(cell, first) - spread);
}

export function heuristicRefusal(
  heuristic: Heuristic,
  setting: Form & { readonly diagonal: boolean },
): Message | undefined {
  if (heuristic in ON_SQUARES && !descriptorOf(setting).hasSquareCells)
    return message('heuristicNeedsSquares', heuristic);
  return heuristic === 'manhattan' && setting.diagonal ? message('manhattanOverestimates') : undefined;
}
