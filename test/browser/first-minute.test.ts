import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { GENERATOR_IDS } from '../../src/algorithms/catalogue.ts';
import { paletteOf } from '../../src/views/colors/palette.ts';
import { DARK } from '../support/palettes.ts';
import {
  ANY_SURFACE,
  difference,
  linkKey,
  MOVING,
  NO_WEBGL,
  PHONE,
  picture,
  press,
  reveal,
  STILL,
  sentence,
  settle,
  stepOf,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
/** Exported pictures are drawn on the 2D canvas, so only that matches them to the pixel. */
const openFlat = useBrowser({ flags: NO_WEBGL });
const SOLVED = 'width=12&height=8&seed=a&step=end';
const shotOf = async (part) => PNG.sync.read(await part.screenshot());
const colorCount = ({ data }) => new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size;

test('a solved maze offers another, which plays from its start, and a walk through this one', async () => {
  const page = await open(SOLVED, MOVING);
  await press(page, 'Walk it yourself');
  await page.getByRole('tab', { name: 'Play', selected: true }).waitFor();
  expect(await linkKey(page, 'seed')).toBe('a');
  await page.getByRole('tab', { name: 'Watch' }).click();
  await press(page, 'Another');
  await page.getByRole('button', { name: 'Pause' }).click();
  expect(await linkKey(page, 'seed')).not.toBe('a');
  expect(await stepOf(page)).toBeLessThan(3 * 95);
  expect(await page.getByRole('button', { name: 'Another' }).count()).toBe(0);
});

test('Share copies a link that plays from the start', async () => {
  const page = await open(SOLVED, { beforeLoad: () => delete Navigator.prototype.share });
  await press(page, 'Share');
  await page.getByText('Link copied').waitFor();
  const keys = new URLSearchParams(
    new URL(await page.evaluate(() => navigator.clipboard.readText())).hash.slice(1),
  );
  expect([keys.get('seed'), keys.get('step')]).toEqual(['a', null]);
});

test('Share gives the system’s sheet the link and the picture', async () => {
  const beforeLoad = () => {
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => {
      window.shared = { url, bytes: [...new Uint8Array(await files[0].arrayBuffer())] };
    };
  };
  const page = await openFlat(SOLVED, { beforeLoad });
  const shown = await picture(page);
  await press(page, 'Share');
  const { url, bytes } = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect(url).toContain('seed=a');
  expect(difference(shown, PNG.sync.read(Buffer.from(bytes)))).toBe(0);
});

test('the gallery draws every card, plays the one pointed at, and opens it as a link', async () => {
  const page = await open('seed=a&step=0', MOVING);
  await press(page, 'Gallery');
  await page.getByRole('dialog').getByRole('link').first().waitFor();
  const links = await page.getByRole('dialog').getByRole('link').all();
  expect(links.length).toBeGreaterThanOrEqual(16);
  expect(await page.getByRole('dialog').locator('img').count()).toBe(0);
  for (const link of links)
    await expect.poll(async () => colorCount(await shotOf(link.locator('.miniature')))).toBeGreaterThan(40);

  const [, rivers] = links;
  const atRest = await shotOf(rivers.locator('.miniature'));
  await rivers.hover();
  await expect
    .poll(async () => difference(await shotOf(rivers.locator('.miniature')), atRest))
    .toBeGreaterThan(0.3);
  await rivers.click();
  await expect.poll(() => linkKey(page, 'generator')).toBe('backtracker');
  expect([await page.getByRole('dialog').count(), await linkKey(page, 'palette')]).toEqual([0, 'ocean']);
  await page.goBack();
  await expect.poll(() => linkKey(page, 'seed')).toBe('a');
});

test('every card of the gallery opens without a complaint, and ends solved', async () => {
  const page = await open('seed=a&step=0');
  await press(page, 'Gallery');
  await page.getByRole('dialog').getByRole('link').first().waitFor();
  const hashes = await page
    .getByRole('dialog')
    .getByRole('link')
    .evaluateAll((all) => all.map(({ hash }) => hash));
  await page.keyboard.press('Escape');
  for (const hash of hashes) {
    const keys = new URLSearchParams(hash.slice(1));
    keys.set('step', 'end');
    await page.evaluate((next) => location.assign(next), `#${keys}`);
    await settle(page);
    await expect.poll(() => sentence(page), { message: hash }).toMatch(/^Solved|finished first/);
    expect(await page.locator('.toasts').innerText(), hash).toBe('');
  }
});

test('a generator is chosen from pictures with a line on each, by pointer or by keys', async () => {
  const page = await open('seed=a&step=0');
  const list = page.getByRole('combobox', { name: 'Generator' });
  await list.click();
  const cards = page.getByRole('dialog', { name: 'Choose a generator' }).locator('.gallery-card');
  expect(await cards.count()).toBe(GENERATOR_IDS.length);
  const wilson = cards.filter({ hasText: /^Wilson \S/ });
  await expect.poll(async () => colorCount(await shotOf(wilson.locator('.miniature')))).toBeGreaterThan(40);
  await wilson.click();
  expect(await linkKey(page, 'generator')).toBe('wilson');
  await list.focus();
  await page.keyboard.press('Enter');
  await cards.first().waitFor();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  expect(await linkKey(page, 'generator')).toBe(GENERATOR_IDS[GENERATOR_IDS.indexOf('wilson') + 1]);
});

test.each([
  ['dark', 'light'],
  ['light', 'dark'],
])('theme=%s colors the page and the maze on a %s system', async (theme, colorScheme) => {
  const page = await open(`${SOLVED}&theme=${theme}&palette=forest`, { colorScheme });
  const { background, heat } = paletteOf(theme === 'dark', 'corridors', 'forest');
  const shot = await picture(page);
  const corner = PNG.sync.read(await page.screenshot()).data.readUIntBE(0, 3);
  expect([corner, shot.colorAt(1, 1), shot.count(heat.at(-1)) > 100]).toEqual([background, background, true]);
});

test('a phone’s first screen names the product and the algorithm, and its settings leave the maze in sight', async () => {
  const page = await open('', { ...PHONE, ...STILL });
  for (const part of [
    page.getByRole('heading', { name: 'Mazescope' }),
    page.locator('main').getByText('Region merge', { exact: true }),
  ])
    expect((await part.boundingBox()).width).toBeGreaterThan(80);
  const seed = await linkKey(page, 'seed');
  await press(page, 'New maze');
  expect(await linkKey(page, 'seed')).not.toBe(seed);
  await reveal(page, 'Keys');
  expect(await page.getByRole('button', { name: 'Keys' }).count()).toBe(0);
  await press(page, 'Settings');
  const { clip, count } = await picture(page);
  expect(clip.y + clip.height).toBeLessThan((await page.locator('aside').boundingBox()).y);
  expect(count(DARK.unbuilt)).toBeGreaterThan(10_000);
});

test('a link to the site has a preview, whose picture is in the build', () => {
  const html = readFileSync('dist/site/index.html', 'utf8');
  const [, image] = /property="og:image" content="(.*?)"/.exec(html);
  expect(html).toMatch(/og:description.*og:title/s);
  expect(readFileSync(`dist/site/${image}`).length).toBeGreaterThan(20_000);
});
