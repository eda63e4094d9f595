import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packMaze, unpackMaze } from '../../src/formats/json/packed.ts';
import { generate, writeMaze } from '../../src/index.ts';
import { blankMaze } from '../../src/maze/reshape.ts';
import { blocks } from '../support/mazes.ts';
import {
  ANY_SURFACE,
  copiedHash,
  difference,
  dragThrough,
  linkedMaze,
  linkKey,
  locateMaze,
  MOVING,
  picture,
  press,
  sentence,
  settle,
  stepOf,
  typeInto,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
const SMALL = 'width=12&height=8&seed=a';
const tab = (page, name) => page.getByRole('tab', { name }).click();
const choose = (page, name, option) => page.getByRole('combobox', { name }).selectOption(option);
const valueIn = (page, name) => page.locator(`input[type=text][aria-label="${name}"]`).last().inputValue();
const drawing = async (page) => writeMaze(await linkedMaze(page), 'text');
const fixture = (name) => readFileSync(`test/fixtures/version-1/${name}`, 'utf8').trim();

test('a look at Compare, and a reload there, leave Watch at its maze and step', async () => {
  const page = await open(`${SMALL}&step=300`);
  const before = await picture(page);
  await tab(page, 'Compare');
  await choose(page, 'Ready-made', 'Costly ground');
  await page.reload();
  await expect
    .poll(() => page.getByRole('combobox', { name: 'Ready-made' }).inputValue())
    .toBe('Costly ground');
  await tab(page, 'Watch');
  expect([difference(await picture(page), before), await stepOf(page)]).toEqual([0, 300]);
});

test('a step taken before a link’s has arrived counts from the link’s', async () => {
  const page = await open(`${SMALL}&step=0`);
  await page.evaluate(async () => {
    location.hash = 'width=400&height=400&seed=a&step=300000';
    while (!location.hash.includes('generator')) await new Promise((resolve) => setTimeout(resolve));
    dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
  });
  await settle(page);
  expect(await stepOf(page)).toBe(300_001);
  await expect.poll(() => linkKey(page, 'step')).toBe('300001');
});

test('a view outlasts a reload, also with a camera that follows; and so does a word', async () => {
  const page = await open(`${SMALL}&step=300&view=2,0.75,0.7`);
  const zoomed = await picture(page);
  await page.reload();
  await expect.poll(() => stepOf(page)).toBe(300);
  expect(difference(await picture(page), zoomed)).toBe(0);
  const following = await open(`${SMALL}&step=300&view=2,0.75,0.7&follow=1`);
  expect(difference(await picture(following), zoomed)).toBe(0);
  expect(await copiedHash(following)).toContain('view=2,0.75,0.7');

  await press(page, 'Word, loops, seed');
  await typeInto(page, 'Word', '迷宫算法可视化工具真好');
  await page.reload();
  await press(page, 'Word, loops, seed');
  expect(await valueIn(page, 'Word')).toBe('迷宫算法可视化工具真好');
  expect((await valueIn(page, 'Width')) / (await valueIn(page, 'Height'))).toBeLessThan(3);
});

test('Back, Forward and undo go through mazes, and undo outlasts a change of language', async () => {
  const maze = blocks('S... ...G');
  const page = await open(`${SMALL}&step=end`);
  await typeInto(page, 'Width', '20');
  await press(page, 'New maze');
  await page.goBack();
  await expect.poll(() => valueIn(page, 'Seed')).toBe('a');
  await page.goBack();
  await expect.poll(() => valueIn(page, 'Width')).toBe('12');
  await page.goForward();
  await expect.poll(() => valueIn(page, 'Width')).toBe('20');

  await page.evaluate((hash) => location.assign(hash), `#step=0&maze=${packMaze(maze)}`);
  await expect.poll(() => valueIn(page, 'Width')).toBe('4');
  const at = await locateMaze(page, maze.grid);
  await dragThrough(page, at({ x: 3.5, y: 1.5 }), at({ x: 2.5, y: 0.5 }));
  expect(await drawing(page)).toBe('S.G.\n....\n');
  await press(page, 'Appearance and language');
  await choose(page, 'Language', '简体中文');
  await page.getByRole('tab', { name: '观看' }).waitFor();
  await page.keyboard.press('Control+z');
  expect(await drawing(page)).toBe('S...\n...G\n');
  await page.keyboard.press('Control+z');
  expect(await valueIn(page, '宽度')).toBe('20');
});

test('a stroke begun while a field is being typed in keeps both', async () => {
  const blank = blankMaze('blocks', 'square', 5, 3);
  const page = await open(`mode=edit&maze=${packMaze(blank)}`);
  const at = await locateMaze(page, blank.grid);
  await page.getByRole('textbox', { name: 'Title' }).fill('Mine');
  await dragThrough(page, at({ x: 1.5, y: 0.5 }));
  await page.getByRole('textbox', { name: 'Width' }).fill('7');
  await dragThrough(page, at({ x: 2.5, y: 1.5 }));
  const maze = unpackMaze(await linkKey(page, 'maze'));
  expect([maze.title, maze.width, [...maze.ground.keys()].filter((cell) => !maze.isFloor(cell))]).toEqual([
    'Mine',
    7,
    [1, 10],
  ]);
});

test('the bare address tells of an unfinished drawing, and Recent lists old and damaged entries in plain words', async () => {
  const page = await open(`mode=edit&maze=${packMaze(blankMaze('blocks', 'square', 3, 2))}`);
  for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
  await page.evaluate((old) => {
    localStorage.setItem('mazescope.drawing.old', old);
    localStorage.setItem(
      'mazescope.drawing.bare',
      JSON.stringify({ maze: JSON.parse(old).maze, savedAt: 'x' }),
    );
    localStorage.setItem('mazescope.drawing.bad', '{"maze":"?"}');
  }, fixture('drawing.json'));
  const next = await open('', { context: page.context() });
  await page.close();
  await press(next, 'Go on with it');
  await expect.poll(() => linkKey(next, 'maze')).not.toBe(null);
  expect(await drawing(next)).toBe('S#.\n..G\n');
  await press(next, 'Recent');
  expect((await next.locator('.recent .choice').allInnerTexts()).sort()).toEqual([
    'Damaged drawing\nWhat this browser has kept of it cannot be read.',
    expect.stringMatching(/^Honey 蜂 "1"\nDec 2\d, .* · thin walls, 9 × 4 hexagons$/),
    'Honey 蜂 "1"\nthin walls, 9 × 4 hexagons',
    expect.stringMatching(/^Untitled\n.* · blocks, 3 × 2$/),
  ]);
});

test('a link written by version 1 opens on its maze, step and view', async () => {
  const page = await open(fixture('link.txt').slice(1));
  await settle(page);
  expect([await stepOf(page), `#${await copiedHash(page)}`]).toEqual([12, fixture('link.txt')]);
});

test('a refusal shows nothing of the maze before, and play goes on once it is put right', async () => {
  const page = await open(`mode=compare&compare=bfs,astar&shape=hex&${SMALL}&step=end`, MOVING);
  await settle(page);
  await choose(page, 'Generator', 'Recursive division (n/a)');
  await page.locator('.notice').getByText('cuts rectangles').waitFor();
  const shot = await picture(page);
  expect([
    shot.count(shot.colorAt(0, 0)),
    await page.locator('tbody tr').count(),
    await sentence(page),
  ]).toEqual([shot.width * shot.height, 0, expect.stringMatching(/^No maze with these settings\.\s*$/)]);
  await tab(page, 'Watch');
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  await press(page, 'Use Region merge');
  await expect.poll(() => stepOf(page)).toBeGreaterThan(2);
});

test('generators race on their own mazes, whatever Compare gave the solvers', async () => {
  const page = await open(SMALL);
  await tab(page, 'Compare');
  await choose(page, 'Runner 4', 'Dijkstra');
  await choose(page, 'Between', 'Generators');
  await press(page, 'Jump to the end');
  await settle(page);
  const prim = generate({ algorithm: 'prim', width: 12, height: 8, seed: 'a' });
  const deadEnds = prim.cells().filter((cell) => prim.passages(cell).length === 1).length;
  expect([deadEnds, await page.locator('tbody tr', { hasText: 'Prim' }).innerText()]).toEqual([
    30,
    expect.stringContaining('31.3%'),
  ]);
});

test('a race names the runner that cannot run, and does not claim what its table denies', async () => {
  const page = await open(`mode=compare&compare=bfs,jump-point&${SMALL}&step=end`);
  await page.getByText(/^Jump point search cannot run\..*Choose Caves/).waitFor();
  await choose(page, 'Ready-made', 'Goal in the center');
  await press(page, 'Jump to the end');
  await expect.poll(() => sentence(page)).toContain('This maze is an exception');
  await typeInto(page, 'Width', '40');
  await typeInto(page, 'Height', '25');
  await expect.poll(() => sentence(page)).toContain('never reaches an island');
  expect(await page.locator('tbody tr').first().innerText()).toContain('Gave up');
});

test('rings are refused by their own name and limit', async () => {
  const page = await open(`${SMALL}&shape=polar&step=0`);
  await typeInto(page, 'Rings', '5,000');
  expect(await page.locator('.toasts').innerText()).toBe(
    'Rings must be a whole number from 1 to 1,166; got "5,000".',
  );
});
