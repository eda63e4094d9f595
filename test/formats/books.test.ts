import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { readOptions } from '../../src/algorithms/common/options.ts';
import { RECIPE_OPTIONS } from '../../src/algorithms/recipe.ts';
import { BOOK_PRESETS, puzzlesOf } from '../../src/formats/booklet.ts';
import { exportMaze, generate, generators, measure, readPicture, solve } from '../../src/index.ts';
import { embeddedFonts, lineWidths, pagesOf, printed } from '../support/pdf.ts';
import { passagesOf } from '../support/spellings.ts';

const puzzles = ['a', 'b', 'c'].map((seed) => ({ seed, maze: generate({ width: 10, height: 14, seed }) }));

/** The first and last column of pixels that are not white, and whether any is the route's red. */
function inkOn(pdf, page) {
  const { data, width } = PNG.sync.read(printed(pdf, page));
  const ink = { left: width, right: 0, hasRoute: false };
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 1] > 200) continue;
    ink.left = Math.min(ink.left, (at / 4) % width);
    ink.right = Math.max(ink.right, (at / 4) % width);
    ink.hasRoute ||= data[at] - data[at + 1] > 100;
  }
  return ink;
}

describe('a PDF', () => {
  test('numbers its mazes and pages, and has answers at the back that name their page', async () => {
    const pdf = await exportMaze(puzzles, 'pdf', {
      perPage: 2,
      answers: true,
      route: true,
      title: 'Łódź (1)',
    });
    expect(pagesOf(pdf).map(({ text }, i) => [text, inkOn(pdf, i + 1).hasRoute])).toEqual([
      ['Łódź (1) Maze 1 · seed a Maze 2 · seed b 1', false],
      ['Łódź (1) Maze 3 · seed c 2', false],
      ['Łódź (1) Answer 1 · page 1 · seed a Answer 2 · page 1 · seed b 3', true],
      ['Łódź (1) Answer 3 · page 2 · seed c 4', true],
    ]);
    expect(new Set(embeddedFonts(pdf))).toEqual(new Set([true]));
  });

  test('keeps a long title within its margins', async () => {
    const [{ size, left, right }] = pagesOf(
      await exportMaze(puzzles[0].maze, 'pdf', { title: 'AV'.repeat(50) }),
    );
    expect([left, size[0] - right].map(Math.round)).toEqual([36, 36]);
  });

  test.each([
    [{ width: 10, height: 14 }, 'a4', [595, 842]],
    [{ width: 60, height: 20 }, 'letter', [792, 612]],
    [{ width: 60, height: 20 }, '6x9in', [432, 648]],
    [{ width: 10, height: 14 }, '170x240mm', [482, 680]],
  ])('of %j on %s measures %j: only named paper is turned', async (recipe, paper, size) => {
    expect(pagesOf(await exportMaze(generate(recipe), 'pdf', { paper }))[0].size).toEqual(size);
  });

  test('has its gutter on the left of odd pages and on the right of even ones', async () => {
    const wide = ['a', 'b'].map((seed) => generate({ width: 40, height: 30, seed }));
    const pdf = await exportMaze(wide, 'pdf', { paper: '6x9in', gutter: 25.4 });
    const [odd, even] = [inkOn(pdf, 1), inkOn(pdf, 2)];
    expect([odd.left, 432 - even.right].map((inner) => inner >= 36 + 72)).toEqual([true, true]);
    expect([432 - odd.right, even.left].map((outer) => outer < 45)).toEqual([true, true]);
  });
});

function bookOf(recipe, choices) {
  const puzzles = puzzlesOf(readOptions(RECIPE_OPTIONS, recipe), { ...choices, isBook: true });
  return Array.from({ length: choices.count }, (_, i) => puzzles.at(i));
}

describe('a book', () => {
  const { first, last, walls } = BOOK_PRESETS.class;
  const book = bookOf({ seed: 'book' }, { count: 10, first, last });

  test('rises in size, stars and effort', () => {
    expect(book.map(({ stars }) => stars)).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    expect([book[0], book[9]].map(({ maze }) => `${maze.width}x${maze.height}`)).toEqual([first, last]);
    const efforts = book.map(({ maze }) => measure(maze).effort);
    expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
  });

  test('prints mazes that can be read off the page and solved, and no seeds', async () => {
    const pdf = await exportMaze(book, 'pdf', { walls, paper: 'a5', gutter: 10 });
    expect(pagesOf(pdf).map(({ text }) => text)).toEqual(book.map((_, i) => `Maze ${i + 1} ${i + 1}`));
    for (const [i, { maze }] of book.entries()) {
      const { maze: read } = await readPicture(printed(pdf, i + 1, 110));
      expect([passagesOf(read), solve(read).path]).toEqual([passagesOf(maze), solve(maze).path]);
    }
  });
});

