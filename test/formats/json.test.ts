import { describe, expect, test } from 'vitest';
import { readMaze, writeMaze } from '../../src/index.ts';
import { hasWall, passagesOf, respell, sampleRows, sampleWalls, times } from '../support/spellings.ts';

const asFiles = (value) => [
  `// by hand\n${JSON.stringify(value, null, 1).replace(/\n[\]}]$/, ',$&')}`,
  JSON.stringify(value),
  JSON.stringify(value, null, 2),
  `\`\`\`json\n${JSON.stringify(value)}\n\`\`\``,
];
const cellsOf = (rows, make) => rows.map((row, y) => [...row].map((symbol, x) => make(symbol, x, y)));
const placesOf = (rows, wanted) =>
  cellsOf(rows, (symbol, x, y) => (symbol === wanted ? [{ x, y }] : [])).flat(2);
const TYPES = { '#': 'WALL', '.': 'path', S: 'start', G: 'end' };

test.each([
  ['rows in objects', (rows) => ({ level: respell(rows, ['x', '', 's', 'e']).map((cells) => ({ cells })) })],
  ['strings in objects', (rows) => rows.map((line, id) => ({ id, name: 'row', line }))],
  [
    'numbered keys',
    (rows) => Object.fromEntries(respell(rows, [1, 0, 2, 3]).map((row, y) => [`row${y}`, row])),
  ],
  ['cells with a type', (rows) => cellsOf(rows, (symbol) => ({ type: TYPES[symbol], visited: false }))],
  [
    'cells with flags',
    (rows) =>
      cellsOf(rows, (symbol, col, row) => ({
        row,
        col,
        isWall: symbol === '#',
        isStart: symbol === 'S',
        isFinish: symbol === 'G',
      })),
  ],
  [
    'placed cells in one list',
    (rows) => ({
      cells: cellsOf(rows, (symbol, x, y) => ({ x: x + 1, y: y + 1, value: symbol }))
        .flat()
        .reverse(),
    }),
  ],
  [
    'a flat list and its width',
    (rows) => ({ width: rows[0].length, height: rows.length, data: respell(rows, [1, 0, 2, 3]).flat() }),
  ],
  [
    'cells with a status',
    (rows) => cellsOf(rows, (symbol) => ({ status: { ...TYPES, '.': 'unvisited', G: 'target' }[symbol] })),
  ],
  ['the records of a data frame', (rows) => respell(rows, [1, 0, 2, 3]).map((row) => ({ ...row }))],
  [
    'a grid with a player and an exit',
    (rows) => ({
      playerSize: [16, 16],
      tiles: respell(rows, [1, 0, 0, 0]),
      player: placesOf(rows, 'S')[0],
      exit: placesOf(rows, 'G')[0],
    }),
  ],
  [
    'a list of walls',
    (rows) => ({
      width: rows[0].length,
      height: rows.length,
      start: placesOf(rows, 'S')[0],
      goal: placesOf(rows, 'G')[0],
      walls: placesOf(rows, '#'),
    }),
  ],
  ['one string', (rows) => ({ title: 'a, b', maze: rows.join('\n') })],
  ['booleans and nulls', (rows) => respell(rows, [true, null, 'S', 'G'])],
  ['symbols that are JSON’s own', (rows) => respell(rows, ['[', ',', 'S', 'G'])],
  [
    'a longer solution beside it',
    (rows) => ({ solution: times(999, (i) => [i, i, i]), deep: { grid: respell(rows, [1, 0, 2, 3]) } }),
  ],
])('blocks are read from %s', (_, spell) => {
  for (let seed = 0; seed < 8; seed++) {
    const rows = sampleRows(seed, seed % 2 === 0);
    for (const file of asFiles(spell(rows)))
      expect(writeMaze(readMaze(file).maze, 'text')).toBe(`${rows.join('\n')}\n`);
  }
});

const gridOf = (maze, make) =>
  times(maze.height, (y) =>
    times(maze.width, (x) =>
      make(
        times(4, (side) => hasWall(maze, x, y, side)),
        x,
        y,
      ),
    ),
  );
const named = (names, flags) => Object.fromEntries(names.map((name, side) => [name, flags[side]]));
const COMPASS = ['north', 'east', 'south', 'west'];

