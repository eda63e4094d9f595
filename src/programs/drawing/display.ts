import type { Display, Fill, Moment, Style, Views } from '../../algorithms/common/display.ts';
import { CURVE, ROCK, ROUTE } from './canvas.ts';
import { containerOf, type Drawn } from './cell-group.ts';

/** The colors of collections. The largest collection takes the first, and is drawn underneath the others. */
const FILLS: readonly Fill[] = [
  'visited',
  'walked',
  'backFrontier',
  'carved',
  'glanced',
  'backVisited',
  'abandoned',
];

/** Gives the color for each collection's name. */
export function fillsOf(drawn: readonly Drawn[]): Map<string, Fill> {
  const frontier = drawn.filter(({ isFrontier }) => isFrontier);
  const others = drawn
    .filter(({ isPosition, isFrontier }) => !isPosition && !isFrontier)
    .sort((a, b) => b.peak - a.peak);
  // A frontier has the color that it has in Watch. Without one, that color is free.
  const fills = frontier.length > 0 ? FILLS : FILLS.with(1, 'frontier');
  return new Map([
    ...others.map(({ name }, i) => [name, fills[i % fills.length]] as const),
    ...frontier.map(({ name }) => [name, 'frontier'] as const),
  ]);
}

/** How a program's run is shown, without the variables that the user has hidden. */
export function displayOf(drawn: readonly Drawn[], hidden: ReadonlySet<string> = new Set()): Display {
  const shown = drawn.filter(({ name }) => !hidden.has(name));
  const fills = [...fillsOf(drawn)].filter(([name]) => !hidden.has(name));
  const [tree] = shown.filter(({ hasParents }) => hasParents);
  const [numbered] = shown.filter(({ hasNumbers }) => hasNumbers);
  const styles: Record<string, Style> = {
    ...Object.fromEntries(fills.map(([name, fill]) => [containerOf(name, 'cells'), { fill }])),
    ...(tree && { [containerOf(tree.name, 'parents')]: { draw: 'branches' } }),
    [ROCK]: { draw: 'rock' },
    [ROUTE]: { draw: 'route' },
  };
  return {
    styles,
    statistics: {},
    counters: [],
    legend: { route: 'route', ...Object.fromEntries(fills) },
    // The space keeps a variable named f or g from being taken for the statistic of a built-in algorithm.
    values: numbered && {
      [`${numbered.name} `]: (now, cell) =>
        (now as Moment & Partial<Views<string>>)[containerOf(numbered.name, 'numbers')]?.numberAt(cell) ??
        Number.NaN,
    },
    curve: [CURVE, CURVE],
    notable: [''],
    hasWalker: true,
  };
}
