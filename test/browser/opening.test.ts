import { describe, expect, test } from 'vitest';
import { generate, writeMaze } from '../../src/index.ts';
import { asJpeg, asPng, BLACK, paint, paintMaze, paintWoven, WHITE } from '../support/painter.ts';
import { mazBytes, movingAiMap, passagesOf, sampleWalls } from '../support/spellings.ts';
import {
  ANY_SURFACE,
  dragThrough,
  linkedMaze,
  linkKey,
  locateMaze,
  MOVING,
  openFile,
  press,
  sentence,
  settle,
  typeInto,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
const file = (name, content, mimeType = '') => ({ name, mimeType, buffer: Buffer.from(content) });
const toasts = (page) => page.locator('.toasts').innerText();

test('pictures and binary files open and are solved, and a name stays text', async () => {
  const page = await open('seed=a&speed=5000', MOVING);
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
    [
      file('b.svg', writeMaze(mouse, 'svg').replace(/<metadata.*/, '')),
      mouse,
      'Picture of dark thin walls, 16 × 16.',
    ],
    [file('c.svg', writeMaze(maze, 'svg')), maze, 'Mazescope file, 9 × 8.'],
  ]) {
    await openFile(page, given);
    await expect.poll(() => toasts(page)).toContain(`Opened ${given.name}: ${summary}`);
    expect(passagesOf(await linkedMaze(page))).toEqual(passagesOf(meant));
    await expect.poll(() => sentence(page)).toMatch(/^Solved/);
  }
});

const preview = async (page) => {
  await settle(page);
  return page.getByRole('img', { name: 'The maze' }).evaluate((canvas) => canvas.toDataURL());
};
const giveRole = async (page, name, role) => {
  await page.getByRole('combobox', { name: `Role of ${name}` }).selectOption(role);
  await settle(page);
};
const readDifferently = (page, place = '.toasts') =>
  page.locator(place).getByRole('button', { name: 'Read it differently' }).click();

test('a picture that does not match its reading is asked about, and opens as read on request', async () => {
  const page = await open('seed=a');
  const woven = generate({ algorithm: 'kruskal', width: 9, height: 7, weave: 0.6, seed: 'a' });
  await openFile(page, file('woven.png', asPng(paintWoven(woven, [148, 148, 148, 255]))));
  await page.getByRole('dialog').getByText('does not match the 9 × 7 maze').waitFor();
  await press(page, 'Use this maze');
  await expect.poll(() => toasts(page)).toContain('Opened woven.png: Picture of dark thin walls, 9 × 7.');
});

test('an ambiguous file is shown beside its maze, and changes nothing until a reading is chosen', async () => {
  const page = await open('seed=a');
  await openFile(page, file('a.txt', '#####\n#S~G#\n#...#\n#####'));
  await page.getByRole('dialog').getByText('"~" could be wall or floor').waitFor();
  expect(await page.getByRole('group', { name: 'Your file' }).innerText()).toContain('#S~G#');
  const before = await preview(page);
  await press(page, 'Try “#” and “~” as wall');
  expect([(await preview(page)) === before, await linkKey(page, 'maze')]).toEqual([false, null]);
  await press(page, 'Use this maze');
  expect(writeMaze(await linkedMaze(page), 'text')).toBe('#####\n#S#G#\n#...#\n#####\n');
});

test('each symbol can be given a role, by keys too, and a choice that gives no maze can be mended', async () => {
  const page = await open('seed=a');
  await openFile(page, file('a.lay', '%%%%%%%\n%P G .%\n%%%%%%%'));
  await expect.poll(() => toasts(page)).toContain('As in Pac-Man');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await readDifferently(page, '.panel');
  await page.getByRole('combobox', { name: 'Role of G' }).focus();
  for (const _ of ['start', 'goal']) {
    await page.keyboard.press('ArrowDown');
    await settle(page);
  }
  await giveRole(page, 'blank', 'start');
  await page.getByRole('dialog').getByRole('status').waitFor();
  await giveRole(page, 'P', 'start');
  await press(page, 'Use this maze');
  expect(writeMaze(await linkedMaze(page), 'text').split('\n')[1]).toBe('#S.G..#');

  await readDifferently(page);
  for (const name of ['P', 'blank', 'G', '.']) await giveRole(page, name, 'wall');
  await page.getByRole('dialog').getByText('Every cell is a wall').waitFor();
  expect(await page.getByRole('button', { name: 'Use this maze' }).isDisabled()).toBe(true);
  await press(page, 'Reset');
  await page.getByRole('dialog').getByText('Blocks, 7 × 3').waitFor();
});

