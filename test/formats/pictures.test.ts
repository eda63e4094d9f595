import { expect, test } from 'vitest';
import { generate, readMaze, readPicture, solve } from '../../src/index.ts';
import { Random } from '../../src/maze/random.ts';
import { asBlocks } from '../../src/maze/reshape.ts';
import { asJpeg, asPng, BLACK, paint, paintMaze, WHITE } from '../support/painter.ts';
import { passagesOf, sampleWalls } from '../support/spellings.ts';

const GREY = [90, 90, 90, 255];
const edgeDistance = ({ x, y, width, height }) => Math.min(x, y, width - x, height - y);
const walls =
  (style, encode = asPng) =>
  (maze) => [maze, encode(paintMaze(maze, style))];
const blocks =
  (style, encode = asPng) =>
  (maze) =>
    walls(style, encode)(asBlocks(maze));

const withRoute = (color) => (maze) => {
  const centers = solve(maze).path.map((cell) => maze.grid.center(cell));
  const isBetween = (at, a, b) => at > Math.min(a, b) - 0.1 && at < Math.max(a, b) + 0.2;
  const isOnRoute = ({ u, v }) =>
    centers.some(
      (to, i) => i > 0 && isBetween(u, centers[i - 1].x, to.x) && isBetween(v, centers[i - 1].y, to.y),
    );
  return walls({ pitch: 14, margin: 4, over: (at) => (isOnRoute(at) ? color : undefined), samples: 1 })(maze);
};

const PICTURES = {
  'a pixel per block': blocks({ pitch: 1, samples: 1 }),
  'a pixel per block, in a margin': blocks({ pitch: 1, margin: 3, samples: 1 }),
  'two pixels per block': blocks({ pitch: 2, samples: 1 }),
  'large blocks': blocks({ pitch: 12, margin: 7 }),
  'blocks of a fractional size': blocks({ pitch: 4.37, margin: 2.6 }),
  'blocks in a JPEG': blocks({ pitch: 5, margin: 9 }, asJpeg),
  'light blocks on black': blocks({ pitch: 6, margin: 9, ink: WHITE, paper: BLACK }),
  hairlines: walls({ pitch: 9, wall: 1 }),
  'hairlines at a fractional pitch': walls({ pitch: 11.3, wall: 1.2, margin: 5.5 }),
  'thin walls': walls({ pitch: 16, margin: 12 }),
  'thick walls': walls({ pitch: 18, wall: 6, margin: 4 }),
  'walls wider than the passages': walls({ pitch: 15, wall: 10, margin: 6 }),
  'pale walls in a JPEG': walls({ pitch: 10, wall: 1, margin: 6, ink: [120, 120, 120, 255] }, asJpeg),
  transparency: walls({ pitch: 14, paper: [0, 0, 0, 0] }),
  'white walls on nothing': walls({ pitch: 14, ink: WHITE, paper: [0, 0, 0, 0] }),
  'colored walls': walls({
    pitch: 14,
    wall: 3,
    margin: 8,
    ink: [30, 90, 220, 255],
    paper: [255, 245, 220, 255],
  }),
  'light walls on a dark floor': walls({
    pitch: 14,
    margin: 10,
    ink: [200, 205, 220, 255],
    paper: [20, 24, 35, 255],
  }),
  'a frame': walls({ pitch: 14, margin: 20, over: (at) => (edgeDistance(at) < 8 ? GREY : undefined) }),
  'a surround that touches the blocks': blocks({
    pitch: 6,
    margin: 20,
    over: (at) => (edgeDistance(at) < 20 ? GREY : undefined),
  }),
  'a caption': walls({
    pitch: 14,
    margin: 30,
    over: ({ x, y }) => (y > 6 && y < 16 && x > 30 && x < 90 && (x + y) % 5 < 2 ? BLACK : undefined),
  }),
  'a title bar': walls({ pitch: 14, margin: 30, over: ({ y }) => (y > 8 && y < 17 ? BLACK : undefined) }),
  'a route in blue': withRoute([0, 0, 200, 255]),
  'a route in gray': withRoute([128, 128, 128, 255]),
};

