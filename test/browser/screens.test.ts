import { expect, test } from 'vitest';
import { GENERATOR_IDS, SOLVER_IDS } from '../../src/algorithms/catalogue.ts';
import { packMaze, unpackMaze } from '../../src/formats/json/packed.ts';
import { generate, solve, writeMaze } from '../../src/index.ts';
import { blankMaze } from '../../src/maze/reshape.ts';
import {
  ANY_SURFACE,
  copiedHash,
  dragThrough,
  linkKey,
  locateMaze,
  PHONE,
  press,
  settle,
  touchThrough,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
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

test.each([
  [38, { viewport: { width: 1280, height: 720 } }],
  [15, PHONE],
])('a first visit shows at most %d controls, as version 1 does', async (most, screen) => {
  const page = await open('', { ...screen, reducedMotion: 'reduce' });
  await page.locator('.panel .is-main').waitFor({ state: 'attached' });
  await settle(page);
  await page.getByRole('link', { name: 'New here?' }).waitFor();
  expect(
    await page.locator('button, a, input, select').filter({ visible: true }).count(),
  ).toBeLessThanOrEqual(most);
});

test.each(['en', 'zh'])('the invitation leaves the header’s buttons on the screen, in %s', async (locale) => {
  const page = await open('', { ...PHONE, locale });
  for (const [width, height] of [
    [480, 320],
    [568, 320],
    [640, 360],
    [690, 360],
    [740, 360],
    [861, 600],
  ]) {
    await page.setViewportSize({ width, height });
    const outside = await page
      .locator('header > :is(a, button), header [role=tab]')
      .filter({ visible: true })
      .evaluateAll(
        (parts, width) =>
          parts
            .filter((part) => {
              const { right, top, bottom } = part.getBoundingClientRect();
              return right > width || top < -1 || bottom > 48;
            })
            .map((part) => part.outerHTML),
        width,
      );
    expect([width, outside]).toEqual([width, []]);
  }
});

test('a phone gets an upright maze, but a link keeps its own', async () => {
  const sizeOf = async (page) => [await linkKey(page, 'width'), await linkKey(page, 'height')];
  expect(await sizeOf(await open('', PHONE))).toEqual(['14', '20']);
  expect(await sizeOf(await open('seed=a', PHONE))).toEqual(['40', '25']);
});

test('on a phone, a blank grid and a maze without its outline are upright too', async () => {
  const page = await open('seed=a&mask=2x2.AAQ&step=0', PHONE);
  for (const name of ['Settings', 'Word, loops, seed', 'Remove the outline']) await press(page, name);
  expect([await linkKey(page, 'width'), await linkKey(page, 'height')]).toEqual(['14', '20']);
  await page.getByRole('tab', { name: 'Edit' }).tap();
  await press(page, 'Blocks');
  expect(unpackMaze(await linkKey(page, 'maze'))).toMatchObject({ width: 9, height: 12 });
});

/** Text that its box, or one around it, cuts off. What can be scrolled to is not cut off. */
const clippedText = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(
      document.querySelector('dialog[open]') ?? document.body,
      NodeFilter.SHOW_TEXT,
    );
    const clipped = [];
    while (walker.nextNode()) {
      const { parentElement, textContent } = walker.currentNode;
      if (
        !parentElement.checkVisibility() ||
        parentElement.closest('.unseen, h1, option') ||
        !textContent.trim()
      )
        continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const text = range.getBoundingClientRect();
      let scrolls = { X: false, Y: false };
      for (let box = parentElement; box; box = box.parentElement) {
        const [style, { left, right, top, bottom }] = [getComputedStyle(box), box.getBoundingClientRect()];
        const sticksOut = {
          X: text.left < left - 1 || text.right > right + 1,
          Y: text.top < top - 3 || text.bottom > bottom + 3,
        };
        scrolls = { X: scrolls.X || style.overflowX === 'auto', Y: scrolls.Y || style.overflowY === 'auto' };
        const cuts = (axis) =>
          !scrolls[axis] && (style[`overflow${axis}`] !== 'visible' || !box.parentElement);
        if (['X', 'Y'].some((axis) => sticksOut[axis] && cuts(axis))) clipped.push(textContent);
      }
    }
    return [...new Set(clipped)];
  });

