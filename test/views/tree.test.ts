import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate, solve, solvers } from '../../src/index.ts';
import { distancesFrom } from '../../src/maze/distances.ts';
import { hang } from '../../src/views/tree/hang.ts';
import { TreeLayout } from '../../src/views/tree/tree-layout.ts';
import { samples } from '../support/long-form.ts';
import { anyRecipe } from '../support/mazes.ts';
import { recordSolver } from '../support/record.ts';

test.each(solvers.map(({ id }) => id))(
  'the tree of %s has every cell that can be reached, and the route as one branch',
  (algorithm) => {
    const caves = generate({ algorithm: 'caves', width: 14, height: 9 });
    fc.assert(
      fc.property(anyRecipe.map(generate), (maze) => {
        const { replay, verdict } = recordSolver(maze, algorithm);
        fc.pre(verdict !== undefined);
        const { cells, parents, places } = new TreeLayout(maze.start, hang(maze, replay));
        expect(cells.toSorted()).toEqual([...distancesFrom(maze, maze.start).reached].sort());
        expect(
          cells
            .slice(1)
            .filter(
              (cell) =>
                !maze.passages(cell).includes(parents[cell]) || places[cell].y <= places[parents[cell]].y,
            ),
        ).toEqual([]);
        const { path } = solve(maze, { algorithm });
        expect(path.slice(1).map((cell) => parents[cell])).toEqual(path.slice(0, -1));
      }),
      { numRuns: samples(15), examples: [[caves]], maxSkipsPerRun: 1000 },
    );
  },
);

test('corridors shorten in a deep tree, and no two cells lie on each other', () => {
  const maze = generate({ algorithm: 'backtracker', width: 100, height: 100 });
  const { levels, places } = new TreeLayout(0, hang(maze, undefined));
  expect(levels).toBeLessThan(Math.max(...distancesFrom(maze, 0).moves) / 4);
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(10_000);
});
