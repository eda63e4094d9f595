import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { generate, generationSteps, solverSteps } from '../../src/index.ts';
import { DARK } from '../support/palettes.ts';
import {
  difference,
  linkKey,
  locateMaze,
  PHONE,
  picture,
  press,
  sentence,
  settle,
  stepOf,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ moves: true });
const RECIPE = { width: 12, height: 8, seed: 'a' };
const SMALL = String(new URLSearchParams(RECIPE));
const MADE = 3 * 95;
const maze = generate(RECIPE);
const solving = [...solverSteps(maze)];
const stepsOfType = (type) => solving.flatMap((event, i) => (event.type === type ? [MADE + i + 1] : []));
const line = (page, name) => page.getByRole('list', { name: 'Pseudocode' }).getByText(name, { exact: true });

/** Takes over the page's clock, does something, and returns the pictures after so many hundredths of a second. */
async function inSlowMotion(page, act, ...times) {
  await settle(page);
  await page.evaluate(() => {
    const waiting = [];
    let now = performance.now();
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.advance = (ms) => {
      now += ms;
      for (const callback of waiting.splice(0)) callback(now);
    };
  });
  await act();
  const clip = await page.locator('.stage canvas').boundingBox();
  const shots = [];
  for (const [i, time] of times.entries()) {
    await page.evaluate(
      (ms) => [0, ms / 4, ms / 4, ms / 4, ms / 4].map((each) => window.advance(each)),
      10 * (time - (times[i - 1] ?? 0)),
    );
    const { data, width, height } = PNG.sync.read(
      await page.screenshot({ clip, style: '.overlay { visibility: hidden }' }),
    );
    const where = (color) =>
      [...Array(width * height).keys()].filter((at) => data.readUIntBE(4 * at, 3) === color);
    shots.push({ data, width, height, where, count: (color) => where(color).length });
  }
  return shots;
}

test('a merge in mid-motion: the shared walls show until one is taken, and the color floods across', async () => {
  // The last merge has a motion of its own.
  const events = [...generationSteps(RECIPE)].slice(0, -3);
  const step = events.findLastIndex(({ count, size }) => count > 1 && size > 6) + 1;
  const page = await open(`${SMALL}&step=${step}`);
  const shots = await inSlowMotion(page, () => page.keyboard.press('ArrowRight'), 5, 20, 60);
  const [walls, lit] = [DARK.wallInPlay, DARK.beside].map((color) => shots.map((shot) => shot.count(color)));
  expect([walls[0] > 1000, walls[2]]).toEqual([true, 0]);
  expect([lit[0] > lit[1], lit[1] > 0, lit[2]]).toEqual([true, true, 0]);
});

test('a backtrack in mid-motion: the route reels in, and the walker ends around its ring', async () => {
  const lengthOf = ({ from, to }) => maze.grid.fewestMoves(from, to);
  const step = stepsOfType('backtrack').toSorted(
    (a, b) => lengthOf(solving[b - MADE - 1]) - lengthOf(solving[a - MADE - 1]),
  )[0];
  const page = await open(`${SMALL}&step=${step - 1}`);
  const rings = (await picture(page)).count(DARK.crossroad);
  const shots = await inSlowMotion(page, () => page.keyboard.press('ArrowRight'), 10, 45, 120);
  const route = shots.map((shot) => shot.count(DARK.accent));
  expect([route[0] > route[1], route[1] > route[2]]).toEqual([true, true]);
  expect(new Set(shots.map((shot) => shot.where(DARK.walker)[0])).size).toBe(3);
  expect(shots[2].count(DARK.crossroad)).toBeGreaterThan(0.95 * rings);
});

test('the maze morphs into its tree, which keeps the walker and the rings, and is the same from a link', async () => {
  const page = await open(`${SMALL}&step=330`);
  await press(page, 'Tree');
  const tree = await picture(page);
  expect([tree.count(DARK.floor), tree.count(DARK.walker) > 50, tree.count(DARK.crossroad) > 50]).toEqual([
    0,
    true,
    true,
  ]);
  expect(
    difference(await picture(await open(`${SMALL}&step=330&show=${await linkKey(page, 'show')}`)), tree),
  ).toBe(0);
  const [between, back] = await inSlowMotion(
    page,
    () => page.keyboard.press('t').then(() => page.keyboard.press('t')),
    45,
    130,
  );
  expect([
    difference(between, tree) > 0.1,
    difference(between, back) > 0.1,
    between.count(DARK.floor),
  ]).toEqual([true, true, 0]);
  expect(back.count(DARK.floor)).toBeGreaterThan(50_000);
});

