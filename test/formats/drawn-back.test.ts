import { describe, expect, test } from 'vitest';
import { leavesMostOut } from '../../src/formats/pictures/left-out.ts';
import { isTooFine } from '../../src/formats/pictures/too-fine.ts';
import { generate, readPicture, solve } from '../../src/index.ts';
import { Random } from '../../src/maze/random.ts';
import { asBlocks, enlarged } from '../../src/maze/reshape.ts';
import { asJpeg, asPng, BLACK, paint, paintMaze, paintWoven, WHITE } from '../support/painter.ts';
import { passagesOf, sampleWalls } from '../support/spellings.ts';

const rgb = (color) => [color >> 16, (color >> 8) & 255, color & 255, 255];
const gist = (maze) => [maze.width, maze.height, passagesOf(maze), maze.start, maze.goals];
const opened = async (file, options) => gist((await readPicture(file, options)).maze);
const closed = (seed, width, height) =>
  Object.assign(sampleWalls(seed, width, height), { openings: [], start: 2 * width + 1, goals: [width - 2] });
const FILES = [
  ['PNG', asPng],
  ['JPEG', (picture) => asJpeg(picture, 85)],
];

/** Dots of a radius in pixels, a little off the middles of their cells. */
const withDots = (maze, dots, radius) =>
  paintMaze(maze, {
    pitch: 30,
    margin: 6,
    over: ({ u, v }) =>
      dots.find(
        ([cell]) => 30 * Math.hypot(u - maze.grid.column(cell) - 0.6, v - maze.grid.row(cell) - 0.4) < radius,
      )?.[1],
  });

/** Under a title bar with three buttons and some lettering, and above a status bar. */
function inWindow({ width, height, data }, bar, lettering) {
  const top = 28;
  return paint(
    width,
    height + top + 50,
    (x, y) => {
      if (y >= top && y < top + height)
        return data.subarray(4 * (Math.floor(y - top) * width + Math.floor(x)));
      const button = [0xff5f57, 0xfebc2e, 0x28c840].find((_, i) => Math.hypot(x - 14 - 20 * i, y - 14) < 6);
      if (button) return rgb(button);
      if (x > 90 && x < 170 && y > 9 && y < 19 && (x + y) % 5 < 2) return rgb(lettering);
      return y < top || y > top + height + 24 ? rgb(bar) : WHITE;
    },
    1,
  );
}

