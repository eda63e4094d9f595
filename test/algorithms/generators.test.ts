import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generate, generationSteps, generators, solve } from '../../src/index.ts';
import { distancesFrom } from '../../src/maze/distances.ts';
import { NONE, SHAPES } from '../../src/maze/grids/grid.ts';
import { FLAT_SHAPES } from '../../src/maze/grids/shapes.ts';
import {
  anyRecipe,
  deadEndCount,
  passageCount,
  reachable,
  recipesFor,
  TWO_LETTERS,
} from '../support/mazes.ts';

describe.each(generators)('$id', ({ id, perfect, shapes }) => {
  test(perfect ? 'makes perfect mazes' : 'makes terrain with a reachable goal', () => {
    fc.assert(
      fc.property(recipesFor(id), (recipe) => {
        const maze = generate(recipe);
        expect(reachable(maze).has(maze.goals[0])).toBe(true);
        if (!perfect) return;
        expect(reachable(maze).size).toBe(maze.cells().length);
        expect(passageCount(maze)).toBe(maze.cells().length - 1);
      }),
    );
  });

  test('has an entrance and an exit in its border', () => {
    fc.assert(
      fc.property(recipesFor(id), (recipe) => {
        const maze = generate(recipe);
        fc.pre(maze.wrap === 'none' && FLAT_SHAPES.includes(maze.shape));
        expect(maze.openings.map(({ cell }) => cell)).toEqual([maze.start, maze.goals[0]]);
        expect(maze.openings.map(({ cell, side }) => maze.neighbor(cell, side))).toEqual([NONE, NONE]);
      }),
    );
  });

  test('a seed keeps its maze', () => {
    const fingerprint = (shape) => {
      const { open, ground } = generate({ algorithm: id, shape, width: 17, height: 11, seed: 'lantern' });
      return createHash('sha256').update(open).update(ground).digest('hex').slice(0, 12);
    };
    expect(shapes.map((shape) => `${shape} ${fingerprint(shape)}`).join(', ')).toMatchSnapshot();
  });

  test('says why it refuses a shape', () => {
    for (const shape of SHAPES) {
      const make = () => generate({ algorithm: id, shape, width: 4, height: 4 });
      if (shapes.includes(shape)) expect(make().shape).toBe(shape);
      else expect(make).toThrow(new RegExp(`^${id} .* needs a`));
    }
  });
});

test('a seed keeps its loops, costs, ends and mask', () => {
  const fingerprints = FLAT_SHAPES.map((shape) => {
    const options = { loops: 0.5, costs: 0.5, ends: 'farthest', mask: TWO_LETTERS };
    const { open, ground, costs, start, goals } = generate({
      shape,
      width: 30,
      height: 14,
      seed: '迷宫',
      ...options,
    });
    const hash = createHash('sha256').update(open).update(ground).update(costs).digest('hex');
    return `${shape} ${hash.slice(0, 12)} from ${start} to ${goals}`;
  });
  expect(fingerprints).toMatchSnapshot();
});

test('stepping gives the same maze as generating at once', () => {
  fc.assert(
    fc.property(anyRecipe, (recipe) => {
      const steps = generationSteps(recipe);
      let next = steps.next();
      while (!next.done) next = steps.next();
      expect(next.value.toData()).toEqual(generate(recipe).toData());
    }),
  );
});

test('region merge picks a region, then one of its neighbors, then a wall between them', () => {
  const { grid } = generate({ width: 9, height: 7 });
  const region = Array.from({ length: 63 }, (_, cell) => cell);
  const membersOf = (cell) => region.flatMap((label, member) => (label === region[cell] ? [member] : []));
  const events = [...generationSteps({ width: 9, height: 7, seed: 'rule' })];
  expect(events).toHaveLength(3 * 62);

  for (let i = 0; i < events.length; i += 3) {
    const [picked, neighbor, wall] = events.slice(i, i + 3);
    const [own, other] = [membersOf(picked.cell), membersOf(neighbor.cell)];
    const shared = own.flatMap((a) => other.filter((b) => grid.sideToward(a, b) !== NONE).map((b) => [a, b]));
    expect(picked).toMatchObject({ type: 'region-pick', size: own.length });
    expect(neighbor).toMatchObject({ type: 'neighbor-pick', size: other.length, count: shared.length });
    expect(wall.type).toBe('wall-removal');
    expect(own).not.toContain(neighbor.cell);
    expect(shared).toContainEqual([wall.from, wall.to]);
    for (const cell of other) region[cell] = region[picked.cell];
  }
});

test('the entrance is left of the top-left cell and the exit right of the bottom-right one', () => {
  expect(generate().openings).toEqual([
    { cell: 0, side: 3 },
    { cell: 999, side: 1 },
  ]);
});

describe('options', () => {
  test.each([0.25, 0.5, 1])('loops %d opens that share of the dead ends, as steps', (loops) => {
    const before = generate({ seed: 'loops' });
    const after = generate({ seed: 'loops', loops });
    expect(Math.abs(deadEndCount(after) - (1 - loops) * deadEndCount(before))).toBeLessThanOrEqual(1.5);
    expect(before.open.every((sides, cell) => (after.open[cell] & sides) === sides)).toBe(true);
    const removals = [...generationSteps({ seed: 'loops', loops })].filter(
      ({ type }) => type === 'wall-removal',
    );
    expect(removals).toHaveLength(passageCount(after));
  });

  test('costs make that share of the cells rough, and leave the walls alone', () => {
    const maze = generate({ seed: 'hills', costs: 0.3 });
    expect(maze.costs.filter((cost) => cost > 1).length / 1000).toBeCloseTo(0.3, 1);
    expect([Math.min(...maze.costs), Math.max(...maze.costs)]).toEqual([1, 9]);
    expect(maze.open).toEqual(generate({ seed: 'hills' }).open);
  });

  test('the farthest ends are as far apart as any two cells, with loops too', () => {
    fc.assert(
      fc.property(anyRecipe, (recipe) => {
        const maze = generate({ ...recipe, ends: 'farthest' });
        const widest = Math.max(
          ...[...reachable(maze)].map((cell) => Math.max(...distancesFrom(maze, cell).moves)),
        );
        expect(solve(maze, { algorithm: 'bfs' }).path.length - 1).toBe(widest);
      }),
    );
  });

  test('the goal can be in the center', () => {
    expect(generate({ width: 5, height: 5, ends: 'center' }).goals).toEqual([12]);
    expect(generate({ shape: 'polar', height: 5, ends: 'center' }).goals).toEqual([0]);
  });

  test('the growing tree goes from few dead ends to many', () => {
    const [newest, random] = [0, 1].map((randomness) => generate({ algorithm: 'growing-tree', randomness }));
    expect(deadEndCount(newest)).toBeLessThan(130);
    expect(deadEndCount(random)).toBeGreaterThan(240);
  });

  test('the pieces of a mask are joined by the shortest bridge', () => {
    const maze = generate({ width: 9, height: 4, mask: TWO_LETTERS });
    expect(maze.cells()).toHaveLength(12 + 8 + 3);
  });

  test('an outline runs from its top left, even if a lower line reaches further left', () => {
    const mask = ['.####.', '.####.', '.#....', '######', '######'];
    const { start, goals } = generate({ width: 6, height: 5, mask });
    expect([start, goals]).toEqual([1, [29]]);
  });

  test('an empty mask is refused', () => {
    expect(() => generate({ mask: ['...', '...'] })).toThrow(/mask covers fewer than two cells/);
  });
});