test.each(['en', 'zh'])('no text is cut off on a narrow phone, in %s', async (lang) => {
  const page = await open(`lang=${lang}`, { ...PHONE, reducedMotion: 'reduce' });
  const clipped = new Set();
  const check = async () => {
    for (const width of [320, 360, 375]) {
      await page.setViewportSize({ width, height: 640 });
      await settle(page);
      for (const text of await clippedText(page)) clipped.add(`${width}: ${text}`);
    }
  };
  const screens = [
    'step=0',
    'step=40',
    'step=end&solver=flood-fill&costs=0.5&heat=1',
    'mode=play',
    'mode=compare&step=end',
    'mode=compare&compare=wall-follower,dead-end-filling,bidirectional,jump-point&step=end',
    'mode=code',
    'mode=edit',
  ];
  for (const keys of screens) {
    await page.evaluate((hash) => location.assign(hash), `#lang=${lang}&seed=a&width=9&height=9&${keys}`);
    await page.waitForFunction(() => location.hash.includes('generator='));
    await check();
    await page.locator('.sheet-button').click();
    await check();
    await page.locator('.sheet-button').click();
  }
  for (const key of ['2', '3', '4', '1', 'ArrowRight', '?', 'Control+s', 'Control+p']) {
    await page.keyboard.press('Escape');
    await page.keyboard.press(key);
    await check();
  }
  expect([...clipped]).toEqual([]);
});

test('a hex maze can be finished by swipes', async () => {
  const maze = generate({ shape: 'hex', width: 14, height: 10, seed: 's7' });
  const page = await open('mode=play&shape=hex&width=14&height=10&seed=s7', PHONE);
  const { x, y } = (await locateMaze(page, maze.grid))({ x: 7, y: -2 });
  const route = solve(maze).path.map((cell) => maze.grid.center(cell));
  const [{ x: x0, y: y0 }] = route;
  await dragThrough(
    page,
    ...route.map((point) => ({ x: x / 2 + 23 * (point.x - x0), y: y + 23 * (point.y - y0) })),
  );
  expect(await page.getByRole('dialog').innerText()).toContain('without a wrong move');
});

test('the winning tap presses nothing in the dialog that it opens', async () => {
  const page = await open('mode=play&width=7&height=5&seed=q', PHONE);
  const maze = generate({ width: 7, height: 5, seed: 'q' });
  const at = await locateMaze(page, maze.grid);
  for (const cell of solve(maze).path)
    await page.touchscreen.tap(...Object.values(at(maze.grid.center(cell))));
  await settle(page);
  expect([await page.getByRole('dialog').count(), await linkKey(page, 'seed')]).toEqual([1, 'q']);
  await page.getByRole('dialog').getByRole('button', { name: 'New maze' }).tap();
  expect(await linkKey(page, 'seed')).not.toBe('q');
});

test('one finger draws, and two zoom without drawing', async () => {
  const blank = blankMaze('blocks', 'square', 5, 5);
  const page = await open(`mode=edit&maze=${packMaze(blank)}`, PHONE);
  const at = await locateMaze(page, blank.grid);
  const touch = (...moments) =>
    touchThrough(page, ...moments.map((points) => points.map(([x, y]) => at({ x, y }))));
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
  await expect.poll(() => page.locator('[aria-live]').innerText()).toMatch(/^\(2, 1\).* 3 moves so far/);
});

test('where the camera has come close, a finger’s swipes still walk', async () => {
  const recipe = { width: 60, height: 40, seed: 'a' };
  const maze = generate(recipe);
  const page = await open(`mode=play&${new URLSearchParams(recipe)}`, PHONE);
  await page.locator('.stage.is-zoomed').waitFor();
  await settle(page);
  const route = solve(maze)
    .path.slice(0, 13)
    .map((cell) => maze.grid.center(cell));
  await touchThrough(page, ...route.map(({ x, y }) => [{ x: 60 + 24 * x, y: 330 + 24 * y }]));
  await expect.poll(() => page.locator('.sentence').innerText()).toContain('12 moves so far');
  expect(await linkKey(page, 'view')).toBeNull();
});

test('one finger on an embed scrolls its host, two zoom, and the host’s history stays as it is', async () => {
  const page = await open('step=0', PHONE);
  const host = new URL('host', page.url()).href;
  const body = `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <iframe src="./#embed=1&lesson=first-minute" width="360" height="700"></iframe><div style="height: 2000px"></div>`;
  await page.route(host, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(host);
  const [, embed] = page.frames();
  const entries = await page.evaluate(() => history.length);
  await press(embed, 'Next');
  await expect.poll(() => linkKey(embed, 'beat')).toBe('2');
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await settle(embed);
  const box = await embed.locator('.stage canvas').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const spread = (by) => [-by, by].map((offset) => ({ x: x + offset, y: y + offset }));
  await touchThrough(page, ...[15, 30, 45, 60].map(spread));
  await embed.locator('.stage.is-zoomed').waitFor();
  await touchThrough(page, ...[0, 30, 60, 90].map((up) => [{ x, y: y - up }]));
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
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
