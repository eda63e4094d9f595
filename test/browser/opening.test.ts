import { expect, test } from 'vitest';
import { unpackMaze } from '../../src/formats/packed.ts';
import { generate, writeMaze } from '../../src/index.ts';
import { asJpeg, asPng, BLACK, paint, paintMaze, WHITE } from '../support/painter.ts';
import { mazBytes, movingAiMap, passagesOf, sampleWalls } from '../support/spellings.ts';
import {
  dragThrough,
  linkKey,
  locateMaze,
  openFile,
  press,
  sentence,
  typeInto,
  useBrowser,
} from './harness.ts';

const open = useBrowser();
const file = (name, content, mimeType = '') => ({ name, mimeType, buffer: Buffer.from(content) });
const toasts = (page) => page.locator('.toasts').innerText();
const shownMaze = async (page) => unpackMaze(await linkKey(page, 'maze'));

test('pictures and binary files open and are solved, and a name stays text', async () => {
  const page = await open('seed=a&speed=5000');
  const maze = sampleWalls(4);
  const webp = await page.evaluate(
    async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
      canvas.getContext('2d').drawImage(bitmap, 0, 0);
      return [...new Uint8Array(await (await canvas.convertToBlob({ type: 'image/webp' })).arrayBuffer())];
    },
    [...asPng(paintMaze(maze, { pitch: 14, margin: 9 }))],
  );
  const mouse = generate({ width: 16, height: 16 });
  for (const [given, meant, summary] of [
    [
      file('<img src=x>.jpg', asJpeg(paintMaze(maze, { pitch: 12, margin: 5 }))),
      maze,
      'Picture of dark thin walls, 9 × 8.',
    ],
    [file('contest', mazBytes(mouse)), mouse, 'Micromouse, 16 × 16, goal at the center.'],
    [file('a.webp', webp), maze, 'Picture of dark thin walls, 9 × 8.'],
    [file('b.svg', writeMaze(mouse, 'svg')), mouse, 'Picture of dark thin walls, 16 × 16.'],
  ]) {
    await openFile(page, given);
    await expect.poll(() => toasts(page)).toContain(`Opened ${given.name}: ${summary}`);
    expect(passagesOf(await shownMaze(page))).toEqual(passagesOf(meant));
    await expect.poll(() => sentence(page)).toMatch(/^Solved/);
  }
});

test('an ambiguous file is shown both ways, and changes nothing until one is chosen', async () => {
  const page = await open('seed=a');
  await openFile(page, file('a.txt', '#####\n#S~G#\n#...#\n#####'));
  await page.getByRole('dialog').getByText('"~" could be wall or floor').waitFor();
  expect([await page.locator('dialog canvas').count(), await linkKey(page, 'maze')]).toEqual([2, null]);
  await page.getByRole('button', { name: '"#" and "~" are wall' }).click();
  expect(writeMaze(await shownMaze(page), 'text')).toBe('#####\n#S#G#\n#...#\n#####\n');
});

test('a guess can be overruled, and chosen ends can be dragged', async () => {
  const page = await open('seed=a');
  await openFile(page, file('a.csv', '1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1'));
  await press(page, 'Not right?');
  await page.getByRole('button', { name: '"0" is wall' }).waitFor();
  await page.getByRole('button', { name: '"1" is wall' }).click();
  await page.keyboard.press('End');
  const at = await locateMaze(page, (await shownMaze(page)).grid);
  await dragThrough(page, at({ x: 3.5, y: 3.5 }), at({ x: 3.5, y: 1.5 }), at({ x: 2.5, y: 2.5 }));
  await expect.poll(async () => (await shownMaze(page)).goals).toEqual([8]);
  await expect.poll(() => sentence(page)).toMatch(/^Solved/);
});

test('a picture that is no maze is refused, and offered as an outline', async () => {
  const page = await open('seed=a');
  await openFile(
    page,
    file('heart.png', asPng(paint(90, 90, (x, y) => (Math.hypot(x - 45, y - 45) < 40 ? BLACK : WHITE)))),
  );
  await expect
    .poll(() => toasts(page))
    .toContain('Could not open heart.png. The picture shows no square maze');
  expect(await linkKey(page, 'mask')).toBe(null);
  await press(page, 'Use as an outline');
  await expect.poll(() => linkKey(page, 'mask')).not.toBe(null);
});

test('scenarios wait for their map, and show our length beside the published one', async () => {
  const page = await open('seed=a');
  await openFile(page, file('a.scen', 'version 1\n0 a.map 4 3 0 0 3 0 3\n0 a.map 4 3 0 0 3 2 4.41421\n'));
  await expect.poll(() => toasts(page)).toContain('Now open their .map file');
  await openFile(page, file('a.map', movingAiMap(['....', '.@..', '....'])));
  await page.getByText('Our shortest: 3.00. Published: 3.00. They agree.').waitFor();
  await typeInto(page, 'Scenario', '2');
  await page.getByText('Our shortest: 4.41. Published: 4.41. They agree.').waitFor();
  await page.keyboard.press('End');
  await expect.poll(() => sentence(page)).toContain('at a cost of 4.4');
});
