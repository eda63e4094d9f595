import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AmbiguousError } from '../../src/formats/common/reading.ts';
import { reassignRole } from '../../src/formats/common/role-assignment.ts';
import { readAnyMaze } from '../../src/formats/read.ts';
import { generate, readMaze, solve, writeMaze } from '../../src/index.ts';
import { Random } from '../../src/maze/random.ts';
import { asBlocks } from '../../src/maze/reshape.ts';
import { samples } from '../support/long-form.ts';
import { blocks } from '../support/mazes.ts';
import {
  hasWall,
  joined,
  mouseCells,
  passagesOf,
  respell,
  sampleRows,
  sampleWalls,
  times,
} from '../support/spellings.ts';

const textOf = (content, options) => writeMaze(readMaze(content, options).maze, 'text');
const noticesOf = (content, options) => readMaze(content, options).notices.join(' ');
const drawn = (rows) => `${rows.join('\n')}\n`;
const gist = (maze) => [maze.width, passagesOf(maze), maze.start, maze.goals];

describe('Pac-Man', () => {
  test.each([
    ['a ghost', '%%%%%%%\n%P G .%\n%%%%%%%', '#S...G#'],
    ['ghosts and capsules', '%%%%%%%%\n%PGoG .%\n%%%%%%%%', '#S....G#'],
    ['food everywhere', '%%%%%%%%\n%P G...%\n%%%%%%%%', '#S..GGG#'],
    ['dashes for floor', '%%%%%%%\n%P-G-.%\n%%%%%%%', '#S...G#'],
    ['no food, so that G is the goal', '%%%%%%%\n%P  G %\n%%%%%%%', '#S..G.#'],
  ])('with %s', (_, layout, corridor) => {
    expect(textOf(layout).split('\n')[1]).toBe(corridor);
  });

  test('says what it assumed, and can be overruled', () => {
    const layout = '%%%%%%%\n%P G .%\n%%%%%%%';
    expect(noticesOf(layout)).toBe('As in Pac-Man, it runs from "P" to the nearest "."; "G" is floor.');
    expect(textOf(layout, { goal: 'G' }).split('\n')[1]).toBe('#S.G..#');
  });
});

describe('without a frame', () => {
  const unframed = (seed) =>
    sampleRows(seed, true)
      .slice(1, -1)
      .map((row) => row.slice(1, -1));

  test.each(['@-', '10', 'xo'])('a maze of %s runs from corner to corner', (symbols) => {
    for (let seed = 0; seed < 200; seed++)
      expect(textOf(joined(respell(unframed(seed), symbols))), `seed ${seed}`).toBe(drawn(unframed(seed)));
  });

  /** Scattered blocks, with a way from corner to corner. */
  function scattered(seed, smallest) {
    const random = new Random(`scattered ${seed}`);
    for (;;) {
      const [width, height, percent] = [
        smallest + random.below(9),
        smallest + random.below(9),
        10 + random.below(35),
      ];
      const rows = times(height, () => times(width, () => (random.below(100) < percent ? '#' : '.')));
      [rows[0][0], rows[height - 1][width - 1]] = 'SG';
      const maze = blocks(joined(rows));
      if (maze.ground.includes(1) && solve(maze).solved) return rows.map((row) => row.join(''));
    }
  }

  test.each([
    ['1 for wall', '10', 4],
    ['1 for floor', '01', 7],
  ])('no grid with %s comes out inverted', (_, symbols, smallest) => {
    for (let seed = 0; seed < 500; seed++) {
      const rows = scattered(seed, smallest);
      expect(textOf(joined(respell(rows, symbols), ' ')), `seed ${seed}`).toBe(drawn(rows));
    }
  });

  test('the guess is owned up to', () => {
    expect(noticesOf('0 1 0\n0 1 0\n0 0 0')).toMatch(
      /^Nothing says which is wall, so "1" was taken for it and "0" for floor\./,
    );
  });
});

