import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGrid } from '../../src/maze/grids/create-grid.ts';
import { NONE, SHAPES } from '../../src/maze/grids/grid.ts';
import { descriptorOf, FLAT_SHAPES } from '../../src/maze/grids/shapes.ts';

const NAME = `['"\`](?:${SHAPES.join('|')})['"\`]`;
/** Matches a shape's name in a comparison, a `case`, or a list that is searched or given as `shapes`. */
const COMPARISON = new RegExp(
  [
    `[=!]==?\\s*${NAME}`,
    `${NAME}\\s*[=!]=`,
    `case ${NAME}`,
    `\\.(?:includes|has)\\(${NAME}`,
    `${NAME}\\]\\.includes`,
    `shapes: \\[${NAME}`,
  ].join('|'),
);

test.each([
  ["if (maze.shape === 'polar')", true],
  ["'hex' !== shape", true],
  ["case 'triangle':", true],
  ["['square', 'hex'].includes(shape)", true],
  ["shapes: ['square'],", true],
  ["createGrid('square', 3, 3)", false],
  ["lineCap = isSquare ? 'square' : 'round'", false],
])('%s compares a name: %s', (line, compares) => {
  expect(COMPARISON.test(line)).toBe(compares);
});

test("no file outside src/maze/grids compares a shape's name", () => {
  const offenders = readdirSync('src', { recursive: true })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => /\.tsx?$/.test(name) && !name.startsWith('maze/grids/'))
    .filter((name) => COMPARISON.test(readFileSync(`src/${name}`, 'utf8')));
  expect(offenders).toEqual([]);
});

describe.each(FLAT_SHAPES)('the descriptor of %s', (shape) => {
  const descriptor = descriptorOf({ shape });
  const grid = createGrid(shape, 8, 6);
  const cells = Array.from({ length: grid.cellCount }, (_, cell) => cell);

  test('is the one that its grid carries', () => {
    expect(grid.shape).toBe(shape);
    expect(grid.descriptor).toBe(descriptor);
  });

  test('names the size fields that change the grid', () => {
    const grown = { width: createGrid(shape, 9, 6), height: createGrid(shape, 8, 7) };
    const fields = Object.keys(grown).filter((field) => grown[field].cellCount !== grid.cellCount);
    expect(descriptor.sizeFields).toEqual(fields);
  });

  test('says whether the cells are unit squares, and whether sides are arcs', () => {
    const isOnLattice = (cell) => grid.polygon(cell).every(({ x, y }) => x % 1 === 0 && y % 1 === 0);
    const hasArc = (cell) => grid.sides(cell).some((side) => grid.sideLine(cell, side).length > 2);
    expect(descriptor.isSquareLattice).toBe(cells.every(isOnLattice));
    expect(descriptor.hasRings).toBe(cells.some(hasArc));
  });

  test('says how many neighbors an inner cell has in the row above', () => {
    const neighborsOf = (cell) => grid.sides(cell).map((side) => grid.neighbor(cell, side));
    const counts = cells
      .filter((cell) => grid.row(cell) > 0 && !neighborsOf(cell).includes(NONE))
      .map((cell) => neighborsOf(cell).filter((next) => grid.row(next) < grid.row(cell)).length);
    expect([...new Set(counts)].sort()).toEqual(
      { one: [1], two: [2], alternating: [0, 1] }[descriptor.neighborsAbove],
    );
  });
});
