import { describe, expect, test } from 'vitest';
import { readMaze, solve, writeMaze } from '../../src/index.ts';
import { joined, respell, sampleRows, times } from '../support/spellings.ts';

const textOf = (content, options) => writeMaze(readMaze(content, options).maze, 'text');
const quoted = (table, mark = '"') => table.map((row) => row.map((symbol) => mark + symbol + mark));
const nested = (table, [open, close] = '[]', between = ',\n  ') =>
  open + table.map((row) => open + row.join(', ') + close).join(between) + close;
const plain = (symbols, separator, end) => (rows) => joined(respell(rows, symbols), separator, end);

const SPELLINGS = {
  'hashes and spaces': plain('# SE'),
  'trimmed lines': (rows) => plain('# SG')(rows).replace(/ +$/gm, ''),
  'lower-case ends': plain('#.se'),
  'A and B': plain('# AB'),
  'stars for walls': plain('* ST'),
  'stars for floor': plain('#*SE'),
  'dashes for walls': plain('-.SE'),
  'dashes for floor': plain('X-SG', ' '),
  'o for walls': plain('o SE'),
  'o for floor': plain('xose'),
  'pluses for walls': plain('+ SE'),
  letters: plain('WPSE'),
  'Pac-Man': plain('% P.'),
  'full blocks': plain('█ SG'),
  shades: plain('█░SG'),
  emoji: plain(['⬛️', '⬜️', 'S', 'G']),
  'astral emoji': plain(['🌲', '🟫', 'S', 'G']),
  Chinese: plain('墙　起终'),
  'each block twice': plain(['██', '  ', 'SS', 'GG']),
  'each block twice, with single marks': plain(['##', '  ', 'S ', ' G']),
  'brackets for walls': plain(['[]', '  ', 'S ', 'G ']),
  'spaced, with a blank floor': plain('# SG', ' '),
  'spaced X': plain('X SE', ' '),
  digits: plain('1023'),
  'digits, with 0 for wall': plain('0123'),
  'spaced digits': plain('1023', ' '),
  'digits with letters': plain('10SE', ' '),
  'aligned numbers': plain([' -1', '  0', '  2', '  3']),
  floats: plain(['1.000000e+00', '0.000000e+00', '2.000000e+00', '3.000000e+00'], ' '),
  commas: plain('1023', ',', '\r\n'),
  'commas and spaces': plain('1023', ', ', ',\n'),
  semicolons: plain('01SG', ';'),
  'tabs with empty cells': plain(['x', '', 'S', 'E'], '\t'),
  'commas with empty cells': plain(['1', '', 'S', 'E'], ','),
  'quoted fields': (rows) => joined(quoted(respell(rows, '#.SG')), ','),
  'TRUE and FALSE': plain(['TRUE', 'FALSE', 'S', 'G'], '\t'),
  'True for floor': plain(['False', 'True', 'S', 'G'], ' '),
  words: plain(['wall', 'path', 'start', 'end'], ' '),
  'a data frame': (rows) =>
    joined(
      [['', ...times(rows[0].length, String)], ...respell(rows, '1023').map((row, y) => [y, ...row])],
      ',',
    ),
  JSON: (rows) => JSON.stringify(respell(rows, [1, 0, 2, 3])),
  'indented JSON in an object': (rows) =>
    JSON.stringify({ name: 'x', grid: respell(rows, [1, 0, 'S', 'G']) }, null, 2),
  'JSON strings': (rows) => JSON.stringify({ rows }),
  'Python lists': (rows) =>
    `# week 3\nmaze = ${nested(quoted(respell(rows, '# SE'), "'"))}\nprint(solve(maze))\n`,
  'Python lists with comments': (rows) => `maze = ${nested(respell(rows, '1023'), '[]', ',  # a row\n')}`,
  'a script with comments of every kind': (rows) =>
    `// Sam's level\n{ name: "Cellar", /* [9,9,9] */ grid: ${nested(respell(rows, '1023'), '[]', ', /* [1,2] */ //top\n// [1,1,1],\n')} }`,
  'Python lists with rows commented out': (rows) =>
    `maze = ${nested(respell(rows, '1023'), '[]', ",\n#[1,1,1], isn't used\n")}`,
  'Python tuples': (rows) => nested(respell(rows, '1023'), '()'),
  'printed rows': (rows) =>
    respell(rows, '1023')
      .map((row) => `[${row.join(', ')}]\n`)
      .join(''),
  NumPy: (rows) => nested(respell(rows, ['1.', '0.', '2.', '3.'])).replaceAll(',', ''),
  C: (rows) => `int maze[${rows.length}][${rows[0].length}] = ${nested(respell(rows, '1023'), '{}')};`,
  'C strings': (rows) => `char *maze[] = {\n${rows.map((row) => `  "${row}",\n`).join('')}};`,
  'a multi-line string': (rows) => `MAZE = """\n${rows.join('\n')}\n"""\n`,
  'a chat message': (rows) => `Here it is:\n\`\`\`text\n${rows.join('\n')}\n\`\`\`\nGood luck!`,
  'terminal colors': plain(['\x1b[41m#\x1b[0m', ' ', 'S', 'G']),
  'a title and a legend': (rows) => `Maze 3, by Sam\n=====\n\n${plain('# SG')(rows)}\nS = start, G = goal\n`,
  'a comment': (rows) => `# made by hand\n${plain('#.SG')(rows)}`,
  'a title over a table': (rows) => `Level one,,,\n${plain('1023', ',')(rows)}`,
  'rows and columns': (rows) => `${rows.length} ${rows[0].length}\n${plain('1023', ' ')(rows)}`,
  'a size over unspaced digits': (rows) => `${rows[0].length} ${rows.length}\n${plain('1023')(rows)}`,
  'a size on two lines': (rows) => `${rows.length}\n${rows[0].length}\n${plain('# SE')(rows)}`,
  'a size with a comma': (rows) => `${rows.length},${rows[0].length}\n${plain('1023', ',')(rows)}`,
  'doubled dots': plain(['##', '..', 'SS', 'GG']),
  'doubled shades': plain(['██', '░░', 'S ', 'G ']),
  'full-width forms': plain('＃　ＳＥ'),
  'green and red': plain(['⬛', '⬜', '🟩', '🟥']),
  bars: plain('1023', '|'),
  Markdown: (rows) =>
    respell(rows, '#.SG')
      .map((row, y) => `| ${row.join(' | ')} |\n${y === 0 ? `${'|---'.repeat(row.length)}|\n` : ''}`)
      .join(''),
  MATLAB: (rows) =>
    `M = [${respell(rows, '1023')
      .map((row) => row.join(' '))
      .join(';\n')}];`,
  'rules above and below': (rows) => `Maze\n${'='.repeat(rows[0].length)}\n${plain('# SG')(rows)}\n-----\n`,
  'double spacing': plain('# SG', '', '\n\n'),
  'an indent': (rows) => plain('# SG')(rows).replace(/^(?=.)/gm, '    '),
  'UTF-16 without a mark': (rows) => Buffer.from(plain('█ SG')(rows), 'utf16le'),
};