test('a refused picture opens once it is given a grid', async () => {
  const page = await open('seed=a');
  const colorAt = (x, y) =>
    x > 20 && x < 40 && y < 20 ? BLACK : x > 60 && y < 20 ? [0, 0, 255, 255] : WHITE;
  await openFile(page, file('two.png', asPng(paint(80, 40, colorAt))));
  await readDifferently(page);
  await page.getByRole('dialog').getByText('Enter how many columns and rows').waitFor();
  expect(await page.getByRole('button', { name: 'Use this maze' }).isDisabled()).toBe(true);
  expect(await page.getByRole('img', { name: 'The maze' }).count()).toBe(0);
  await page.getByRole('spinbutton', { name: 'Columns' }).fill('4');
  await page.getByRole('spinbutton', { name: 'Rows' }).fill('2');
  await page.getByRole('dialog').getByText('Picture of dark blocks, 4 × 2.').waitFor();
  await giveRole(page, '#0000ff', 'goal');
  await press(page, 'Use this maze');
  expect(writeMaze(await linkedMaze(page), 'text')).toBe('S#.G\n....\n');
});

test('a picture larger than any canvas of Safari’s is read without one', async () => {
  const page = await open('seed=a');
  const maze = sampleWalls(0);
  const picture = await page.evaluate(
    async (bytes) => {
      const small = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(60 * small.width, 60 * small.height);
      Object.assign(canvas.getContext('2d'), { imageSmoothingEnabled: false }).drawImage(
        small,
        0,
        0,
        canvas.width,
        canvas.height,
      );
      return {
        pixels: canvas.width * canvas.height,
        bytes: [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())],
      };
    },
    [...asPng(paintMaze(maze, { pitch: 14, margin: 4 }))],
  );
  expect(picture.pixels).toBeGreaterThan(4096 * 4096);
  await page.context().route(/reader-worker/, async (route) => {
    const limit = `{ const Canvas = OffscreenCanvas;
      self.OffscreenCanvas = function (w, h) { if (w * h > 4096 * 4096) throw new Error('too large'); return new Canvas(w, h); }; }`;
    const response = await route.fetch();
    await route.fulfill({ response, body: limit + (await response.text()) });
  });
  await openFile(page, file('large.png', picture.bytes));
  await expect.poll(() => toasts(page)).toContain('Opened large.png');
  expect(passagesOf(await linkedMaze(page))).toEqual(passagesOf(maze));
});

test('a guess can be overruled, and chosen ends can be dragged', async () => {
  const page = await open('seed=a');
  await openFile(page, file('a.csv', '1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1'));
  await readDifferently(page);
  await press(page, 'Try “0” as wall');
  await page.getByRole('dialog').getByText('"0" is wall').waitFor();
  await giveRole(page, '0', 'floor');
  await press(page, 'Use this maze');
  await page.keyboard.press('End');
  const at = await locateMaze(page, (await linkedMaze(page)).grid);
  await dragThrough(page, at({ x: 3.5, y: 3.5 }), at({ x: 3.5, y: 1.5 }), at({ x: 2.5, y: 2.5 }));
  await expect.poll(async () => (await linkedMaze(page)).goals).toEqual([8]);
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
  await expect.poll(() => toasts(page)).toContain('Now open their map, a.map.');
  await openFile(page, file('a.map', movingAiMap(['....', '.@..', '....'])));
  await page.getByText('Our shortest: 3.00. Published: 3.00. They agree.').waitFor();
  await typeInto(page, 'Scenario', '2');
  await page.getByText('Our shortest: 4.41. Published: 4.41. They agree.').waitFor();
  await page.keyboard.press('End');
  await expect.poll(() => sentence(page)).toContain('at a cost of 4.4');
});

describe('scenarios belong to one map', () => {
  const [first, other] = [
    ['....', '.@..', '....'],
    ['....', '..@.', '....'],
  ].map(movingAiMap);
  const list = file('a.scen', `version 1\n${'0 a.map 4 3 0 0 2 1 3\n'.repeat(3000)}`);
  const isListed = (page) => page.getByRole('slider', { name: 'Scenario' }).isVisible();

  test('another map of the same size has none, and a list that comes with it is said to be unused', async () => {
    const page = await open('seed=a');
    await openFile(page, [file('a.map', first), list]);
    await page.getByText('They agree.').waitFor();
    await openFile(page, file('b.map', other));
    await expect.poll(() => toasts(page)).toContain('Opened b.map');
    expect([await isListed(page), await toasts(page)]).toEqual([
      false,
      expect.not.stringContaining('scenario'),
    ]);
    await openFile(page, [file('c.map', other), list]);
    await expect
      .poll(() => toasts(page))
      .toContain('The scenarios were not used: they are for the map a.map.');
    expect(await isListed(page)).toBe(false);
  });

  test('the keys go to the next one, and the list outlasts Diagonals and a reload', async () => {
    const page = await open('seed=a');
    await openFile(page, [list, file('a.map', first)]);
    const number = () => page.getByRole('textbox', { name: 'Scenario' }).inputValue();
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
      await page.getByRole('slider', { name: 'Scenario' }).press(key);
    expect(await number()).toBe('3');
    await press(page, 'Word, loops, seed');
    await page.getByRole('checkbox', { name: 'Diagonals' }).press('Space');
    await page.getByText('which the picture no longer has').waitFor();
    await page.reload();
    await page.getByText('They agree.').waitFor();
    expect(await number()).toBe('3');
  });
});
