import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPixels } from '../../src/formats/pictures/read-pixels.ts';
import { readPicture, solve, writeMaze } from '../../src/index.ts';
import { asBlocks } from '../../src/maze/reshape.ts';
import { InputError } from '../../src/messages/message.ts';
import { samples } from '../support/long-form.ts';
import { asJpeg, asPng, paintMaze } from '../support/painter.ts';
import {
  boxPost,
  joined,
  lineArt,
  mazBytes,
  mouseCells,
  movingAiMap,
  pyamazeCsv,
  respell,
  sampleRows,
  sampleWalls,
  underscoreArt,
} from '../support/spellings.ts';

/** Whatever opens must be a whole maze: it can be solved, saved, and opened again. */
async function expectMazeOrRefusal(read) {
  let maze = null;
  try {
    ({ maze } = await read());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).not.toMatch(/undefined|NaN|Infinity/);
    return;
  }
  const again = (await readPicture(Buffer.from(writeMaze(maze, 'json')))).maze;
  expect(solve(again, { algorithm: 'bfs' })).toEqual(solve(maze, { algorithm: 'bfs' }));
}

const walls = sampleWalls(0, 4, 3);
const rows = sampleRows(0).slice(0, 5);
const sizeOf = ({ maze }) => `${maze.width} × ${maze.height}`;
/** The sizes of the originals that are not `walls`. */
const SIZES = {
  blocks: '11 × 5',
  'a table': '11 × 5',
  'nested lists': '11 × 9',
  'a Moving AI map': '4 × 2',
  'a .maz file': '16 × 16',
};
const PIECES = [
  ...'#.SG+-|_o \n\t"\'[]{}(),;:0129af█┼─│🧱',
  '',
  '\n\n',
  'null',
  '```',
  '99999',
  'start 1 1\n',
];
const edits = (piece) => fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { maxLength: 4 });

test.each([
  ['blocks', `Title\n${rows.join('\n')}`],
  ['a table', `5 11\n0 1\n3 1\n${joined(respell(rows, '10'), ',')}`],
  ['nested lists', JSON.stringify(respell(sampleRows(0), [1, 0, 2, 3]))],
  ['posts', writeMaze(walls, 'text')],
  ['box drawing', lineArt(walls, { post: boxPost, level: '─', upright: '│', across: 1 })],
  ['underscores', underscoreArt(walls)],
  ['a .num file', joined(mouseCells(walls), ' ')],
  ['pyamaze', pyamazeCsv(walls)],
  ['a Moving AI map', movingAiMap(['.@..', 'T..@'])],
  ['JSON', writeMaze(walls, 'json')],
  ['nothing', ' '],
])('%s opens, and when damaged gives a maze or a clear error', async (name, original) => {
  if (name !== 'nothing')
    expect(sizeOf(await readPicture(Buffer.from(original)))).toBe(SIZES[name] ?? '4 × 3');
  await fc.assert(
    fc.asyncProperty(edits(fc.constantFrom(...PIECES)), (changes) => {
      const text = changes.reduce(
        (at, [place, cut, put]) =>
          at.slice(0, place % (at.length + 1)) + put + at.slice((place % (at.length + 1)) + cut),
        original,
      );
      return expectMazeOrRefusal(() => readPicture(Buffer.from(text)));
    }),
    { numRuns: samples(600) },
  );
});

test.each([
  ['a .maz file', mazBytes(sampleWalls(0, 16, 16))],
  ['a PNG', asPng(paintMaze(walls, { pitch: 6 }))],
  ['a JPEG', asJpeg(paintMaze(walls, { pitch: 6 }))],
])('%s opens, and with damaged bytes gives a maze or a clear error', async (name, original) => {
  expect(sizeOf(await readPicture(original))).toBe(SIZES[name] ?? '4 × 3');
  await fc.assert(
    fc.asyncProperty(edits(fc.nat(255)), (changes) => {
      const bytes = Uint8Array.from(original);
      for (const [place, , byte] of changes) bytes[place % bytes.length] = byte;
      return expectMazeOrRefusal(() => readPicture(bytes));
    }),
    { numRuns: samples(200) },
  );
});

test('a picture opens, and when blotted gives a maze or a clear error', async () => {
  const clean = [walls, asBlocks(walls)].map((maze) =>
    readPixels(paintMaze(maze, { pitch: 7, wall: 1, samples: 1 }), {}),
  );
  expect(clean.map(sizeOf)).toEqual(['4 × 3', '9 × 7']);
  await fc.assert(
    fc.asyncProperty(
      fc.boolean(),
      fc.double({ min: 0.3, max: 7, noNaN: true }),
      edits(fc.nat(255)),
      (isBlocks, pitch, blots) => {
        const picture = paintMaze(isBlocks ? asBlocks(walls) : walls, { pitch, wall: 1, samples: 1 });
        for (const [place, length, tone] of blots)
          picture.data.fill(
            tone,
            place % picture.data.length,
            Math.min(picture.data.length, (place % picture.data.length) + length ** 3),
          );
        return expectMazeOrRefusal(() => readPixels(picture, {}));
      },
    ),
    { numRuns: samples(300) },
  );
});