test.each(Object.keys(SPELLINGS))('blocks are read from %s', (name) => {
  for (let seed = 0; seed < 24; seed++) {
    const rows = sampleRows(seed, seed % 2 === 0);
    expect(textOf(SPELLINGS[name](rows))).toBe(`${rows.join('\n')}\n`);
  }
});

test.each([
  ['10', ''],
  ['01', ' '],
  ['# ', ''],
  ['* ', ''],
  ['o-', ' '],
  ['-o', ','],
  [['true', 'false'], ' '],
  [['255', '0'], ' '],
  [['0', '255'], ' '],
])(
  'without marks, the frame tells that in %j the first is wall, and its gaps are the ends',
  (symbols, separator) => {
    for (let seed = 0; seed < 24; seed++) {
      const rows = sampleRows(seed);
      const text = plain(symbols, separator)(rows);
      expect(textOf(text)).toBe(`${rows.join('\n')}\n`);
      expect(readMaze(text).notices.at(-1)).toMatch(/^The ends are the gaps in the border/);
    }
  },
);

test.each([
  ['1 for floor, corner to corner', '1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1', 'S###\n..#.\n#.##\n...G\n'],
  ['0 for floor, corner to corner', '[[0,1,0,0],[0,0,0,1],[1,0,1,0],[0,0,0,0]]', 'S#..\n...#\n#.#.\n...G\n'],
  [
    'obstacles that touch the rim',
    '0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0',
    'S#...\n.#.#.\n.....\n.###.\n...#G\n',
  ],
  ['a grid too small to have a frame', 'maze = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]', 'S#.\n.#.\n..G\n'],
  ['nothing but floor between two marks', '2,0\n0,3', 'S.\n.G\n'],
  ['open ground', '0,0,0,0,0\n0,0,1,0,0\n0,0,1,0,0\n0,0,0,0,0', 'S....\n..#..\n..#..\n....G\n'],
  ['a drawn route', '#####\nS**.#\n#.*.#\n#.**G\n#####', '#####\nS...#\n#...#\n#...G\n#####\n'],
  ['a frame of lines', '+---+\n|S# |\n|  G|\n|###|\n+---+', '#####\n#S#.#\n#..G#\n#####\n#####\n'],
  ['leading spaces that are floor', '  #S\n #  \n   G', '..#S\n.#..\n...G\n'],
  ['trimmed rows without a frame', 'S #\n ##  G\n', 'S.#...\n.##..G\n'],
  ['ragged rows of dots', '#####\n#S.G\n###', '#####\n#S.G#\n#####\n'],
  [
    'ends given in code',
    'grid = [[0,0,1],[1,0,1],[1,0,0],[1,1,0]]\nstart = (0, 1)\ngoal = (3, 2)',
    '.S#\n#.#\n#..\n##G\n',
  ],
  ['ends counted from 1', '1 1\n4 3\n..##\n#..#\n##..', 'S.##\n#..#\n##.G\n'],
  [
    'an open rim',
    '0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n0 1 0 0 0\n0 0 0 0 0',
    'S....\n.###.\n...#.\n.#...\n....G\n',
  ],
  ['a goal that comes first', '#####\n#$ @#\n#####', '#####\n#G.S#\n#####\n'],
  [
    'named axes in JSON',
    JSON.stringify(
      {
        start: { x: 1, y: 0 },
        end: { x: 0, y: 2 },
        grid: [
          [0, 0, 0],
          [0, 1, 0],
          [0, 0, 0],
        ],
      },
      null,
      1,
    ),
    '.S.\n.#.\nG..\n',
  ],
  [
    'named axes in Java',
    'int startRow = 1, startCol = 0;\nint endRow = 0, endCol = 2;\nint[][] m = {{0,0,0},{0,1,0},{0,0,0}};',
    '..G\nS#.\n...\n',
  ],
  ['lettered ends above the grid', 'S 0 3\nG 2 0\n0 0 1 0\n1 0 1 0\n0 0 0 0', '..#S\n#.#.\nG...\n'],
  ['one unknown mark', '0 0 1\n1 0 1\n1 0 9', 'S.#\n#.#\n#.G\n'],
])('%s', (_, text, meant) => {
  expect(textOf(text)).toBe(meant);
});

