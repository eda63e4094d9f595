import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { wallLines } from '../../src/formats/print/wall-lines.ts';
import { exportMaze, generate, readMaze, readPicture, solve, writeMaze } from '../../src/index.ts';
import { FLAT_SHAPES } from '../../src/maze/grids/shapes.ts';
import { asBlocks } from '../../src/maze/reshape.ts';
import { samples } from '../support/long-form.ts';
import { anyBlocks, anyRecipe, blocks, TWO_LETTERS } from '../support/mazes.ts';
import { passagesOf, sampleWalls } from '../support/spellings.ts';

const anyMaze = fc.oneof(anyRecipe.map(generate), anyBlocks.map(blocks));
const anySquareMaze = anyMaze.filter(
  (maze) => maze.grid.descriptor.isSquareLattice && !maze.grid.bridges && !maze.goals.includes(maze.start),
);
const gist = (maze) => [maze.width, passagesOf(maze), maze.start, maze.goals];
const inBlocks = (maze) => (maze.kind === 'blocks' ? maze : asBlocks(maze));
const decoded = (bytes) => PNG.sync.read(Buffer.from(bytes));
const lengthOf = (line) =>
  line.slice(1).reduce((sum, to, i) => sum + Math.hypot(to.x - line[i].x, to.y - line[i].y), 0);

describe('round trips', () => {
  test('a PNG opens as the same maze, whatever its shape', () =>
    fc.assert(
      fc.asyncProperty(anyMaze, async (maze) => {
        const opened = readMaze(await exportMaze(maze, 'png', { size: 240 })).maze;
        expect(writeMaze(opened, 'json')).toBe(writeMaze(maze, 'json'));
      }),
      { numRuns: samples(20) },
    ));

  test.each([0.04, 0.1, 0.3])('with walls of %d, so do its pixels alone', async (walls) => {
    for (let seed = 0; seed < 6; seed++) {
      const maze = seed % 2 ? sampleWalls(seed) : asBlocks(sampleWalls(seed));
      const resaved = PNG.sync.write(decoded(await exportMaze(maze, 'png', { size: 400, walls })));
      const { maze: opened, summary } = await readPicture(resaved);
      expect([summary.slice(0, 7), gist(opened)]).toEqual(['Picture', gist(maze)]);
    }
  });

  test('a PNG that was painted on is traced, even if the editor kept its text', async () => {
    const [original, other] = await Promise.all(
      [0, 1].map(async (seed) => Buffer.from(await exportMaze(sampleWalls(seed), 'png', { size: 300 }))),
    );
    const textAt = (file) => file.indexOf('tEXt') - 4;
    const spliced = Buffer.concat([other.subarray(0, textAt(other)), original.subarray(textAt(original))]);
    expect(gist((await readPicture(spliced)).maze)).toEqual(gist(sampleWalls(1)));
  });

  test('a Tiled map holds the blocks and the ends', () => {
    fc.assert(
      fc.property(anySquareMaze, (maze) => {
        expect(gist(readMaze(writeMaze(maze, 'tiled')).maze)).toEqual(gist(inBlocks(maze)));
      }),
    );
  });

  test.each(['csv', 'array'])('%s holds the blocks, and the ends as gaps or marks', (format) => {
    for (let seed = 0; seed < 20; seed++) {
      const [open, inner] = [sampleWalls(seed), generate({ width: 9, height: 7, seed, ends: 'center' })];
      expect(gist(readMaze(writeMaze(open, format)).maze)).toEqual(gist(asBlocks(open)));
      expect(gist(readMaze(writeMaze(inner, format, { marks: true })).maze)).toEqual(gist(asBlocks(inner)));
    }
    expect(writeMaze(blocks('S#. ..G'), format).replace(/\s/g, '')).toBe(
      format === 'csv' ? '0,1,00,0,0' : '[[0,1,0],[0,0,0]]',
    );
  });

  test('micromouse text holds the walls and the ends, and .num the walls', () => {
    fc.assert(
      fc.property(anySquareMaze, (maze) => {
        fc.pre(maze.kind === 'walls');
        expect(gist(readMaze(writeMaze(maze, 'micromouse')).maze)).toEqual(gist(maze));
        expect(passagesOf(readMaze(writeMaze(maze, 'num')).maze)).toEqual(passagesOf(maze));
      }),
    );
    expect(writeMaze(readMaze('+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+').maze, 'num')).toBe(
      '0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 1 1 0\n1 1 1 1 0 1\n',
    );
  });
});

