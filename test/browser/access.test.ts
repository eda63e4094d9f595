import axe from 'axe-core';
import { expect, test } from 'vitest';
import { packMaze, unpackMaze } from '../../src/formats/json/packed.ts';
import { writeMaze } from '../../src/index.ts';
import { FLAT_SHAPES } from '../../src/maze/grids/shapes.ts';
import { blankMaze } from '../../src/maze/reshape.ts';
import { IS_LONG } from '../support/long-form.ts';
import { passageCount } from '../support/mazes.ts';
import { asPng, paintMaze } from '../support/painter.ts';
import { sampleWalls } from '../support/spellings.ts';
import { ANY_SURFACE, linkKey, PHONE, press, settle, stepOf, useBrowser } from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
const drawing = async (page) => unpackMaze(await linkKey(page, 'maze'));
const spoken = (page) => page.locator('[aria-live]').innerText();

async function type(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

async function expectNoViolations(page) {
  await settle(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`)),
  ).toEqual([]);
}

test.each([['dark', {}], ...(IS_LONG ? [['light', {}]] : []), ['light', PHONE]])(
  'axe finds nothing in any mode or dialog, in the %s theme %#',
  async (colorScheme, device) => {
    const page = await open('seed=a&width=12&height=8&step=330&solver=astar', {
      colorScheme,
      reducedMotion: 'reduce',
      ...device,
    });
    if (device.hasTouch) await press(page, 'Settings');
    for (const folder of ['Word, loops, seed', 'Appearance and language']) await press(page, folder);
    for (const name of ['Watch', 'Edit', 'Play', 'Code', 'Compare']) {
      await page.getByRole('tab', { name }).click();
      await page.getByRole('tab', { name, selected: true }).waitFor();
      await expectNoViolations(page);
    }
    for (const name of ['Keys', 'Save', 'Recent', 'Export']) {
      if (name === 'Keys') await page.keyboard.press('?');
      else await press(page, name);
      await page.getByRole('dialog').waitFor();
      await expectNoViolations(page);
      if (name !== 'Export') await page.keyboard.press('Escape');
    }
    for (const kind of ['CSV', 'GIF', 'Embed']) {
      await press(page, kind);
      await expectNoViolations(page);
    }
    await page.keyboard.press('Escape');
    const picture = asPng(paintMaze(sampleWalls(0), { pitch: 12 }));
    for (const buffer of [Buffer.from('0 1 0\n0 1 0\n0 0 0'), picture]) {
      await page.locator('input[type=file][multiple]').setInputFiles({ name: 'a', mimeType: '', buffer });
      await page.locator('.toasts').getByRole('button', { name: 'Read it differently' }).click();
      await expectNoViolations(page);
      await page.keyboard.press('Escape');
    }
  },
);

test('axe finds nothing in Chinese, embedded, or with the tree and a cell’s steps', async () => {
  for (const keys of ['lang=zh', 'embed=1', 'show=both&solver=bfs&step=3100']) {
    const page = await open(`${keys}&seed=a&step=900`);
    await page.keyboard.press('c');
    await expectNoViolations(page);
  }
});

test('Tab reaches every control, and each shows that it has the focus', async () => {
  const page = await open('seed=a&step=30');
  await settle(page);
  const names = [];
  while (names.length < 60) {
    await page.keyboard.press('Tab');
    const focused = await page.evaluate(() => {
      const { activeElement: at, body } = document;
      const rings = [at, at.nextElementSibling].map((each) => each && getComputedStyle(each));
      rings.push(
        at.matches('.timeline input') && getComputedStyle(document.querySelector('.thumb'), '::after'),
      );
      return (
        at !== body && {
          name: at.ariaLabel ?? at.textContent,
          hasRing: rings.some((ring) => ring && ring.outlineStyle !== 'none'),
        }
      );
    });
    if (!focused) break;
    expect(focused).toMatchObject({ hasRing: true });
    names.push(focused.name);
  }
  expect(names).toEqual(
    expect.arrayContaining([
      'Watch',
      'File',
      'Tree',
      'Play',
      'Timeline',
      'Generator',
      'Width',
      'Speed',
      'Word, loops, seed',
      expect.stringMatching(/^pick a region/),
    ]),
  );
  expect(names).not.toContain('Theme');
});

test('blocks are drawn, and ends moved, by keys alone', async () => {
  const page = await open(`mode=edit&maze=${packMaze(blankMaze('blocks', 'square', 4, 3))}`);
  await type(page, 'ArrowRight Space Shift+ArrowDown ArrowLeft ArrowDown s ArrowRight ArrowRight ArrowUp g');
  expect(writeMaze(await drawing(page), 'text')).toBe('.#..\n.#G.\nS...\n');
  await expect
    .poll(() => spoken(page))
    .toBe('(2, 1), goal, open up, right, down. The shortest route takes 3 moves.');
  await type(page, 'Control+z Control+z');
  expect(writeMaze(await drawing(page), 'text')).toBe('S#..\n.#..\n...G\n');
});

test.each(FLAT_SHAPES)('the start of a %s maze can be walled in by keys alone', async (shape) => {
  const blank = blankMaze('walls', shape, 6, 4);
  const page = await open(`mode=edit&maze=${packMaze(blank)}`);
  let maze = blank;
  for (const arrow of ['Up', 'Right', 'Down', 'Left']) {
    await type(page, `Shift+Arrow${arrow}`);
    // An arrow with no neighbor of its own takes the likest one, and may open that wall again.
    if (passageCount(await drawing(page)) > passageCount(maze)) await type(page, 'Control+z');
    maze = await drawing(page);
  }
  expect(passageCount(blank) - passageCount(maze)).toBe(blank.passages(blank.start).length);
  expect(maze.passages(maze.start)).toEqual([]);
});

test('single steps and the result are spoken, but not the steps of a playing run', async () => {
  const page = await open('seed=a&width=12&height=8&step=0&speed=150');
  await settle(page);
  await type(page, 'ArrowRight');
  await expect.poll(() => spoken(page)).toMatch(/^Picked 1 of 96 regions/);
  await page.evaluate(() => {
    window.heard = [];
    const region = document.querySelector('[aria-live]');
    new MutationObserver(() => region.textContent && heard.push(region.textContent)).observe(region, {
      childList: true,
    });
  });
  await type(page, 'Space');
  await expect.poll(() => spoken(page)).toMatch(/^Solved/);
  expect(await page.evaluate(() => heard)).toHaveLength(1);
});

test('with reduced motion the page opens paused, and a step takes no time', async () => {
  const page = await open('seed=a', { reducedMotion: 'reduce' });
  await settle(page);
  await page.evaluate(() => Object.assign(frames_, { requested: 0 }));
  await type(page, 'ArrowRight');
  await settle(page);
  expect(await stepOf(page)).toBe(1);
  expect(await page.evaluate(() => frames_.requested)).toBeLessThan(3);
});

test('the browser chooses Chinese, nothing is left in English, and the choice can be changed for good', async () => {
  const page = await open('seed=1&step=end&solver=astar', { locale: 'zh-CN' });
  for (const name of ['编辑', '闯关', '对比', '观看']) {
    await page.getByRole('tab', { name }).click();
    await page.getByRole('tab', { name, selected: true }).waitFor();
    const text = await page.evaluate(() =>
      [
        ...[...document.querySelectorAll('header, main, aside')].map((part) => part.textContent),
        ...[...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel),
      ].join(' '),
    );
    const names =
      /Moving|Mazescope|Kruskal|Prim|Wilson|Aldous|Broder|Eller|Sidewinder|Dijkstra|Trémaux|IDA|Pledge|English/g;
    expect(text.replace(names, '').match(/[a-z]{3,}/gi)).toBe(null);
  }
  for (const folder of ['文字、环路、种子', '外观与语言']) await press(page, folder);
  await page.getByRole('combobox', { name: '语言' }).selectOption({ label: 'English' });
  await page.getByRole('tab', { name: 'Watch' }).waitFor();
  expect([await linkKey(page, 'seed'), await page.locator('html').getAttribute('lang')]).toEqual(['1', 'en']);
  await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe('Language');
  await (await open('', { context: page.context() })).getByRole('tab', { name: 'Watch' }).waitFor();
});