describe('a number for each cell', () => {
  const sums = (maze, bits, areOpen = false) =>
    times(maze.height, (y) =>
      times(maze.width, (x) =>
        bits.reduce((sum, bit, side) => sum + (hasWall(maze, x, y, side) !== areOpen ? bit : 0), 0),
      ),
    );
  const hex = (table) => table.map((row) => row.map((sum) => sum.toString(16).toUpperCase()));
  const closed = (seed, ...size) => Object.assign(sampleWalls(seed, ...size), { openings: [] });

  test.each([
    ['hexadecimal digits', (maze) => joined(hex(sums(maze, [1, 2, 4, 8])))],
    [
      'small letters and Windows line ends',
      (maze) => joined(hex(sums(maze, [1, 2, 4, 8])), '', '\r\n').toLowerCase(),
    ],
    ['spaced digits under a title', (maze) => `Level one\n${joined(hex(sums(maze, [1, 2, 4, 8])), ' ')}`],
    ['decimals with commas', (maze) => joined(sums(maze, [1, 2, 4, 8]), ',')],
    ['another order of bits', (maze) => joined(hex(sums(maze, [8, 4, 2, 1])))],
    ['open sides in JSON', (maze) => JSON.stringify(sums(maze, [1, 4, 2, 8], true))],
    [
      'a C array',
      (maze) =>
        `int m[][20] = {\n${hex(sums(maze, [1, 2, 4, 8]))
          .map((row) => `{0x${row.join(', 0x')}},\n`)
          .join('')}};`,
    ],
  ])('is read from %s', (_, spell) => {
    for (let seed = 0; seed < 24; seed++)
      expect(gist(readMaze(spell(closed(seed))).maze)).toEqual(gist(closed(seed)));
  });

  test('takes its ends as x and y, and no title from its route', () => {
    const { maze, summary } = readMaze(
      `${joined(hex(sums(closed(1, 6, 6), [1, 2, 4, 8])))}\n1,0\n4,5\nESEEEE\n`,
    );
    expect([maze.start, maze.goals, maze.title, summary]).toEqual([
      1,
      [34],
      '',
      'Thin walls, 6 × 6, as the sum of each cell’s walls: north 1, east 2, south 4, west 8.',
    ]);
  });

  test.each([
    ['a typo', (rows) => rows.with(2, `G${rows[2].slice(1)}`), 'Line 3: '],
    ['a typo in the last row', (rows) => rows.with(5, `${rows[5].slice(0, -1)}x`), 'Line 6: '],
    ['a digit too few', (rows) => rows.with(3, rows[3].slice(1)), 'Line 4: '],
    ['its last rows missing', (rows) => rows.slice(0, 3), 'Line 3: the drawing ends without its bottom wall'],
  ])('is refused with %s', (_, spoil, cause) => {
    const rows = joined(hex(sums(closed(0, 12, 6), [1, 2, 4, 8])))
      .trim()
      .split('\n');
    expect(() => readMaze(drawn(spoil(rows)))).toThrow(cause);
  });
});

describe('a legend', () => {
  test.each([
    ['after the size', '* 12', (rows) => `${rows.length}x${rows[0].length}* o12`],
    ['of symbols that usually mean the opposite', '.#GS', (rows) => `${rows.length}x${rows[0].length}.#oGS`],
    ['of digits', '0134', (rows) => `${rows.length}x${rows[0].length}01234`],
    ['with spaces between', 'X_AZ', (rows) => `${rows.length} ${rows[0].length} X _ o A Z`],
    ['in words', 'kqmz', () => 'k = wall, q = floor, z = goal, m = start'],
    ['in words, the other way round', '.#mz', () => 'Wall: .  Floor: #  Start: m  Goal: z'],
  ])('%s is followed', (_, symbols, headingOf) => {
    for (let seed = 0; seed < 12; seed++) {
      const rows = sampleRows(seed, seed % 2 === 0);
      const file = `${headingOf(rows)}\n${joined(respell(rows, symbols))}`;
      expect([textOf(file), noticesOf(file)]).toEqual([drawn(rows), 'The symbols mean what line 1 says.']);
    }
  });
});

describe('a blank row', () => {
  const rows = sampleRows(3);
  const csv = joined(respell(rows, '10'), ',').split('\n');

  test.each(['', ' ', ','.repeat(rows[0].length - 1)])('of %j is skipped wherever it is', (blank) => {
    for (let at = 1; at < rows.length; at++) {
      const file = csv.toSpliced(at, 0, blank).join('\n');
      expect([textOf(file), noticesOf(file)]).toEqual([
        drawn(rows),
        expect.stringContaining(`on line ${at + 1}, were skipped`),
      ]);
    }
  });

  test.each([
    ['flat halves', '0,0,0,0,1,0,0\n0,1,1,0,0,0,0\n\n0,0,1,0,1,1,0\n1,0,0,0,0,1,0'],
    ['halves that begin differently', '0,0,1\n1,0,0\n0,1,0\n,,\n1,0,0\n0,0,1\n1,0,0'],
  ])('between %s of a frameless grid is skipped', (_, file) => {
    expect(textOf(file)).toBe(textOf(file.replace(/\n,*\n/, '\n')));
  });

  test.each([
    ['two frameless mazes', '0,1,0\n0,1,0\n0,0,0\n\n0,0,0\n1,1,0\n0,0,0'],
    ['two framed mazes', `${csv.join('\n')}\n${csv.join('\n')}`],
    ['a grid and its answer', '0,1,0\n0,1,0\n0,0,0\n\n1,0,0\n1,0,0\n1,1,1'],
    ['grids of two widths', '0,1,0\n0,0,0\n\n0,0,0,1\n1,0,0,0\n1,0,1,0'],
  ])('between %s is refused', (_, file) => {
    expect(() => readMaze(file)).toThrow('A file can hold only one maze.');
  });
});