describe('a child’s book', () => {
  const WORD = ['#..#.###.#..', '####..#..#..', '#..#.###.###'].join('\n');
  const child = { ...BOOK_PRESETS.child, seeds: true };

  test.each([
    ...generators.flatMap(({ id, shapes }) => shapes.map((shape) => ({ algorithm: id, shape }))),
    ...['square', 'hex', 'triangle', 'polar'].map((shape) => ({ shape, mask: WORD })),
    { mask: '#'.repeat(20) },
    { algorithm: 'caves', mask: WORD },
    { algorithm: 'backtracker', ends: 'center' },
    { algorithm: 'dungeon', trim: 1 },
  ])('of %j has no trivial puzzle and no repeat', (recipe) => {
    const mazes = bookOf({ seed: 'a', ...recipe }, { ...child, count: 6, last: '6x8' }).map(
      ({ maze }) => maze,
    );
    for (const maze of mazes) {
      const { path } = solve(maze, { algorithm: 'astar' });
      const forks = path.filter((cell) => maze.passages(cell).some((next) => !path.includes(next)));
      expect(path.length).toBeGreaterThan(7);
      expect(forks.length).toBeGreaterThanOrEqual(3);
      if (maze.kind === 'blocks' && maze.shape === 'square')
        expect(path.length).toBeGreaterThan(maze.width + maze.height);
    }
    expect(new Set(mazes.map((maze) => JSON.stringify(passagesOf(maze)))).size).toBe(mazes.length);
  });

  test('of many tiny mazes has no repeat, and a page that is made alone is the same', () => {
    const [recipe, choices] = [
      { algorithm: 'binary-tree' },
      { ...child, count: 120, first: '2x2', last: '2x2' },
    ];
    const book = bookOf(recipe, choices);
    expect(new Set(book.map(({ maze }) => String(maze.open))).size).toBe(120);
    expect(puzzlesOf(readOptions(RECIPE_OPTIONS, recipe), { ...choices, isBook: true }).at(119)).toEqual(
      book[119],
    );
  });

  test('prints seeds that make its mazes again', () => {
    const book = bookOf({ algorithm: 'backtracker', seed: 'a' }, child);
    const isReplaced = ({ seed }) => seed.includes('/');
    expect(new Set(book.map(isReplaced))).toEqual(new Set([true, false]));
    for (const puzzle of book) {
      const { maze, seed, stars } = puzzle;
      const { width, height } = maze;
      const difficulty = isReplaced(puzzle) ? 'any' : stars;
      expect(generate({ algorithm: 'backtracker', width, height, seed, difficulty }).open).toEqual(maze.open);
    }
  });
});

describe('the lines of a book', () => {
  const bookWith = (recipe) =>
    [1, 2, 3, 4].map((stars) => ({
      stars,
      maze: generate({ width: 42, height: 60, seed: stars, ...recipe }),
    }));
  const { answersPerPage, gutter } = BOOK_PRESETS.adult;

  test.each([
    ['6x9in', {}],
    ['6x9in', { weave: 0.5 }],
    ['a4', { shape: 'polar', height: 21 }],
    ['70x100mm', { shape: 'hex' }],
  ])('are 0.75 points or wider on %s, with %j', async (paper, recipe) => {
    const options = { paper, gutter, answers: true, answersPerPage, walls: 0.03 };
    const thinnest = Math.min(...lineWidths(await exportMaze(bookWith(recipe), 'pdf', options)));
    expect(thinnest).toBeGreaterThanOrEqual(0.75);
    expect(thinnest).toBeLessThan(0.8);
  });

  test('are refused on paper that has no room for them', async () => {
    await expect(exportMaze(bookWith({ width: 120 }), 'pdf', { paper: '70x70mm' })).rejects.toThrow(
      'larger paper',
    );
  });
});