describe.each(FILES)('in a %s', (_, encode) => {
  test.each([
    ['green and red', rgb(0x00b000), rgb(0xff0000), 2],
    ['blue and green', rgb(0x0000ff), rgb(0x00b000), 2.5],
  ])('tiny dots in %s are the ends', async (_, start, goal, radius) => {
    for (let seed = 0; seed < 3; seed++) {
      const maze = closed(seed, 6 + seed, 5);
      expect(
        await opened(
          encode(
            withDots(
              maze,
              [
                [maze.start, start],
                [maze.goals[0], goal],
              ],
              radius,
            ),
          ),
        ),
      ).toEqual(gist(maze));
    }
  });

  test.each([
    [0xececec, 0x333333, 24],
    [0x2b2b2b, 0xeeeeee, 14],
    [0x0078d7, 0xffffff, 10],
  ])('a window in the color %d is no part of the maze', async (bar, lettering, pitch) => {
    for (let seed = 0; seed < 3; seed++) {
      const maze = asBlocks(sampleWalls(seed, 10, 7));
      const picture = paintMaze(maze, { pitch, ink: rgb(0x404040), samples: 1 });
      expect(await opened(encode(inWindow(picture, bar, lettering)))).toEqual(gist(maze));
    }
  });

  test('a painted search under a banner has the walls that are drawn over it', async () => {
    for (let seed = 0; seed < 4; seed++) {
      const maze = closed(seed, 10, 9);
      const { path } = solve(maze, { algorithm: 'bfs' });
      const colorOf = (cell) =>
        cell === maze.start
          ? 0x00ff00
          : cell === maze.goals[0]
            ? 0xff0000
            : path.includes(cell)
              ? 0xff00ff
              : cell < 70
                ? 0x00ffff
                : 0xffffff;
      const walls = paintMaze(maze, { pitch: 20, samples: 1 });
      const picture = paint(
        walls.width,
        walls.height,
        (x, y) =>
          walls.data[4 * (Math.floor(y) * walls.width + Math.floor(x))] === 0
            ? BLACK
            : rgb(colorOf(maze.grid.cellAt(Math.floor(x / 20), Math.floor(y / 20)))),
        1,
      );
      expect(await opened(encode(inWindow(picture, 0x404040, 0)))).toEqual(gist(maze));
    }
  });

  test.each([
    ['gray', rgb(0x949494)],
    ['dark', rgb(0x404040)],
  ])('a woven maze with %s walls is asked about', async (_, fill) => {
    for (const seed of ['a', 'b']) {
      const file = encode(
        paintWoven(generate({ algorithm: 'kruskal', width: 9, height: 7, weave: 0.6, seed }), fill),
      );
      await expect(readPicture(file)).rejects.toThrow(/does not match the 9 × 7 maze.*lines differ/);
      expect((await readPicture(file, { grid: '9x7' })).notices[0]).toContain('does not match');
    }
  });

  test('numbers in the cells are no walls', async () => {
    for (let seed = 0; seed < 3; seed++) {
      const maze = sampleWalls(seed, 9, 7);
      // Each cell has two figures like an 8 of seven strokes.
      const isFigure = (x, y) =>
        x >= 0 && x < 7 && y >= 0 && y < 13 && (x < 1.5 || x >= 5.5 || y % 5.75 < 1.5);
      const over = ({ u, v }) =>
        u > 0 &&
        v > 0 &&
        u < 9 &&
        v < 7 &&
        [8, 18].some((left) => isFigure(32 * (u % 1) - left, 32 * (v % 1) - 10))
          ? BLACK
          : undefined;
      expect(await opened(encode(paintMaze(maze, { pitch: 32, margin: 10, over, samples: 1 })))).toEqual(
        gist(maze),
      );
    }
  });

  test.each([0x404040, 0xdddddd])(
    'an open field under a bar in the color %d ends with its ruling',
    async (bar) => {
      const [width, height, start, goal] = [30, 16, 62, 417];
      const random = new Random('field');
      const walls = Array.from(
        { length: width * height },
        (_, cell) => random.below(5) === 0 && cell !== start && cell !== goal,
      );
      const picture = paint(
        20 * width + 21,
        20 * height + 41,
        (x, y) => {
          const [u, v] = [Math.floor(x) - 10, Math.floor(y) - 30];
          if (u < 0 || v < 0 || u > 20 * width || v > 20 * height) return WHITE;
          if (u % 20 === 0 || v % 20 === 0) return rgb(0xbbbbbb);
          const cell = width * Math.floor(v / 20) + Math.floor(u / 20);
          return cell === start ? rgb(0x00e000) : cell === goal ? rgb(0xff0000) : walls[cell] ? BLACK : WHITE;
        },
        1,
      );
      const { maze } = await readPicture(encode(inWindow(picture, bar, 0)));
      expect([maze.width, Array.from(maze.ground, Boolean), maze.start, maze.goals]).toEqual([
        width,
        walls,
        start,
        [goal],
      ]);
    },
  );

  test('a grid that lacks its last line keeps its last column and row', async () => {
    const maze = asBlocks(sampleWalls(1, 30, 16));
    const isRuled = (at, cells) => at < cells && (at % 1) * 12 < 1;
    const over = ({ u, v }) =>
      u >= 0 &&
      v >= 0 &&
      u < maze.width &&
      v < maze.height &&
      (isRuled(u, maze.width) || isRuled(v, maze.height))
        ? rgb(0xaaaaaa)
        : undefined;
    for (const ink of [BLACK, rgb(0x0c3547)])
      expect(await opened(encode(paintMaze(maze, { pitch: 12, margin: 30, ink, over, samples: 1 })))).toEqual(
        gist(maze),
      );
  });
});

test('two black dots are taken for the ends, and three are asked about', async () => {
  const maze = closed(1, 7, 5);
  const withBlack = (cells) =>
    asPng(
      withDots(
        maze,
        cells.map((cell) => [cell, BLACK]),
        2,
      ),
    );
  const { maze: read, notices } = await readPicture(withBlack([9, 24]));
  expect([read.start, read.goals, notices[0]]).toEqual([
    9,
    [24],
    expect.stringContaining('may run the other way'),
  ]);
  await expect(readPicture(withBlack([9, 12, 24]))).rejects.toThrow('a mark in 3 places, such as (2, 1)');
});

test('a maze without a route is not traded for a reading that has one', async () => {
  for (let seed = 0; seed < 6; seed++) {
    const walls = sampleWalls(seed);
    const { path } = solve(walls, { algorithm: 'bfs' });
    walls.addWall(path[3], path[4]);
    for (const maze of [walls, asBlocks(walls)])
      expect(await opened(asPng(paintMaze(maze, { pitch: 14, margin: 20, samples: 1 })))).toEqual(gist(maze));
  }
});

test('a multiple of a maze is too fine a grid, but a cave or a dungeon is not', () => {
  for (const seed of ['a', 'b', 'c']) {
    const maze = asBlocks(generate({ width: 9, height: 7, seed }));
    expect([1, 2, 3].map((times) => isTooFine(enlarged(maze, times), true))).toEqual([false, true, true]);
    for (const algorithm of ['caves', 'dungeon'])
      expect(isTooFine(generate({ algorithm, width: 40, height: 30, seed }), true)).toBe(false);
  }
});

test('a reading leaves most out only if the rest of the picture has far more lines', () => {
  const box = [
    [0, 60],
    [0, 60],
  ];
  const stripedUpTo = (edge) =>
    paint(300, 200, (x, y) => (x < edge && y < edge && x % 12 < 4 ? BLACK : WHITE), 1);
  expect([60, 300].map((edge) => leavesMostOut(stripedUpTo(edge), box))).toEqual([false, true]);
});
