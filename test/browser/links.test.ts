import { expect, test } from 'vitest';
import { linkKey, NO_WEBGL, press, stepOf, useBrowser } from './harness.ts';

const open = useBrowser({ flags: NO_WEBGL });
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
