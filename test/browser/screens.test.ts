import { expect, test } from 'vitest';
import { GENERATOR_IDS, SOLVER_IDS } from '../../src/algorithms/catalogue.ts';
import { packMaze, unpackMaze } from '../../src/formats/json/packed.ts';
import { writeMaze } from '../../src/index.ts';
import { blankMaze } from '../../src/maze/reshape.ts';
import { copiedHash, dragThrough, linkKey, locateMaze, PHONE, press, settle, useBrowser } from './harness.ts';

const open = useBrowser();
const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
const TABLET = { ...PHONE, viewport: { width: 768, height: 1024 } };

/** The parts that stick out of the screen or scroll sideways, and the buttons that are too small for a finger. */
const faultsOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, header *, main *, aside')]
      .filter((part) => {
        const { left, right, bottom, width, height } = part.getBoundingClientRect();
        if (width === 0 || part.closest('.unseen, .timeline, h1, svg')) return false;
        const scrolls = part.matches('html, aside, .race-table') && part.scrollWidth > part.clientWidth;
        return (
          scrolls ||
          left < 0 ||
          right > innerWidth + 1 ||
          bottom > innerHeight + 1 ||
          (part.matches('button') && Math.min(width, height) < 44)
        );
      })
      .map((part) => part.outerHTML.slice(0, 90)),
  );

test.each([PHONE, SIDEWAYS, TABLET])(
  'on a phone the maze has most of the screen, and everything is in reach %#',
  async (device) => {
    const page = await open('step=end', device);
    for (const name of ['Edit', 'Play', 'Compare', 'Watch']) {
      await page.getByRole('tab', { name }).tap();
      await page.getByRole('tab', { name, selected: true }).waitFor();
      if (name === 'Compare') await page.keyboard.press('End');
      await settle(page);
      expect((await page.locator('.stage').boundingBox()).height / device.viewport.height).toBeGreaterThan(
        0.55,
      );
      expect(await faultsOf(page)).toEqual([]);
      await press(page, 'Settings');
      await settle(page);
      expect([await page.locator('aside').isVisible(), await faultsOf(page)]).toEqual([true, []]);
      await press(page, 'Settings');
    }
  },
);

test('a phone gets an upright maze, but a link keeps its own', async () => {
  const sizeOf = async (page) => [await linkKey(page, 'width'), await linkKey(page, 'height')];
  expect(await sizeOf(await open('', PHONE))).toEqual(['14', '20']);
  expect(await sizeOf(await open('seed=a', PHONE))).toEqual(['40', '25']);
});

test('one finger draws, and two zoom without drawing', async () => {
  const blank = blankMaze('blocks', 'square', 5, 5);
  const page = await open(`mode=edit&maze=${packMaze(blank)}`, PHONE);
  const at = await locateMaze(page, blank.grid);
  const screen = await page.context().newCDPSession(page);
  const touch = async (...moments) => {
    for (const [i, points] of moments.entries())
      await screen.send('Input.dispatchTouchEvent', {
        type: i ? 'touchMove' : 'touchStart',
        touchPoints: points.map(([x, y]) => at({ x, y })),
      });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await touch([[1.5, 1.5]], [[2.5, 1.5]], [[3.5, 1.5]]);
  await touch(
    [
      [2.2, 3.5],
      [2.8, 3.5],
    ],
    [
      [1.8, 3.5],
      [3.2, 3.5],
    ],
    [
      [1.5, 3.5],
      [3.5, 3.5],
    ],
  );
  expect(writeMaze(unpackMaze(await linkKey(page, 'maze')), 'text')).toBe(
    'S....\n.###.\n.....\n.....\n....G\n',
  );
  await press(page, 'Menu');
  expect(Number.parseFloat(new URLSearchParams(await copiedHash(page)).get('view'))).toBeGreaterThan(1.5);
});

test('a swipe away from the player walks that way', async () => {
  const blank = blankMaze('blocks', 'square', 9, 9);
  const page = await open(`mode=play&maze=${packMaze(blank)}`, PHONE);
  const from = (await locateMaze(page, blank.grid))({ x: 4.5, y: 6.5 });
  await dragThrough(page, from, ...[25, 50].map((right) => ({ x: from.x + right, y: from.y })), {
    x: from.x + 50,
    y: from.y + 25,
  });
  await expect.poll(() => page.locator('[aria-live]').innerText()).toMatch(/^\(2, 1\).* 4 cells walked/);
});

test.each(['en', 'zh'])(
  'a projector shows the maze, the sentence and all the pseudocode together, in %s',
  async (lang) => {
    const page = await open(`lang=${lang}`, { viewport: { width: 1280, height: 720 } });
    const own = `maze=${packMaze(blankMaze('blocks', 'square', 9, 9))}`;
    for (const keys of [
      ...GENERATOR_IDS.map((id) => `generator=${id}`),
      ...SOLVER_IDS.map((id) => `solver=${id}&${own}`),
    ]) {
      await page.evaluate(
        (hash) => Object.assign(location, { hash }),
        `lang=${lang}&width=9&height=9&step=3&${keys}`,
      );
      await page.waitForFunction(
        (key) => location.hash.includes('seed=') && location.hash.includes(key),
        keys.split('&')[0],
      );
      await settle(page);
      for (const part of ['.stage', '.sentence', '.code']) {
        const { y, height } = await page.locator(part).boundingBox();
        expect(y + height, `${part} of ${keys}`).toBeLessThanOrEqual(720);
      }
    }
  },
);
