import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';

const { generate, generationSteps, solve, solverSteps } = library;

test('it exports what is promised and nothing else', () => {
  expect(Object.keys(library).sort()).toEqual([
    'exportMaze',
    'generate',
    'generationSteps',
    'generators',
    'geometry',
    'measure',
    'readMaze',
    'readPicture',
    'solve',
    'solverSteps',
    'solvers',
    'writeMaze',
  ]);
});

test('a maze is 40 × 25 by default, numbered row by row', () => {
  expect(generate()).toMatchObject({ width: 40, height: 25, cellCount: 1000, start: 0, goals: [999] });
  expect(generate({ width: 3, height: 1 }).passages(1)).toEqual([2, 0]);
});

test('a number is the same seed as its digits, and letters are the same however they are composed', () => {
  expect(generate({ seed: 42 }).open).toEqual(generate({ seed: '42' }).open);
  expect(generate({ seed: 'e\u0301' }).open).toEqual(generate({ seed: '\u00e9' }).open);
  expect(generate({ seed: 42 }).open).not.toEqual(generate({ seed: 43 }).open);
});

test.each([
  [{ width: 0 }, 'width must be a whole number from 1 to 4,096; got 0.'],
  [{ height: 2.5 }, 'height must be a whole number from 1 to 4,096; got 2.5.'],
  [{ loops: Number.NaN }, 'loops must be a number from 0 to 1; got NaN.'],
  [{ algorithm: 'constructor' }, /^algorithm must be one of region-merge, .*; got "constructor"\.$/],
  [{ widht: 5 }, /^There is no option "widht"\. The options are algorithm, shape, width/],
  [{ mask: ['#x'] }, /^mask must be rows/],
  [{ width: 4096, height: 4096 }, /the limit is 4,194,304/],
  [null, 'Options must be an object; got null.'],
])('the recipe %j is refused at once, with the cause', (recipe, cause) => {
  expect(() => generate(recipe)).toThrow(cause);
  expect(() => generationSteps(recipe)).toThrow(cause);
});

test.each([
  [{ start: 1000 }, 'The start 1000 is not a cell of this maze.'],
  [{ goals: [[40, 0]] }, 'The goal (40, 0) is not a cell of this maze.'],
  [{ goals: [] }, 'goals must be a list with at least one goal.'],
  [{ diagonal: true }, 'Diagonal moves need a flat maze of square blocks, such as'],
  [{ algorithm: 'jump-point' }, /square blocks/],
])('the solver options %j are refused at once, with the cause', (options, cause) => {
  expect(() => solve(generate(), options)).toThrow(cause);
  expect(() => solverSteps(generate(), options)).toThrow(cause);
});

test('ends can be cells or coordinates', () => {
  const { path } = solve(generate(), { start: [2, 1], goals: [7] });
  expect([path[0], path.at(-1)]).toEqual([42, 7]);
});