test.each([
  ['points of the compass', (maze) => gridOf(maze, (walls) => named(COMPASS, walls))],
  [
    'open sides under the same names',
    (maze) =>
      gridOf(maze, (walls) =>
        named(
          COMPASS,
          walls.map((wall) => !wall),
        ),
      ),
  ],
  [
    'an object of walls',
    (maze) =>
      gridOf(maze, (walls, x, y) => ({
        x,
        y,
        visited: true,
        walls: named(['top', 'right', 'bottom', 'left'], walls),
      })),
  ],
  [
    'names in camel case',
    (maze) =>
      gridOf(maze, (walls) =>
        named(['hasTopWall', 'hasRightWall', 'hasBottomWall', 'hasLeftWall'], walls.map(Number)),
      ),
  ],
  [
    'a list of walls',
    (maze) => ({ cells: gridOf(maze, (walls, i, j) => ({ row: j, col: i, walls })).flat() }),
  ],
  ['cells whose i is the column', (maze) => gridOf(maze, (walls, i, j) => ({ i, j, walls })).flat()],
  ['cells whose i is the row', (maze) => gridOf(maze, (walls, j, i) => ({ i, j, walls })).flat()],
  [
    'placed cells with lists from the left',
    (maze) => gridOf(maze, (walls, x, y) => ({ x, y, walls: walls.toReversed() })).flat(),
  ],
  ['bare lists in another order', (maze) => gridOf(maze, ([n, e, s, w]) => [n, s, e, w].map(Number))],
  [
    'lists of exits',
    (maze) => gridOf(maze, (walls) => ({ exits: [...'NESW'].filter((_, side) => !walls[side]) })),
  ],
  ['two sides each', (maze) => gridOf(maze, ([, right, bottom]) => ({ right, bottom }))],
  [
    'columns first',
    (maze) => times(maze.width, (x) => gridOf(maze, (walls) => named(COMPASS, walls)).map((row) => row[x])),
  ],
  [
    'level and upright walls apart',
    (maze) => ({
      horizontalWalls: gridOf(maze, (walls) => walls[2]).slice(0, -1),
      verticalWalls: gridOf(maze, (walls) => walls[1]).map((row) => row.slice(0, -1)),
    }),
  ],
  ['a drawing in strings', (maze) => ({ rows: writeMaze(maze, 'text').trim().split('\n') })],
])('thin walls are read from %s', (_, spell) => {
  for (let seed = 0; seed < 8; seed++) {
    const maze = Object.assign(sampleWalls(seed), { openings: [] });
    for (const file of asFiles(spell(maze))) {
      const opened = readMaze(file).maze;
      expect([opened.width, passagesOf(opened), opened.openings]).toEqual([maze.width, passagesOf(maze), []]);
    }
  }
});

test('the ends beside cells that are objects are found', () => {
  const maze = gridOf(sampleWalls(0), (walls) => named(COMPASS, walls));
  const opened = readMaze(JSON.stringify({ start: { row: 1, col: 2 }, maze, goal: { y: 3, x: 0 } })).maze;
  expect([opened.start, opened.goals]).toEqual([7, [15]]);
  expect(readMaze(`{"goal": [2.0, 2.0], "maze": ${JSON.stringify(maze)}}`).maze.goals).toEqual([12]);
});

test('pairs of numbers are walls in the order that fits the size, and are asked about if both do', () => {
  const file = (cols, obstacles) => JSON.stringify({ rows: 3, cols, obstacles, start: [0, 1], goal: [2, 0] });
  const textOf = (...given) => writeMaze(readMaze(...given).maze, 'text');
  expect(textOf(file(4, [[1, 3]]))).toBe('.S..\n...#\nG...\n');
  expect(() => textOf(file(3, [[1, 2]]))).toThrow('could be x and y, or row and column');
  expect(textOf(file(3, [[1, 2]]), { axes: 'xy' })).toBe('..G\nS..\n.#.\n');
  expect(() => textOf(file(3, [[1, 7]]))).toThrow('a wall outside the 3 × 3 cells');
});

test('of several mazes it names the one that it opened', () => {
  const levels = [0, 1].map((seed) => ({ name: 'level', rows: sampleRows(seed) }));
  expect(readMaze(JSON.stringify({ levels })).notices).toEqual([
    'It holds several grids; this is the one at "levels.1.rows".',
  ]);
});