test('merged lines cover every wall once, leave the openings out, and never continue each other', () => {
  fc.assert(
    fc.property(anyRecipe.map(generate), (maze) => {
      const { grid } = maze;
      const sides = [...maze.cells()].flatMap((cell) =>
        grid
          .sides(cell)
          .filter(
            (side) =>
              !maze.isOpen(cell, side) &&
              (maze.neighbor(cell, side) < cell || grid.isLink(cell, maze.neighbor(cell, side))),
          )
          .filter((side) => !maze.openings.some((gap) => gap.cell === cell && gap.side === side))
          .map((side) => grid.sideLine(cell, side)),
      );
      const lines = [...wallLines(maze)];
      const [drawn, standing] = [lines, sides].map((all) =>
        all.reduce((sum, line) => sum + lengthOf(line), 0),
      );
      expect(Math.abs(drawn - standing)).toBeLessThan(maze.shape === 'polar' ? 0.01 * standing + 0.05 : 1e-6);
      const heading = ([a, b]) => Math.atan2(b.y - a.y, b.x - a.x).toFixed(3);
      const key = (line, end) => `${line[end].x.toFixed(3)} ${line[end].y.toFixed(3)} ${heading(line)}`;
      const straight = lines.filter((line) => line.length === 2);
      const starts = new Set(straight.map((line) => key(line, 0)));
      expect(straight.filter((line) => starts.has(key(line, 1)))).toEqual([]);
    }),
  );
});

test.each(FLAT_SHAPES)(
  'a PNG of a %s maze is black on white, open where the maze is, and red only along its route',
  async (shape) => {
    const maze = generate({
      shape,
      width: 16,
      height: 8,
      mask: shape === 'square' ? TWO_LETTERS : undefined,
    });
    const [plain, solved] = await Promise.all(
      [false, true].map(async (route) =>
        decoded(await exportMaze(maze, 'png', { size: 900, route, walls: 0.16 })),
      ),
    );
    const { extent } = maze.grid;
    const exact = 900 / (Math.max(extent.width, extent.height) + 2.5);
    const scale = shape === 'square' ? Math.floor(exact) : exact;
    const colorAt = ({ data, width, height }, { x, y }) =>
      data.readUIntBE(
        4 *
          (Math.floor(height / 2 + (y - extent.height / 2) * scale) * width +
            Math.floor(width / 2 + (x - extent.width / 2) * scale)),
        3,
      );
    expect(Math.max(plain.width, plain.height)).toBe(900);
    const { path } = solve(maze);
    for (const cell of maze.cells()) {
      for (const side of maze.grid.sides(cell)) {
        const isOpen =
          maze.isOpen(cell, side) || maze.openings.some((gap) => gap.cell === cell && gap.side === side);
        expect(colorAt(plain, maze.grid.sideMiddle(cell, side))).toBe(isOpen ? 0xffffff : 0);
      }
      expect(colorAt(solved, maze.grid.center(cell))).toBe(path.includes(cell) ? 0xe5484d : 0xffffff);
    }
  },
);

test('a title stays text in an SVG', () => {
  const svg = writeMaze(generate(), 'svg', { title: '</title><script>迷宫 & "co"\0\ud800' });
  expect(svg.match(/<title>(.*)<\/title>/)[1]).toBe(
    '&#60;/title&#62;&#60;script&#62;迷宫 &#38; &#34;co&#34;  ',
  );
  expect(() => writeMaze(generate(), 'svg', { ink: '"/><script>' })).toThrow('ink must be a color');
});

test.each([
  [{ width: 5 }, 'pdf', { title: '迷宫' }, 'lacks "迷"'],
  [{ width: 2000, height: 2 }, 'pdf', {}, 'too small to print'],
  [{ width: 400, height: 2 }, 'png', { size: 500 }, 'Choose a size of 805 pixels or more'],
  [{ width: 9, height: 9 }, 'png', { size: 9000 }, 'the limit is 64 megapixels'],
  [
    { width: 1100, height: 1100, algorithm: 'binary-tree' },
    'svg',
    {},
    'the limit for this export is 1,100,000',
  ],
  [{ width: 2100, height: 2 }, 'csv', {}, 'the limit is 4,096'],
  [{ shape: 'hex' }, 'tiled', {}, 'only square mazes'],
  [{ algorithm: 'caves' }, 'num', {}, 'made of blocks'],
  [{}, 'svg', { colour: 'red' }, 'There is no option "colour"'],
])('%j as %s with %j is refused with the reason', async (recipe, format, options, reason) => {
  await expect(exportMaze(generate(recipe), format, options)).rejects.toThrow(reason);
});

test('an export says what it cannot show', () => {
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  writeMaze(blocks('S#G'), 'svg', { route: true, onNotice });
  writeMaze(generate({ ends: 'center' }), 'csv', { onNotice });
  writeMaze(generate({ algorithm: 'caves' }), 'array', { onNotice });
  writeMaze(generate(), 'csv', { onNotice });
  writeMaze(generate(), 'num', { onNotice });
  expect(notices).toEqual([
    'This maze has no route, so none is drawn.',
    'This format leaves out which cells are the start and the goal.',
    'This format leaves out which cells are the start and the goal.',
    expect.stringMatching(/^This format leaves out the openings in the border and the ends/),
  ]);
});