test('a maze too large for a tree says so, and shows as a maze', async () => {
  const page = await open('width=200&height=100&seed=a&step=0&show=tree');
  await page.getByText('The tree is drawn for mazes of up to 16,384 cells.').waitFor();
  expect((await picture(page)).count(DARK.unbuilt)).toBeGreaterThan(10_000);
});

test('a line leads to its next run, with Shift or its count to the last, and keys to the backtracks', async () => {
  const [marks, backtracks] = ['mark-crossroad', 'backtrack'].map(stepsOfType);
  const page = await open(`${SMALL}&step=${MADE + 1}`);
  const after = async (act) => {
    await act;
    await settle(page);
    return stepOf(page);
  };
  const mark = line(page, 'mark a crossroad');
  const ahead = marks.filter((step) => step > MADE + 1);
  for (const step of ahead.slice(0, 3)) expect(await after(mark.click())).toBe(step);
  expect(await after(mark.click({ modifiers: ['Shift'] }))).toBe(ahead[1]);
  expect(await after(page.locator('.code [aria-current] .count').click())).toBe(ahead[0]);
  expect(await page.locator('.code [aria-current]').innerText()).toMatch(/mark a crossroad\s+1 ×/);
  for (const [key, step] of [
    ['.', backtracks[0]],
    ['PageDown', backtracks[1]],
    [',', backtracks[0]],
    [',', MADE],
  ])
    expect(await after(page.keyboard.press(key))).toBe(step);
  expect(await page.locator('.ticks i').count()).toBe(backtracks.length);
});

test.each([{}, PHONE])('a cell lists the steps that touched it, and jumps to them %#', async (device) => {
  const page = await open(`${SMALL}&step=0`, device);
  const { to } = solving.find(({ type }) => type === 'backtrack');
  const { x, y } = (await locateMaze(page, maze.grid))(maze.grid.center(to));
  // At the first step, a click would pick the cell's region.
  await page.keyboard.press('End');
  await settle(page);
  await (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  const list = page.getByRole('region', { name: 'Steps at the cell' });
  await list
    .getByRole('button', { name: /back to the last crossroad/ })
    .first()
    .click();
  await expect.poll(() => sentence(page)).toMatch(/^Dead end/);
  expect(await stepOf(page)).toBe(stepsOfType('backtrack')[0]);
});

test('the keys reach any cell’s steps', async () => {
  const page = await open(`${SMALL}&step=0`);
  await settle(page);
  for (const key of ['c', '1', '1', 'Tab', '7']) await page.keyboard.press(key);
  await page.locator('.steps button').last().press('Enter');
  await expect.poll(() => sentence(page)).toMatch(/^Solved/);
  await page.keyboard.press('Escape');
  expect(await page.locator('.cell-steps').isVisible()).toBe(false);
});

test('pointing at a cell marks its card, however far down, and a queue shows both its ends', async () => {
  const page = await open('seed=a&solver=bfs&loops=1&step=4300');
  const tail = await page.locator('.is-tail li').innerText();
  expect([await page.locator('.rows li').first().innerText(), tail]).toEqual([
    expect.stringMatching(/^head/),
    expect.stringMatching(/^tail/),
  ]);
  const [place, x, y] = tail.match(/\((\d+), (\d+)\)/);
  const spot = (await locateMaze(page, generate({}).grid))({ x: Number(x) + 0.5, y: Number(y) + 0.5 });
  await page.mouse.move(spot.x, spot.y);
  await expect.poll(() => page.locator('.entries .is-pointed').innerText()).toContain(place);
});

test('at 1280 × 720 the panel has each algorithm with its dials, the text is large, and the container is in sight', async () => {
  const page = await open('seed=a&step=3300', { viewport: { width: 1280, height: 720 } });
  const controls = await page
    .locator('.panel :is(select, [type=text], button):visible')
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));
  expect(controls.join(' | ')).toBe(
    'Shape | Width | Height | Speed | New maze | Word, loops, seed | Generator | Region | Grain | Solver | Try first | Appearance and language',
  );
  const sizeOf = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((each) => Number.parseFloat(getComputedStyle(each).fontSize));
  expect(
    await Promise.all(['.sentence', '.about', '.code-line', '.detail', '.legend li'].map(sizeOf)),
  ).toEqual([20, 14, 14, 14, 14]);
  const { y, height } = await page.locator('.entries li').first().boundingBox();
  expect(y + height).toBeLessThanOrEqual(720);
});