describe('what is no maze is refused', () => {
  const cells = gridOf(sampleWalls(0), (walls) => named(COMPASS, walls));
  const onLines = (rows) => `{"a": "[",\n"maze": [\n${rows.map((row) => JSON.stringify(row)).join(',\n')}]}`;

  test.each([
    [
      'a list of places',
      JSON.stringify({
        width: 9,
        walls: [
          [1, 2],
          [1, 3],
          [0, 1],
        ],
      }),
      'holds no rows of cells',
    ],
    [
      'a list of people',
      JSON.stringify([
        { name: 'Ada', age: 36 },
        { name: 'Alan', age: 41 },
      ]),
      'holds no rows of cells',
    ],
    [
      'a short row',
      onLines(cells.with(2, cells[2].slice(1))),
      'Line 5: this row has 4 cells, but the first has 5.',
    ],
    [
      'a cell of another kind',
      onLines(cells.with(1, cells[1].with(3, { north: 'yes' }))),
      'Line 4: expected a cell such as',
    ],
    [
      'walls at random',
      JSON.stringify(
        times(6, (y) =>
          times(6, (x) =>
            named(
              COMPASS,
              times(4, (side) => (x * 7 + y * 13 + side * x * y) % 3 === 0),
            ),
          ),
        ),
      ),
      'do not agree',
    ],
    [
      'objects in a program',
      `rows = [\n${'{cells: ["x", "", "x"]},\n'.repeat(4)}]`,
      'is not a row of a maze',
    ],
    ['deep lists', `${'['.repeat(50_000)}${']'.repeat(50_000)}`, 'nested more than 100 levels deep'],
    [
      'a deep field of our own file',
      `{"format":"mazescope","version":${'{"a":'.repeat(9000)}1${'}'.repeat(9001)}`,
      'nested more than 100',
    ],
    [
      'an endless list',
      `[${'0,'.repeat(12_600_000)}0]`,
      'a list has more than the limit of 12,582,912 items',
    ],
    ['a multitude of keys', `{${'"a":1,'.repeat(100_000)}"b":1}`, 'more than the limit of 100,000 keys'],
    ['millions of objects', `[${'{},'.repeat(4_300_000)}{}]`, 'more than the limit of 4,194,304'],
  ])('%s', (_, file, cause) => {
    expect(() => readMaze(file)).toThrow(cause);
  });
});

describe('lists of neighbors', () => {
  const maze = sampleWalls(3, 6, 4);
  const { width, height } = maze;
  const cells = times(maze.cellCount, (cell) => cell);
  const [x, y] = [(cell) => cell % width, (cell) => Math.floor(cell / width)];
  const [start, goal] = [8, 15];
  const inRows = (make) => times(height, (row) => times(width, (column) => make(row * width + column)));
  const keyed = (name) =>
    Object.fromEntries(cells.map((cell) => [name(cell), maze.passages(cell).map(name)]));
  const passages = cells.flatMap((cell) =>
    maze.passages(cell).flatMap((next) => (next > cell ? [[cell, next]] : [])),
  );

  test.each([
    [
      'rows of joined strings',
      (cell) => `${y(cell)},${x(cell)}`,
      (name) => ({ links: inRows((cell) => [maze.passages(cell).map(name).join('/')]) }),
    ],
    [
      'rows of pairs, x first',
      (cell) => [x(cell), y(cell)],
      (name) => ({ grid: inRows((cell) => maze.passages(cell).map(name)) }),
    ],
    [
      'tuples as keys, from 1',
      (cell) => `(${y(cell) + 1}, ${x(cell) + 1})`,
      (name) => ({ graph: keyed(name) }),
    ],
    [
      'x first, beside the size',
      (cell) => `${x(cell)},${y(cell)}`,
      (name) => ({ size: { width, height }, maze: keyed(name) }),
    ],
    ['numbers as keys', (cell) => cell + 1, (name) => ({ adjacency: keyed(name) })],
    [
      'a flat list of numbers',
      (cell) => cell,
      () => ({ width, cells: cells.map((cell) => maze.passages(cell)) }),
    ],
    [
      'cells with places',
      (cell) => ({ x: x(cell), y: y(cell) }),
      (name) => ({
        cells: cells.map((cell) => ({ ...name(cell), neighbors: maze.passages(cell).map(name) })),
      }),
    ],
    [
      'cells with places and pairs',
      (cell) => [x(cell), y(cell)],
      (name) => ({
        cells: inRows((cell) => ({ x: x(cell), y: y(cell), links: maze.passages(cell).map(name) })),
      }),
    ],
    ['passages', (cell) => [y(cell), x(cell)], (name) => ({ edges: passages.map((ends) => ends.map(name)) })],
    [
      'sources and targets',
      (cell) => cell,
      () => ({ links: passages.map(([source, target]) => ({ source, target })) }),
    ],
  ])('are read from %s', (_, name, make) => {
    for (const file of asFiles({ ...make(name), start: name(start), end: name(goal) })) {
      const opened = readMaze(file).maze;
      expect([opened.width, passagesOf(opened), opened.start, opened.goals]).toEqual([
        width,
        passagesOf(maze),
        start,
        [goal],
      ]);
    }
  });

  test('say which order they took, and take the other on request', () => {
    const file = JSON.stringify(keyed((cell) => `${x(cell)},${y(cell)}`));
    expect(readMaze(file).notices[0]).toContain('read as row, column');
    expect(passagesOf(readMaze(file, { axes: 'xy' }).maze)).toEqual(passagesOf(maze));
  });

  test('do not overrule a grid beside them', () => {
    const rows = sampleRows(1);
    const file = JSON.stringify({ graph: keyed((cell) => cell), rows });
    expect(writeMaze(readMaze(file).maze, 'text')).toBe(`${rows.join('\n')}\n`);
  });
});
