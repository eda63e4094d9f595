import fc from 'fast-check';
import { generators } from '../../src/index.ts';
import { FLAT_SHAPES } from '../../src/maze/grids/shapes.ts';
import { SquareGrid } from '../../src/maze/grids/square.ts';
import { Maze, SOLID } from '../../src/maze/maze.ts';

/** A block maze from a drawing: # is solid, S the start, G a goal, and a digit a cost. */
export function blocks(drawing) {
  const rows = drawing.trim().split(/\s+/);
  const maze = new Maze(new SquareGrid(rows[0].length, rows.length), 'blocks');
  const symbols = [...rows.join('')];
  symbols.forEach((symbol, cell) => {
    if (symbol === '#') maze.ground[cell] = SOLID;
    if (symbol === 'S') maze.start = cell;
    if (symbol === 'G') maze.goals = [...maze.goals, cell];
  });
  if (/\d/.test(drawing)) maze.costs = Uint8Array.from(symbols, (symbol) => Number(symbol) || 1);
  return maze;
}

/** Two pieces, one with a hole. */
export const TWO_LETTERS = ['####...##', '#..#...##', '#..#...##', '####...##'];

export const anySeed = fc.nat().map(String);

const woven = fc.record({
  width: fc.integer({ min: 3, max: 12 }),
  height: fc.integer({ min: 3, max: 8 }),
  weave: fc.constantFrom(0.4, 1),
});

/** Floors, wrapped grids, both at once, cubes and spheres, down to the smallest of each. */
export const anySpace = fc.oneof(
  fc
    .record({
      floors: fc.integer({ min: 1, max: 3 }),
      wrap: fc.constantFrom('none', 'cylinder', 'torus', 'mobius'),
      width: fc.integer({ min: 1, max: 6 }),
      height: fc.integer({ min: 1, max: 4 }),
    })
    .filter(({ floors, wrap, width, height }) =>
      wrap === 'none' ? floors > 1 : width > 2 && (wrap !== 'torus' || height > 2),
    ),
  fc.record({
    shape: fc.constantFrom('cube', 'sphere'),
    width: fc.constant(1),
    height: fc.integer({ min: 1, max: 3 }),
  }),
);

/** Recipes that the generator accepts: every shape and space, thin and tiny grids, with and without a mask or crossings. */
export function recipesFor(id) {
  const { shapes, masks, weaves, spaces } = generators.find((entry) => entry.id === id);
  const plain = fc
    .record({
      shape: fc.constantFrom(...shapes.filter((shape) => FLAT_SHAPES.includes(shape))),
      width: fc.integer({ min: 1, max: 12 }),
      height: fc.integer({ min: 1, max: 8 }),
    })
    .filter(({ shape, width }) => shape !== 'triangle' || width > 1);
  const masked = fc.record({
    shape: fc.constantFrom(...FLAT_SHAPES),
    width: fc.integer({ min: 12, max: 20 }),
    height: fc.integer({ min: 6, max: 9 }),
    mask: fc.constant(TWO_LETTERS),
  });
  return fc
    .tuple(
      fc.oneof(
        plain,
        plain,
        ...(spaces ? [anySpace, anySpace] : []),
        ...(masks ? [masked] : []),
        ...(weaves ? [woven, woven] : []),
      ),
      anySeed,
    )
    .map(([grid, seed]) => ({ algorithm: id, seed, ...grid }));
}

/** Any generated maze, with any of the options. */
export const anyRecipe = fc
  .tuple(
    fc.constantFrom(...generators.map(({ id }) => id)).chain(recipesFor),
    fc.record({
      loops: fc.constantFrom(0, 0.4, 1),
      costs: fc.constantFrom(0, 0, 0.6),
      ends: fc.constantFrom('corners', 'farthest', 'center'),
    }),
  )
  .map(([recipe, options]) => ({ ...recipe, ...options }));

/** Scattered blocks: open rooms, several goals, sometimes costs, often no route. */
export const anyBlocks = fc
  .record({
    width: fc.integer({ min: 2, max: 12 }),
    height: fc.integer({ min: 2, max: 10 }),
    costs: fc.boolean(),
  })
  .chain(({ width, height, costs }) => {
    const count = width * height;
    const symbol = fc.constantFrom(...(costs ? '#..39' : '#...'));
    return fc
      .tuple(
        fc.array(symbol, { minLength: count, maxLength: count }),
        fc.uniqueArray(fc.integer({ min: 0, max: count - 1 }), { minLength: 2, maxLength: 4 }),
      )
      .map(([symbols, [start, ...goals]]) => {
        const drawn = symbols.map((plain, cell) =>
          cell === start ? 'S' : goals.includes(cell) ? 'G' : plain,
        );
        return drawn.join('').replace(new RegExp(`.{${width}}`, 'g'), '$&\n');
      });
  });

export function passageCount(maze) {
  return [...maze.cells()].reduce((sum, cell) => sum + maze.passages(cell).length, 0) / 2;
}

export function reachable(maze, from = maze.start) {
  const seen = new Set([from]);
  for (const cell of seen) for (const next of maze.passages(cell)) seen.add(next);
  return seen;
}

export function deadEndCount(maze) {
  return [...maze.cells()].filter((cell) => maze.passages(cell).length === 1).length;
}
