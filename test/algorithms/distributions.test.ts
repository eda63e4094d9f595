import { expect, test } from 'vitest';
import { generate, solve } from '../../src/index.ts';
import { deadEndCount } from '../support/mazes.ts';

const sample = (count, recipe) => Array.from({ length: count }, (_, seed) => generate({ ...recipe, seed }));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

// Exact chances, from enumerating every sequence of choices. The standard error here is under 0.002.
test.each([
  ['region-merge', 0.5636],
  ['wilson', 0.5833],
  ['kruskal', 0.6165],
])('%s opens a wall of the middle cell of 3 × 3 with chance %d', (algorithm, chance) => {
  const open = mean(
    sample(20_000, { algorithm, width: 3, height: 3 }).map((maze) => maze.passages(4).length / 4),
  );
  expect(Math.abs(open - chance)).toBeLessThan(0.004);
});

function chiSquare(algorithm) {
  const counts = new Map();
  for (const { open } of sample(19_200, { algorithm, width: 3, height: 3 })) {
    counts.set(open.join(), (counts.get(open.join()) ?? 0) + 1);
  }
  const unseen = 192 - counts.size;
  return [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, unseen * 100);
}

// With 191 degrees of freedom, one uniform sample in a thousand exceeds 257.
test.each(['wilson', 'aldous-broder'])('%s gives all 192 mazes of 3 × 3 equally often', (algorithm) => {
  expect(chiSquare(algorithm)).toBeLessThan(257);
});

test.each(['kruskal', 'region-merge'])('the same test finds the bias of %s', (algorithm) => {
  expect(chiSquare(algorithm)).toBeGreaterThan(257);
});

// Percentages at 100 × 100, from Walter Pullen's Daedalus 3.5; region merge from a direct implementation.
test.each([
  ['region-merge', 27.9, 0.4, undefined],
  ['backtracker', 10.0, 0.4, 19.7],
  ['hunt-and-kill', 10.2, 1.2, undefined],
  ['binary-tree', 25.0, 0.4, 2.0],
  ['sidewinder', 27.7, 0.4, 2.6],
  ['eller', 30.0, 1, 4.1],
  ['wilson', 29.3, 0.4, 4.6],
  ['aldous-broder', 29.3, 0.4, 4.6],
  ['kruskal', 30.5, 0.4, 4.2],
  ['prim', 35.4, 0.4, 2.3],
])('%s has about %d percent dead ends', (algorithm, deadEnds, tolerance, onRoute) => {
  const mazes = sample(12, { algorithm, width: 100, height: 100 });
  expect(Math.abs(mean(mazes.map(deadEndCount)) / 100 - deadEnds)).toBeLessThan(tolerance);
  if (onRoute === undefined) return;
  const route = mean(mazes.map((maze) => solve(maze, { algorithm: 'bfs' }).path.length)) / 100;
  expect(Math.abs(route / onRoute - 1)).toBeLessThan(0.25);
});
