import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packMaze } from '../../src/formats/json/packed.ts';
import { generate, solve } from '../../src/index.ts';
import { blocks } from '../support/mazes.ts';
import { DARK } from '../support/palettes.ts';
import {
  difference,
  linkKey,
  picture,
  press,
  sentence,
  settle,
  stepOf,
  timeline,
  typeInto,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ moves: true });

async function tableOf(page) {
  await settle(page);
  return (await page.locator('tbody tr').allInnerTexts()).map((row) =>
    row.split('\t').map((cell) => cell.trim()),
  );
}

test('a finished race shows the library’s statistics, and rewinds', async () => {
  const page = await open('mode=compare&compare=crossroads,bfs,greedy&loops=0.8&seed=lantern&step=end');
  const maze = generate({ loops: 0.8, seed: 'lantern' });
  const solutions = ['crossroads', 'bfs', 'greedy'].map((algorithm) => solve(maze, { algorithm }));
  const expected = solutions.map(({ path, cost, examined }) => [
    expect.any(String),
    String(path.length - 1),
    String(cost),
    `${Number((100 * (cost / solutions[1].cost - 1)).toFixed(1))}%`,
    String(examined),
    expect.stringMatching(/^\d+$/),
    ['1st', '2nd', '3rd'][solutions.filter((other) => other.examined < examined).length],
  ]);
  expect(await tableOf(page)).toEqual(expected);
  const finished = await picture(page);

  await timeline(page).fill('50');
  expect((await tableOf(page)).map((row) => [row[1], row[4], row[6]])).toEqual(
    Array(3).fill(['–', '50', '']),
  );
  expect(difference(await picture(page), finished)).toBeGreaterThan(0.05);
  await page.keyboard.press('End');
  expect(difference(await picture(page), finished)).toBe(0);
});

test('the tab opens playing a race with a difference, and leaving it gives the maze back', async () => {
  const page = await open('seed=lantern&step=end');
  const before = await picture(page);
  await page.getByRole('tab', { name: 'Compare' }).click();
  await expect.poll(() => stepOf(page)).toBeGreaterThan(1);
  await page.keyboard.press('End');
  expect(new Set((await tableOf(page)).map((row) => row[1])).size).toBeGreaterThan(2);
  await page.getByRole('tab', { name: 'Watch' }).click();
  expect(difference(await picture(page), before)).toBe(0);
});

test('a race’s settings hold in Compare alone, and size and seed are shared', async () => {
  const page = await open('seed=lantern&generator=wilson&shape=hex&step=end');
  const tab = (name) => page.getByRole('tab', { name }).click();
  const choose = (name, option) => page.getByRole('combobox', { name }).selectOption(option);
  const chosen = (name) => page.getByRole('combobox', { name }).inputValue();
  const expectKeys = (wanted) =>
    expect
      .poll(() => Promise.all(['generator', 'shape', 'loops', 'width'].map((key) => linkKey(page, key))))
      .toEqual(wanted);
  await tab('Compare');
  await choose('Runner 4', 'Dijkstra');
  await typeInto(page, 'Width', '20');
  await tab('Watch');
  await expectKeys(['wilson', 'hex', null, '20']);
  await tab('Compare');
  expect([await linkKey(page, 'compare.loops'), await chosen('Generator')]).toEqual(['0.8', 'Wilson']);
  await choose('Ready-made', 'A* against jumps');
  await expect.poll(() => chosen('Generator')).toBe('Caves');
  await tab('Watch');
  await expectKeys(['wilson', 'hex', null, '20']);
  await press(page, 'Use the race’s maze');
  await expectKeys(['caves', null, null, '20']);
});

test('a drawing comes back after a ready-made race', async () => {
  const maze = packMaze(blocks('S.# ..G'));
  const page = await open(`maze=${maze}`);
  await page.getByRole('tab', { name: 'Compare' }).click();
  await page.getByRole('combobox', { name: 'Ready-made' }).selectOption('Costly ground');
  await page.keyboard.press('End');
  expect(Number((await tableOf(page))[0][1])).toBeGreaterThan(30);
  await page.getByRole('tab', { name: 'Watch' }).click();
  await page.keyboard.press('End');
  await expect.poll(() => sentence(page)).toContain('a route of 3 moves');
});

test('generators race too, and changes keep the place', async () => {
  const page = await open('mode=compare&compare=backtracker,prim&seed=lantern&step=500');
  await settle(page);
  await typeInto(page, 'Width', '20');
  await expect.poll(() => stepOf(page)).toBe(250);
  await page.getByRole('combobox', { name: 'Runner 3' }).selectOption('Wilson');
  await expect.poll(() => linkKey(page, 'compare')).toBe('backtracker,prim,wilson');
  await press(page, 'Jump to the end');
  const route = solve(generate({ algorithm: 'wilson', width: 20, seed: 'lantern' })).cost;
  expect((await tableOf(page))[2].slice(0, 3)).toEqual([
    'Wilson',
    expect.stringMatching(/%$/),
    String(route),
  ]);
});

test('a drawn maze can be raced; a runner that cannot run or gives up says so', async () => {
  const maze = packMaze(blocks('S.... .9... ..G.. ..... .....'));
  const page = await open(`mode=compare&compare=astar,wall-follower,jump-point&step=end&maze=${maze}`);
  expect((await tableOf(page)).map((row) => row.at(-1))).toEqual(['1st', 'Gave up', 'Cannot run']);
  expect(await sentence(page)).toContain('A* finished first.');
  expect(await page.locator('.measures').innerText()).toMatch(/Loops\s+16/);
  expect(await page.getByRole('button', { name: 'Run on 100 seeds' }).isDisabled()).toBe(true);
});

test('all panes share one camera', async () => {
  const page = await open('mode=compare&compare=bfs,bfs&seed=lantern&step=end');
  await settle(page);
  await press(page, 'Zoom in');
  await press(page, 'Zoom in');
  const shot = await picture(page);
  const route = shot.where(DARK.accent);
  const isFirst = ({ x }) => x < shot.width / 2;
  expect(route.length).toBeGreaterThan(100);
  expect(route.filter(isFirst)).toHaveLength(route.length / 2);
});

test('a hundred seeds give plots and a CSV, and a long survey can be cancelled', async () => {
  const page = await open('mode=compare&compare=bfs,greedy&loops=0.5&seed=lantern&width=12&height=8&step=0');
  await settle(page);
  await press(page, 'Run on 100 seeds');
  await page.getByText('100 of 100 seeds.').waitFor();
  expect(await page.locator('.spread').first().locator('.tick').count()).toBe(200);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as CSV')]);
  const rows = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\r\n');
  const { cost, examined } = solve(generate({ seed: 'lantern-100', loops: 0.5, width: 12, height: 8 }), {
    algorithm: 'bfs',
  });
  expect([rows.length, rows[199]]).toEqual([
    201,
    expect.stringContaining(`"lantern-100",bfs,${cost},${cost},0,${examined},`),
  ]);

  await press(page, 'Close');
  await typeInto(page, 'Width', '2048');
  await typeInto(page, 'Height', '300');
  await press(page, 'Run on 100 seeds');
  const wasRunning = await page.evaluate(() => document.querySelector('progress').value < 100);
  await press(page, 'Cancel');
  expect([wasRunning, await page.getByRole('button', { name: 'Cancel' }).count()]).toEqual([true, 0]);
  await settle(page);
  await expect.poll(() => page.workers().length).toBe(1);
});