test('digits beside lettered ends are costs', () => {
  const { maze, notices } = readMaze('S 9 G\n1 # 2\n1 1 1');
  expect([solve(maze, { algorithm: 'dijkstra' }).cost, notices]).toEqual([
    7,
    [expect.stringMatching(/^Digits/)],
  ]);
});

test.each(['', 'NaN'])('a cell of %j in a table of digits is asked about', (fault) => {
  expect(() => readMaze(`1,0,1,1\n1,0,${fault},1\n1,1,0,1`)).toThrow('could be wall or floor');
});

test('it says what it understood and what it assumed', () => {
  const { maze, summary, notices } = readMaze('Week 3\n\nXXXXX\nX@  X\nX X$X\nXXXX');
  expect([maze.title, summary, ...notices]).toEqual([
    'Week 3',
    'Blocks, 5 × 4, "X" is wall.',
    'Line 1 was taken for a note.',
    'Short rows, the first on line 6, were filled up with floor.',
    '"@" was taken for the start and "$" for the goal.',
  ]);
});

describe('what is really ambiguous is asked', () => {
  test('which symbol is wall', () => {
    const text = 'kkqq\nqqkk\nqqkk\nkkqq';
    expect(() => readMaze(text)).toThrow('Either "k" or "q" could be the wall.');
    expect(textOf(text, { wall: 'q' })).toMatch(/^[S.]{2}##\n##/);
    expect(() => readMaze(text, { wall: 'z' })).toThrow('wall must be one of "k", "q"; got "z".');
  });

  test('what a third symbol is', () => {
    const text = '#######\n#S.~.G#\n#.~#..#\n#.....#\n#######';
    expect(() => readMaze(text)).toThrow('Line 2: "~" could be wall or floor.');
    expect(
      [['#'], ['#', '~']].map((wall) => solve(readMaze(text, { wall }).maze, { algorithm: 'bfs' }).cost),
    ).toEqual([4, 8]);
  });

  test('which number is the row', () => {
    const text = '0 1\n2 2\n...\n.#.\n...';
    expect(() => readMaze(text)).toThrow('Line 1: the two numbers could be x and y, or row and column.');
    expect(['xy', 'row-column'].map((axes) => readMaze(text, { axes }).maze.start)).toEqual([3, 1]);
  });
});

test.each([
  ['Dear all,\nthe maze is late.\nSorry!', /^Line 1: "Dear all," is not a row of a maze/],
  ['hello', /^Line 1: "hello" is not a row/],
  ['name,age,town\nAda,36,London\nAlan,41,Wilmslow\nGrace,85,Arlington', /^Line \d: .* is not a row/],
  [
    joined(
      times(9, (y) => times(9, (x) => (x * 37 + y * 11) % 100)),
      ',',
    ),
    /^Line \d: .* is not a row/,
  ],
  ['def solve(maze):\n    for row in maze:\n        print(row)\n', /^Line \d: .* is not a row/],
  ['#####\n#S..#\nsee page two\n#..G#\n#####', /^Line 3: "see page two" is not a row/],
  ['S.#\n#.S\nG..', 'Line 2: a second start; the first is on line 1.'],
  ['S.#\n..#\n\nG..', 'Line 3 is blank, in the middle of the maze.'],
  ['#########\n#S\t#G#\n# ##### #\n#       #\n#########', 'Line 2 has a tab'],
  ['+----+------+\n| id | name |\n+----+------+\n', /^Line 2: .* is not a row/],
  ['###', 'Every cell is a wall'],
  [
    '5 9\n#########\n#S.....G#\n#########',
    'Line 1 gives the size as 5 by 9, but the maze is 9 wide and 3 high.',
  ],
  ['3 5\n0 0\n1 3\n#####\n#...#\n#####', /^Line 2: the start or the goal given here is in a wall/],
  ['[[1,1,1,1,1],\n[1,0,0,0,1],\n[1,0,1,0,1],\n[1,0,0', 'Line 3: the list of rows breaks off here.'],
  ['.'.repeat(5000), 'the limit is 4,096'],
  ['#\n'.repeat(9000), 'the limit for a maze is 4,096'],
  [`${'#.'.repeat(1500)}\n`.repeat(3000), 'the limit is 4,194,304'],
])('text that is no maze, %#: the cause is named', (text, cause) => {
  expect(() => readMaze(text)).toThrow(cause);
});

describe('many G beside one S and one E', () => {
  test.each([
    ['gold', '#######\n#S.G#E#\n#G#...#\n#######', { wall: '#' }],
    ['grass', 'XXXXXXX\nXSGGXEX\nXGXGGGX\nXXXXXXX', {}],
  ])('are %s, and no goals', (_, text, options) => {
    expect(textOf(text, options)).toBe('#######\n#S..#G#\n#.#...#\n#######\n');
  });

  test('are no goals between thin walls either', () => {
    const { maze } = readMaze('+---+---+\n| S   G |\n+---+   +\n| E   G |\n+---+---+');
    expect(maze.goals).toEqual([2]);
  });

  test('but beside a letter that need not be a goal, the reader asks', () => {
    const text = '#######\n#S.G#T#\n#G#...#\n#######';
    expect(() => readMaze(text, { wall: '#' })).toThrow('Either "G" or "T" could mark the goal');
    expect(readMaze(text, { goal: 'T' }).maze.goals).toEqual([12]);
  });
});
