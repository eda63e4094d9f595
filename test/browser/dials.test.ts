import { expect, test } from 'vitest';
import { packMaze } from '../../src/formats/json/packed.ts';
import { generate, readMaze, solve } from '../../src/index.ts';
import { linkKey, reveal, savedFile, sentence, settle, typeInto, useBrowser } from './harness.ts';

const open = useBrowser();
const control = (page, role, name) => page.getByRole(role, { name, exact: true });

test('a generator’s dials follow the generator, reach its maze and the link, and can be undone', async () => {
  const page = await open('generator=wilson&width=12&height=8&seed=a&step=end');
  await reveal(page, 'Seed');
  await typeInto(page, 'Grain', '0.8');
  await expect.poll(() => linkKey(page, 'grain')).toBe('0.8');
  expect(await control(page, 'slider', 'Straightness').isVisible()).toBe(false);
  await settle(page);
  const recipe = { algorithm: 'wilson', width: 12, height: 8, seed: 'a', grain: 0.8 };
  expect(packMaze(readMaze((await savedFile(page, 'JSON')).buffer).maze)).toBe(packMaze(generate(recipe)));

  await page.keyboard.press('Control+z');
  await expect.poll(() => linkKey(page, 'grain')).toBeNull();
  await control(page, 'combobox', 'Generator').selectOption('Binary tree');
  await control(page, 'combobox', 'Corner').selectOption('Bottom right');
  await expect.poll(() => linkKey(page, 'corner')).toBe('se');
});

test('the weight of A* is a slider, and the verdict says what it cost', async () => {
  const page = await open('generator=caves&costs=0.4&width=60&height=40&seed=dials&solver=astar&step=end');
  await reveal(page, 'Seed');
  await control(page, 'slider', 'Weight').fill('1000');
  const maze = generate({ algorithm: 'caves', costs: 0.4, width: 60, height: 40, seed: 'dials' });
  const [best, found] = [1, 5].map((weight) => solve(maze, { algorithm: 'astar', weight }).cost);
  await expect.poll(() => sentence(page)).toContain(`${Math.round(100 * (found / best - 1))}% dearer`);
  expect(await page.locator('.code').innerText()).toContain('f = g + 5 × h');
});

test('an algorithm races itself, with the dials that each runner is given', async () => {
  const page = await open('mode=compare&compare=astar,astar&generator=caves&seed=dials&step=end');
  await typeInto(page, 'Runner 2: Weight', '3');
  await expect.poll(() => page.evaluate(() => location.hash)).toContain('compare=astar,astar:weight=3');
  const maze = generate({ algorithm: 'caves', seed: 'dials' });
  const rows = () => page.locator('tbody tr').allInnerTexts();
  await expect
    .poll(async () =>
      (await rows()).map((row) => row.split('\t')).map(([name, , , , looked]) => `${name.trim()}: ${looked}`),
    )
    .toEqual(
      [1, 3].map(
        (weight) => `A* · weight ${weight}: ${solve(maze, { algorithm: 'astar', weight }).examined}`,
      ),
    );
});
