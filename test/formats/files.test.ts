import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readLink } from '../../src/app/document/link.ts';
import { packMaze, unpackMaze } from '../../src/formats/json/packed.ts';
import { generate, readMaze, solve, writeMaze } from '../../src/index.ts';
import { toLinkText } from '../../src/maze/bytes.ts';
import { samples } from '../support/long-form.ts';
import { anyBlocks, anyRecipe, blocks, TWO_LETTERS } from '../support/mazes.ts';
import { passagesOf } from '../support/spellings.ts';

const anyMaze = fc.oneof(anyRecipe.map(generate), anyBlocks.map(blocks));

/** Everything about a maze; the costs of cells that cannot be entered are no part of it. */
function gist(maze) {
  const { open, costs, ...data } = maze.toData();
  const floorCosts = Array.from(maze.ground, (_, cell) => (maze.isFloor(cell) ? maze.costOf(cell) : 1));
  return { ...data, passages: passagesOf(maze), floorCosts };
}

const ART = `+---+---+---+
  S     |   |
+---+   +   +
| G       G  
+---+---+---+
`;

describe('round trips', () => {
  test('JSON and links hold everything', () => {
    fc.assert(
      fc.property(anyMaze, fc.string({ unit: 'grapheme' }), (maze, title) => {
        maze.title = title;
        expect(gist(readMaze(writeMaze(maze, 'json')).maze)).toEqual(gist(maze));
        expect(gist(unpackMaze(packMaze(maze)))).toEqual(gist(maze));
      }),
      { numRuns: samples(200) },
    );
  });

  test('text holds the passages and the ends of every square maze', () => {
    fc.assert(
      fc.property(anyMaze, (maze) => {
        fc.pre(
          maze.grid.descriptor.isSquareLattice && !maze.grid.bridges && !maze.goals.includes(maze.start),
        );
        const { maze: opened, notices } = readMaze(writeMaze(maze, 'text'));
        expect(passagesOf(opened)).toEqual(passagesOf(maze));
        expect([opened.kind, opened.start, opened.goals, notices]).toEqual([
          maze.kind,
          maze.start,
          maze.goals,
          [],
        ]);
      }),
      { numRuns: samples(200) },
    );
  });

  test('text is written as people draw it', () => {
    for (const text of [ART, '####\nS..#\n#.G#\n']) expect(writeMaze(readMaze(text).maze, 'text')).toBe(text);
  });
});

test('a format says what it leaves out', () => {
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  const maze = generate({ costs: 0.5, mask: TWO_LETTERS });
  writeMaze(maze, 'json', { onNotice });
  writeMaze(maze, 'text', { onNotice });
  expect(notices).toEqual([
    expect.stringMatching(/^This format leaves out the terrain costs and the outline/),
  ]);
  expect(() => writeMaze(generate({ shape: 'hex' }), 'text')).toThrow('holds only square mazes.');
  expect(() => writeMaze(maze, 'docx')).toThrow(/^format must be one of json, text, svg, .*; got "docx"/);
});

test.each([
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
  ['trimmed lines', (text) => text.replace(/ +$/gm, '')],
  ['padded lines and blank ones around', (text) => `\n\n${text.replaceAll('\n', '  \n')}\n \n`],
  ['a byte order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16 without a mark', (text) => Buffer.from(text, 'utf16le').swap16()],
])('a file with %s is the same maze', (_, resave) => {
  for (const text of [ART, '####\nS..#\n#.G#\n', writeMaze(generate({ width: 3, height: 2 }), 'json')]) {
    expect(gist(readMaze(resave(text)).maze)).toEqual(gist(readMaze(text).maze));
  }
});

test('ends that are not marked are chosen, and it says so', () => {
  const { maze, notices } = readMaze(ART.replace(/[SG]/g, ' '));
  expect([maze.start, maze.goals]).toEqual([0, [5]]);
  expect(notices).toEqual(['The ends are the gaps in the border: from (0, 0) to (2, 1).']);
  expect(readMaze(ART.replace('S', ' ')).notices).toEqual(['No start was marked, so it is at (0, 0).']);
});