test.each(Object.keys(PICTURES))('a maze is traced from a picture with %s', async (name) => {
  for (let seed = 0; seed < 8; seed++) {
    const [maze, file] = PICTURES[name](sampleWalls(seed));
    const opened = (await readPicture(file)).maze;
    expect([seed, opened.width, opened.height, opened.start, opened.goals]).toEqual([
      seed,
      maze.width,
      maze.height,
      maze.start,
      maze.goals,
    ]);
    expect(passagesOf(opened)).toEqual(passagesOf(maze));
  }
});

test('blocks need not keep to odd rows and columns', async () => {
  const { maze } = readMaze(
    '###S######\n#...#....#\n#.#...##.#\n#.####...#\n#..#...###\n##.#.#...#\n#..#.###.#\n########G#',
  );
  for (const pitch of [1, 3, 7.5]) {
    const opened = (await readPicture(asPng(paintMaze(maze, { pitch })))).maze;
    expect([passagesOf(opened), opened.start, opened.goals]).toEqual([
      passagesOf(maze),
      maze.start,
      maze.goals,
    ]);
  }
});

test('a green cell is the start and a red one the goal', async () => {
  const near = (u, v, x, y) => Math.hypot(u - x - 0.55, v - y - 0.55) < 0.3;
  const over = ({ u, v }) =>
    near(u, v, 3, 2) ? [0, 160, 60, 255] : near(u, v, 1, 0) ? [220, 30, 30, 255] : undefined;
  const { maze, summary } = await readPicture(asPng(paintMaze(sampleWalls(0), { pitch: 20, over })));
  expect([maze.start, maze.goals, summary]).toEqual([13, [1], 'Picture of dark thin walls, 5 × 4.']);
});

test('invert overrules the guess', async () => {
  const maze = asBlocks(Object.assign(sampleWalls(1), { openings: [] }));
  const file = asPng(paintMaze(maze, { pitch: 5, margin: 5, ink: WHITE, paper: BLACK }));
  expect(passagesOf((await readPicture(file, { invert: true })).maze)).toEqual(passagesOf(maze));
});

const random = new Random('noise');
const noise = Array.from({ length: 100 * 100 }, () => random.below(2));
const inkIf = (holds) => (x, y) => (holds(x, y) ? BLACK : WHITE);
const framed = (holds) => inkIf((x, y) => Math.min(x, y, 200 - x, 200 - y) < 3 || holds(x, y));

test.each([
  ['graph paper', inkIf((x, y) => x % 20 < 2 || y % 20 < 2 || x > 198 || y > 198)],
  ['a chessboard', framed((x, y) => (Math.floor(x / 25) + Math.floor(y / 25)) % 2 === 0)],
  ['a QR code', inkIf((x, y) => noise[Math.floor(y / 8) * 100 + Math.floor(x / 8)])],
  ['rings', inkIf((x, y) => Math.hypot(x - 100, y - 100) % 14 < 2 && Math.hypot(x - 100, y - 100) < 95)],
  ['framed rings', framed((x, y) => Math.hypot(x - 100, y - 100) % 14 < 2)],
  ['slanted lines in a frame', framed((x, y) => (x + y) % 20 < 2)],
  ['an empty frame', framed(() => false)],
  ['a silhouette', inkIf((x, y) => Math.abs(x - 100) + Math.abs(y - 100) < 80)],
])('%s is refused', async (_, colorAt) => {
  await expect(readPicture(asPng(paint(200, 200, colorAt)))).rejects.toThrow('shows no square maze');
});

test('a picture that cannot be read says why', async () => {
  const file = asPng(paintMaze(generate({ width: 5, height: 5 }), { pitch: 9 }));
  const huge = Buffer.from(file);
  huge.writeUInt32BE(90_000, 16);
  huge.writeUInt32BE(90_000, 20);
  await expect(readPicture(huge)).rejects.toThrow('90,000 × 90,000 pixels; the limit is 64 megapixels');
  await expect(readPicture(file.subarray(0, 90))).rejects.toThrow('damaged');
  await expect(readPicture(asPng(paint(9, 9, () => WHITE)))).rejects.toThrow('all of one tone');
  await expect(readPicture(Buffer.from('RIFF....WEBP'))).rejects.toThrow('only PNG, JPEG, GIF and BMP');
  expect(() => readMaze(file)).toThrow('read it with readPicture()');
  expect((await readPicture(Buffer.concat([file, Buffer.from('trailing')]))).maze.width).toBe(5);
});
