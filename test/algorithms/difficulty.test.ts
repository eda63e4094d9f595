import { expect, test } from 'vitest';
import { generate, generationSteps, measure, readMaze } from '../../src/index.ts';
import { Random } from '../../src/maze/random.ts';

const LEVELS = [1, 2, 3, 4, 5];
const mean = (count, of) => Array.from({ length: count }, (_, i) => of(i)).reduce((a, b) => a + b) / count;

/** A backtracking walker who, at a choice, heads toward the goal four times in five. It knows nothing of effort. */
function stepsOfWalker(maze, random) {
  const {
    width,
    start,
    goals: [goal],
  } = maze;
  const away = (cell) =>
    Math.hypot((cell % width) - (goal % width), Math.floor(cell / width) - Math.floor(goal / width));
  const [route, seen] = [[start], new Set([start])];
  let steps = 0;
  for (; route.at(-1) !== goal; steps++) {
    const ways = maze
      .passages(route.at(-1))
      .filter((next) => !seen.has(next))
      .sort((a, b) => away(a) - away(b));
    if (ways.length === 0) route.pop();
    else route.push(ways.length === 1 || random.chance(0.8) ? ways[0] : random.pick(ways.slice(1)));
    seen.add(route.at(-1));
  }
  return steps;
}

test.each(['region-merge', 'backtracker', 'kruskal'])(
  'the levels of %s are well apart for a walker',
  (algorithm) => {
    const random = new Random('walker');
    const steps = LEVELS.map((difficulty) =>
      mean(12, (seed) => {
        const maze = generate({ algorithm, width: 20, height: 20, seed, difficulty });
        return mean(60, () => stepsOfWalker(maze, random));
      }),
    );
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
    expect(steps[4] / steps[0]).toBeGreaterThanOrEqual(2);
  },
);

test('a seed keeps its maze at each level, and the steps build that maze', () => {
  const recipes = LEVELS.map((difficulty) => ({ width: 12, height: 9, seed: 'lantern', difficulty }));
  expect(recipes.map((recipe) => measure(generate(recipe)).effort)).toMatchInlineSnapshot(`
    [
      57.95,
      74.593,
      84.94,
      100.549,
      131.077,
    ]
  `);
  const steps = generationSteps(recipes[4]);
  let next = steps.next();
  while (!next.done) next = steps.next();
  expect(next.value.open).toEqual(generate(recipes[4]).open);
});

test('effort is the route, and each wrong turn there and back times its lure', () => {
  // The one cell below the start lies further from the goal than the right way, by more than a cell: a chance of 0.2.
  expect(measure(readMaze('S.G\n.##').maze).effort).toBe(2 + 2 * 0.2);
  expect(measure(readMaze('S#G\n.##').maze)).toMatchObject({
    routeLength: null,
    effort: null,
    difficulty: null,
  });
});

test.each([
  [{ difficulty: 6 }, /difficulty must be .*1 to 5/],
  [{ difficulty: 3, width: 600, height: 600 }, 'up to 250,000 cells'],
])('%j is refused', (recipe, cause) => {
  expect(() => generate(recipe)).toThrow(cause);
});

test('where the grid leaves no choice, a level takes its seed as if all had been made and ranked', () => {
  const recipe = { algorithm: 'aldous-broder', width: 9, height: 1, costs: 0.5 };
  expect(generate({ ...recipe, seed: 'thin', difficulty: 3 }).costs).toEqual(
    generate({ ...recipe, seed: 'thin/24' }).costs,
  );
});
