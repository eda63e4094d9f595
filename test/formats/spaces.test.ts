import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layersOf } from '../../src/formats/print/drawing.ts';
import { TEXT_FORMAT_NAMES } from '../../src/formats/write.ts';
import { exportMaze, generate, geometry, readMaze, solve, writeMaze } from '../../src/index.ts';
import { samples } from '../support/long-form.ts';
import { anySeed, anySpace } from '../support/mazes.ts';

const anyMaze = fc
  .tuple(anySpace, anySeed, fc.constantFrom('region-merge', 'caves', 'dungeon'))
  .map(([space, seed, algorithm]) => generate({ ...space, seed, algorithm, costs: 0.3 }));
const FLOORS = writeMaze(generate({ floors: 2, width: 4, height: 3 }), 'json');
const shapesOf = (maze, name) => [
  ...layersOf(maze, { route: true, walls: 0.1, ink: '#000000' }).find((layer) => layer.name === name).shapes,
];

test('a space is written as version 3, and opens as the same maze from its file and its pictures', () =>
  fc.assert(
    fc.asyncProperty(anyMaze, async (maze) => {
      const file = writeMaze(maze, 'json');
      expect(JSON.parse(file).version).toBe(3);
      for (const content of [file, writeMaze(maze, 'svg'), await exportMaze(maze, 'png', { size: 200 })]) {
        const opened = readMaze(content).maze;
        expect([opened.open, opened.grid.stairs, opened.wrap, opened.goals]).toEqual([
          maze.open,
          maze.grid.stairs,
          maze.wrap,
          maze.goals,
        ]);
        expect(writeMaze(opened, 'json')).toBe(file);
      }
    }),
    { numRuns: samples(40) },
  ));

test('a maze that an earlier version can hold is written in that version', () => {
  const versionOf = (recipe) =>
    JSON.parse(writeMaze(generate({ floors: 1, wrap: 'none', ...recipe }), 'json')).version;
  expect([{}, { algorithm: 'blobby-division', shape: 'hex' }, { weave: 1 }].map(versionOf)).toEqual([
    1, 1, 2,
  ]);
});

test('the fields of version 3 mean nothing in an earlier file', () => {
  const file = writeMaze(generate({ width: 4, height: 3 }), 'json');
  const withOthers = file.replace('"title"', '"floors": 5, "wrap": "torus", "stairs": 1, "title"');
  expect(writeMaze(readMaze(withOthers).maze, 'json')).toBe(file);
});

test.each(TEXT_FORMAT_NAMES.filter((name) => !['json', 'svg'].includes(name)))(
  '%s refuses every space',
  (format) => {
    fc.assert(
      fc.property(
        anyMaze,
        (maze) => void expect(() => writeMaze(maze, format)).toThrow(/only flat mazes|thin walls/),
      ),
      { numRuns: samples(20) },
    );
  },
);

test.each([
  [
    /"stairs": .*\],/,
    '"stairs": [[0, 0, 1]],',
    /Line \d+.*A stair must be \[x, y, floor\], a cell below the top floor/is,
  ],
  [/"stairs": .*\],/, '"stairs": [],', /passage that is not open from the other side/],
  ['"floors": 2', '"floors": 3', /"cells" .*9/],
  ['"floors": 2', '"floors": 2, "wrap": "klein"', /wrap must be one of none, cylinder, torus, mobius/],
  ['"start": [0,0,0]', '"start": [0,3,0]', /\(0, 3, 0\) is not a cell/],
])('a file with %s changed to %s is refused, with the cause', (from, to, cause) => {
  expect(() => readMaze(FLOORS.replace(from, to))).toThrow(cause);
});

test('a printed route moves only between cells that lie side by side, and skips nothing but its links', () => {
  fc.assert(
    fc.property(anySpace, anySeed, (space, seed) => {
      const maze = Object.assign(generate({ ...space, seed }), { openings: [] });
      const { path } = solve(maze, { algorithm: 'bfs' });
      const isOnRoute = ({ from, to }) =>
        Math.abs(path.indexOf(from) - path.indexOf(to)) === 1 && path.includes(from) && path.includes(to);
      const taken = geometry(maze).links.filter(isOnRoute);
      const lines = shapesOf(maze, 'route');
      const length = lines
        .flatMap((line) => line.slice(1).map(({ x, y }, i) => Math.hypot(x - line[i].x, y - line[i].y)))
        .reduce((a, b) => a + b, 0);
      expect([lines.length, length]).toEqual([
        taken.length + 1,
        path.length - 1 - taken.filter(({ kind }) => kind === 'stair').length,
      ]);
    }),
  );
});

test('each open link is numbered at both of its ends', () => {
  const maze = generate({ shape: 'cube', height: 4 });
  const digits = geometry(maze)
    .links.map(({ number }) => number)
    .join('');
  expect(shapesOf(maze, 'links')).toHaveLength(2 * digits.length);
});

test.each([1, 3, 12])(
  'the net of a cube of %d has one tab for each seam, which lies on no face and inside the picture',
  (height) => {
    const maze = generate({ shape: 'cube', height });
    const { grid } = maze;
    const [left, top, width, depth] = /viewBox="(.*?)"/
      .exec(writeMaze(maze, 'svg'))[1]
      .split(' ')
      .map(Number);
    const seams = shapesOf(maze, 'tabs').map(([from, first, second, to]) => {
      for (const { x, y } of [first, second]) {
        expect(grid.locate(x, y)).toBe(-1);
        expect(Math.min(x - left, y - top, left + width - x, top + depth - y)).toBeGreaterThan(0);
      }
      const [dx, dy] = [(to.x - from.x) / height, (to.y - from.y) / height];
      const cell = grid.locate(from.x + (dx - dy) / 2, from.y + (dx + dy) / 2);
      const side = [0, 1, 2, 3].find(
        (each) => grid.sideLine(cell, each)[0].x === from.x && grid.sideLine(cell, each)[0].y === from.y,
      );
      expect(grid.isLink(cell, grid.neighbor(cell, side))).toBe(true);
      return [cell, grid.neighbor(cell, side)]
        .map((each) => grid.sheetOf(each))
        .sort()
        .join();
    });
    expect([seams.length, new Set(seams).size]).toEqual([7, 7]);
  },
);
