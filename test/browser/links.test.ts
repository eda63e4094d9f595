import { expect, test } from 'vitest';
import { ANY_SURFACE, linkKey, MOVING, press, sentence, stepOf, useBrowser } from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
const seedOf = (page) => page.getByLabel('Seed', { exact: true }).inputValue();

/** Holds back the parts that load on demand, until the returned function is called. */
async function openWithoutExtras(hash) {
  const context = (await open('step=0')).context();
  let release = null;
  const released = new Promise((resolve) => (release = resolve));
  await context.route('**/deferred-*.js', (route) => released.then(() => route.continue()));
  return { page: await open(hash, { context }), release };
}

test('a link is followed even if the page updates its address in the same instant', async () => {
  const page = await open('mode=edit&seed=first');
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  await page.getByRole('tab', { name: 'Watch' }).evaluate((tab) => {
    location.hash = 'seed=second&step=7';
    tab.click();
  });
  await expect.poll(() => seedOf(page)).toBe('second');
  await expect.poll(() => stepOf(page)).toBe(7);
});

test('a link that waits for its mode to load stays in the address, and yields to a later link', async () => {
  const { page, release } = await openWithoutExtras('seed=first&step=3');
  await expect.poll(() => stepOf(page)).toBe(3);
  await page.evaluate(() => location.assign('#mode=play&seed=second'));
  await page.locator('body[aria-busy=true]').waitFor();
  expect([await linkKey(page, 'seed'), await linkKey(page, 'mode')]).toEqual(['second', 'play']);

  await page.evaluate(() => location.assign('#seed=third&step=7'));
  await expect.poll(() => stepOf(page)).toBe(7);
  release();
  await press(page, 'Save');
  await page.getByRole('dialog').waitFor();
  expect([await seedOf(page), await linkKey(page, 'mode')]).toEqual(['third', null]);
});

test('each bad value in a link gets a message, with nothing to press but its cross', async () => {
  const page = await open('width=0&speed=fast&step=0');
  const buttons = () =>
    page.locator('.toast').evaluateAll((all) => all.map((each) => each.querySelectorAll('button').length));
  expect(await buttons()).toEqual([1, 1]);
  await page.evaluate(() => location.assign('#solver=none&step=0'));
  await expect.poll(buttons).toEqual([1]);
});

test('a run that has played to its end is there after a reload', async () => {
  const page = await open('width=4&height=3&seed=a&speed=1000', MOVING);
  await expect.poll(() => linkKey(page, 'step')).toBe('end');
  await page.reload();
  await expect.poll(() => sentence(page)).toMatch(/^Solved/);
});

test('Help links to the licenses of what the page, its workers and its sandbox are made of', async () => {
  const page = await open('step=0');
  await page.keyboard.press('?');
  const [notices] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: 'Licenses' }).click(),
  ]);
  const text = await notices.locator('body').innerText();
  const packages = Array.from(text.matchAll(/^(\S+) [\d.]+ \(.+\)\nSource: /gm), ([, name]) => name);
  const inPage = ['pixi.js', 'tweakpane', '@codemirror/view', 'mediabunny', '@fontsource-variable/inter'];
  const inWorkers = ['@cantoo/pdf-lib', 'brotli', 'fzstd', '@fontsource/inter'];
  expect(packages).toEqual(expect.arrayContaining([...inPage, ...inWorkers, 'acorn', 'pyodide']));
  expect(packages.filter((name) => ['sirv', 'vitest', 'pathfinding'].includes(name))).toEqual([]);
  for (const terms of [
    'SIL OPEN FONT LICENSE',
    'Mozilla Public License Version 2.0',
    'PYTHON SOFTWARE FOUNDATION LICENSE',
  ])
    expect(text).toContain(terms);
});