test.each([
  ['  ####\n  S#.#\n  ####\n  G#.#', '####\nS#.#\n####\nG#.#\n', [/indented by 2/]],
  ['   \nS#G\n###', '...\nS#G\n###\n', []],
  ['#S \n## \n   \n#G ', '#S.\n##.\n...\n#G.\n', []],
  ['## ##\n#   #\n#  ##\n#  ##', '##S##\n#...#\n#..##\n#G.##\n', [/gaps in the border/]],
])('spaces in %j are floor only where they belong to the maze', (text, meant, notices) => {
  const opened = readMaze(text);
  expect([writeMaze(opened.maze, 'text'), opened.notices]).toEqual([
    meant,
    notices.map((pattern) => expect.stringMatching(pattern)),
  ]);
});

const JSON_FILE = writeMaze(readMaze(ART).maze, 'json');

test.each([
  ['', 'It is empty.'],
  [new Uint8Array([80, 75, 3, 4, 0]), 'It is not text'],
  ['{"name": "other"}', 'not a Mazescope file'],
  [JSON_FILE.replace('"version": 1', '"version": 4'), /version 4 of the format.* up to version 3\./],
  [JSON_FILE.replace('"kind": "walls",', '"kind": "walls"'), /^Line 7: this is not valid JSON/],
  [JSON_FILE.slice(0, JSON_FILE.indexOf('"start"')), 'Line 9: the JSON stops before it is complete.'],
  [
    JSON_FILE.replace('"start": [0,0]', '"start": [7,0]'),
    'Line 10: The start (7, 0) is not a cell of this maze.',
  ],
  [JSON_FILE.replace('"start": [0,0],', ''), 'The field "start" is missing.'],
  [JSON_FILE.replace('"..."\n', '"...."\n'), 'Line 15: This row has 4 symbols instead of 3.'],
  [
    JSON_FILE.replace('"2c4"', '"0c4"'),
    /^Line 18: Cell \(1, 0\) has a passage that is not open from the other side/,
  ],
  [JSON_FILE.replace('"..."', '".#."'), 'Line 14: "#" has no meaning in "cells".'],
  [JSON_FILE.replace('"width": 3', '"width": 4000000'), 'the limit is 4,096'],
])('bad file %#: the cause is named', (content, cause) => {
  expect(() => readMaze(content)).toThrow(cause);
});

describe('a packed maze', () => {
  const packed = packMaze(generate({ width: 9, height: 6 }));

  test('is refused if it is cut short or a letter is wrong', () => {
    // The last letters hold padding, which can change without harm, and the checksum itself.
    for (let at = 3; at < packed.length - 8; at++) {
      expect(() => unpackMaze(packed.slice(0, at))).toThrow('damaged');
      const changed = packed.slice(0, at) + (packed[at] === 'A' ? '_' : 'A') + packed.slice(at + 1);
      expect(() => unpackMaze(changed)).toThrow('damaged');
    }
  });

  test('is refused if it unpacks past the limit', () => {
    expect(() => unpackMaze(toLinkText(zlibSync(new Uint8Array(65 * 2 ** 20), { level: 1 })))).toThrow(
      'limit of 64 MB',
    );
  });
});

// These files must never change: they stand for what people have saved.
describe('version 1', () => {
  const fixture = (name) => readFileSync(`test/fixtures/version-1/${name}`, 'utf8');
  const facts = (maze) => {
    const { title, shape, width, height, start, goals, openings } = maze;
    const { cost, path } = solve(maze, { algorithm: 'dijkstra' });
    return {
      title,
      shape,
      width,
      height,
      start,
      goals,
      openings,
      cells: maze.cells().length,
      cost,
      moves: path.length - 1,
    };
  };

  test.each(['hex.json', 'blocks.json', 'walls.txt'])('the file %s opens whole', (name) => {
    expect(facts(readMaze(fixture(name)).maze)).toMatchSnapshot();
  });

  test('an exported picture opens whole', () => {
    const picture = readFileSync('test/fixtures/version-1/hex.png');
    expect(gist(readMaze(picture).maze)).toEqual(gist(readMaze(fixture('hex.json')).maze));
  });

  test('a link and a stored drawing open whole', () => {
    const { settings, bookmarks, view, maze } = readLink(fixture('link.txt').trim(), expect.unreachable);
    expect([settings.solver, settings.mode, bookmarks.watch.step, view]).toEqual([
      'astar',
      'watch',
      12,
      { zoom: 2, x: 0.25, y: 0.5 },
    ]);
    expect(gist(unpackMaze(maze))).toEqual(gist(readMaze(fixture('hex.json')).maze));
    expect(gist(unpackMaze(JSON.parse(fixture('drawing.json')).maze))).toEqual(gist(unpackMaze(maze)));
  });
});