test('a small closed frame of 0 is the wall', () => {
  for (let seed = 0; seed < 30; seed++) {
    const walls = Object.assign(sampleWalls(4 * seed, 2 + (seed % 2), 2), { openings: [] });
    const maze = asBlocks(walls);
    const file = joined(respell(writeMaze(maze, 'text').trim().split('\n'), [0, 1, 1, 1]), ' ');
    expect(readMaze(file).maze.ground).toEqual(maze.ground);
  }
});

test('a slip in a .num file is blamed on its own line', () => {
  const lines = joined(mouseCells(sampleWalls(0, 4, 4)), ' ')
    .trim()
    .split('\n');
  for (const [at, line] of lines.entries())
    for (const slip of [
      `${line.slice(0, -1)}l`,
      line.slice(0, -2),
      `${line} 1`,
      `${line.slice(0, -1)}2`,
      `o${line.slice(1)}`,
    ])
      expect(() => readMaze(drawn(lines.with(at, slip)))).toThrow(`Line ${at + 1}: expected a cell`);
});

describe('corrections', () => {
  const TEXT = '#######\n#A.~.B#\n#.~#..#\n#######';

  test.each([
    [{ floor: '~' }, '#S...G#'],
    [{ wall: ['#', '~'], start: 'B' }, '#G.#.S#'],
    [{ floor: ['~', 'B'], goal: 'A' }, '#G....#'],
    [{ goal: '~', start: 'A', floor: 'B' }, '#S.G..#'],
  ])('%j', (options, row) => {
    expect(textOf(TEXT, options).split('\n')[1]).toBe(row);
  });

  test('rows and columns of ignored symbols are cut off', () => {
    expect(textOf('=======\n=S=#=.=\n=.=.=G=\n=======', { ignore: '=' })).toBe('S#.\n..G\n');
  });

  test('calling the wall floor makes the other symbol wall', () => {
    expect(readMaze('1 0 1\n1 0 1\n1 1 1', { floor: '0' }).summary).toBe('Blocks, 3 × 3, "1" is wall.');
  });

  test('marks between thin walls can be made ends', () => {
    const { maze, parts } = readMaze('+--+--+--+\n|a  b  c |\n+--+--+--+', { start: 'c', goal: 'b' });
    expect([maze.start, maze.goals, parts.map(({ role }) => role)]).toEqual([
      2,
      [1],
      ['floor', 'goal', 'start'],
    ]);
  });

  test.each([
    [{ wall: 'A', start: 'A' }, '"A" was given two roles.'],
    [{ grid: '7' }, 'grid must be columns by rows, such as 15x11; got "7".'],
    [{ wall: '#', start: '~' }, 'Line 3: a second start'],
  ])('%j is refused', (options, cause) => {
    expect(() => readMaze(TEXT, options)).toThrow(cause);
  });

  const anyText = fc
    .tuple(fc.shuffledSubarray([...'01xo@-~*#+'], { minLength: 3, maxLength: 3 }), fc.nat(99), fc.boolean())
    .map(([[wall, floor, third], seed, isFramedApart]) => {
      const random = new Random(String(seed));
      const rows = writeMaze(generate({ algorithm: 'caves', width: 8, height: 6, seed }), 'text')
        .trim()
        .split('\n');
      const table = respell(rows, [wall, floor, 'S', 'G']);
      if (isFramedApart)
        return joined([Array(10).fill('#'), ...table.map((row) => ['#', ...row, '#']), Array(10).fill('#')]);
      return joined(
        table.map((row) => row.map((symbol) => (symbol === floor && random.below(9) === 0 ? third : symbol))),
      );
    });

  test('each choice that a question offers gives exactly the walls that it names, a frame of # included', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        try {
          readAnyMaze(text);
        } catch (error) {
          for (const choice of error instanceof AmbiguousError ? error.choices : []) {
            const walls = [...(choice.wall ?? []), '#'];
            const expected = [...text.replaceAll('\n', '')].map((symbol) => Number(walls.includes(symbol)));
            expect([...readAnyMaze(text, choice).maze.ground]).toEqual(expected);
          }
        }
      }),
      { numRuns: samples(250) },
    );
  });

  test('a part has whichever role it is given', () => {
    const first = { floor: ['~'] };
    const { parts } = readAnyMaze(TEXT, first);
    for (const [name, role] of [
      ['~', 'wall'],
      ['~', 'goal'],
      ['.', 'wall'],
      ['#', 'floor'],
      ['B', 'start'],
      ['A', 'ignore'],
    ])
      expect(readAnyMaze(TEXT, reassignRole(first, parts, name, role)).parts).toContainEqual({
        name,
        role,
        kind: 'symbol',
      });
  });
});
