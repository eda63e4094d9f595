import { expect, test } from 'vitest';
import { generate, solve, solverSteps } from '../../src/index.ts';
import { DARK, LIGHT } from '../support/palettes.ts';
import {
  difference,
  lengthOf,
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
const GENERATION_STEPS = 3 * 999;
const lantern = generate({ seed: 'lantern' });

test('it opens playing a fresh 40 × 25 maze, puts the seed in the link, and plays to the solution', async () => {
  const page = await open('');
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  await expect.poll(() => stepOf(page)).toBeGreaterThan(1);
  const seed = await linkKey(page, 'seed');
  await typeInto(page, 'Speed', '5000');
  const moves = solve(generate({ seed })).path.length - 1;
  await expect.poll(() => sentence(page)).toContain(`Solved: a route of ${moves} moves`);
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  expect((await picture(page)).count(DARK.floodRoute)).toBeGreaterThan(moves * 20);
});

test('each step of a merge looks like itself, and the explainer follows both ways', async () => {
  const page = await open('seed=lantern&step=2449');
  const seen = async () => {
    const shot = await picture(page);
    const shows = [DARK.accent, DARK.beside, DARK.wallInPlay].map((color) => shot.count(color) > 0);
    return [
      shows,
      await page.getByRole('list', { name: 'Pseudocode' }).locator('[aria-current] span').first().innerText(),
      await page.locator('.counters').innerText(),
    ];
  };
  const picked = [[true, false, false], 'pick a region', '184 regions left'];
  expect(await seen()).toEqual(picked);
  await press(page, 'Step forward');
  expect(await seen()).toEqual([[true, true, true], 'pick one of its neighbors', '184 regions left']);
  await page.keyboard.press('ArrowRight');
  expect(await seen()).toEqual([[true, false, false], 'remove a wall between them', '183 regions left']);
  await press(page, 'Step back');
  await page.keyboard.press('ArrowLeft');
  expect(await seen()).toEqual(picked);
});

test.each([
  ['', 1502],
  ['', 3300],
  ['', GENERATION_STEPS],
  ['generator=wilson&solver=astar', 1200],
  ['generator=binary-tree&solver=astar', 1150],
])('with "%s", step %d is the same picture from a link, from before and from after', async (keys, step) => {
  const page = await open(`seed=lantern&step=${step}&${keys}`);
  const fromLink = await picture(page);
  const text = await page.locator('.explainer').innerText();
  for (const [far, near, key] of [
    ['End', step + 1, 'ArrowLeft'],
    ['Home', step - 1, 'ArrowRight'],
  ]) {
    await page.keyboard.press(far);
    expect(difference(await picture(page), fromLink)).toBeGreaterThan(0.01);
    await timeline(page).fill(String(near));
    await settle(page);
    await page.keyboard.press(key);
    expect(difference(await picture(page), fromLink)).toBe(0);
    expect(await page.locator('.explainer').innerText()).toBe(text);
  }
});

test('the timeline can be dragged, jumped to a phase and played in reverse', async () => {
  const page = await open('seed=lantern&speed=2000&step=0');
  await settle(page);
  expect(await lengthOf(page)).toBe(GENERATION_STEPS + [...solverSteps(lantern)].length);
  const bar = await timeline(page).boundingBox();
  await page.mouse.move(bar.x + 5, bar.y + bar.height / 2);
  await page.mouse.down();
  const generation = await page.locator('.segment').first().boundingBox();
  await page.mouse.move(bar.x + generation.width / 2, bar.y - 100, { steps: 4 });
  await page.mouse.up();
  expect((await stepOf(page)) / GENERATION_STEPS).toBeCloseTo(0.5, 1);
  await press(page, 'Solve');
  await expect.poll(() => sentence(page)).toContain('Starting at (0, 0)');
  await press(page, 'Reverse');
  await expect.poll(() => stepOf(page)).toBe(0);
});

test('the solver’s lists follow the step, and pointing at an entry shows its cell', async () => {
  const page = await open('seed=lantern&step=3300');
  const before = await picture(page);
  expect(
    [DARK.crossroad, DARK.freshMarks.abandoned, DARK.walker].map((color) => before.count(color) > 20),
  ).toEqual([true, true, true]);
  const moves = [...solverSteps(lantern)]
    .slice(0, 3300 - GENERATION_STEPS)
    .filter(({ type }) => type === 'move');
  await press(page, `Looked at · ${moves.length + 1}`);
  const { to } = moves.at(-2);
  const entry = page.locator('.rows li').nth(1);
  expect(await entry.innerText()).toContain(`(${to % 40}, ${Math.floor(to / 40)})`);
  await entry.hover();
  expect((await picture(page)).count(DARK.text)).toBeGreaterThan(before.count(DARK.text) + 30);
  await page.mouse.wheel(0, 1e6);
  await expect.poll(() => page.locator('.rows li').last().innerText()).toContain('(0, 0)');
});

test('changes apply at once and keep the place', async () => {
  const page = await open('seed=lantern&step=1500');
  await settle(page);
  await typeInto(page, 'Width', '20');
  await expect.poll(() => stepOf(page)).toBe(Math.round((1500 / GENERATION_STEPS) * 3 * 499));

  await page.keyboard.press(']');
  const slider = await page.getByRole('slider', { name: 'Height' }).boundingBox();
  await page.mouse.move(slider.x + slider.width * 0.3, slider.y + 10);
  await page.mouse.down();
  await page.mouse.move(slider.x + slider.width * 0.6, slider.y + 10, { steps: 6 });
  await page.mouse.up();
  const finished = await picture(page);
  expect(await sentence(page)).toContain('The maze is finished');
  await expect.poll(async () => Number(await linkKey(page, 'height'))).toBeGreaterThan(45);

  await page.getByRole('combobox', { name: 'Solver' }).selectOption('A*');
  expect(difference(await picture(page), finished)).toBe(0);
});

test('bad values get a message and a sensible value', async () => {
  const page = await open('seed=lantern&width=wide&generator=nope&step=end');
  expect(await page.locator('.toasts').innerText()).toMatch(
    /generator must be one of[\s\S]*width must be a whole number/,
  );
  expect((await picture(page)).count(DARK.wall)).toBeGreaterThan(5000);
  await typeInto(page, 'Height', 'tall');
  expect(await page.locator('.toasts').innerText()).toContain('Height must be a whole number');
  expect(await page.getByRole('textbox', { name: 'Height' }).inputValue()).toBe('25');
});

test('it zooms about the pointer, pans, and fits again', async () => {
  const page = await open('seed=lantern&step=end');
  const fitted = await picture(page);
  const spot = { x: 400, y: 300 };
  const cellUnder = async ({ x, y }) => {
    await page.mouse.move(x, y + 1);
    await page.mouse.move(x, y);
    await settle(page);
    return page.locator('.cell-tip').innerText();
  };
  const cell = await cellUnder(spot);
  await page.mouse.wheel(0, -600);
  expect(await cellUnder(spot)).toBe(cell);
  await page.mouse.down();
  await page.mouse.move(spot.x + 200, spot.y + 90, { steps: 3 });
  await page.mouse.up();
  expect(await cellUnder({ x: spot.x + 200, y: spot.y + 90 })).toBe(cell);
  expect(difference(await picture(page), fitted)).toBeGreaterThan(0.1);
  await press(page, 'Fit the maze');
  expect(difference(await picture(page), fitted)).toBe(0);
});

test('the camera can follow the action', async () => {
  const page = await open('seed=lantern&step=2998&follow=1&flood=0');
  const atStart = await picture(page);
  expect([atStart.count(DARK.start) > 200, atStart.count(DARK.goal)]).toEqual([true, 0]);
  await page.keyboard.press('End');
  const atEnd = await picture(page);
  expect([atEnd.count(DARK.goal) > 200, atEnd.count(DARK.start)]).toEqual([true, 0]);
});

test('the keys go back to the maze after a control is used, and a reload keeps a paused step', async () => {
  const page = await open('seed=lantern&step=100');
  await settle(page);
  await page.getByRole('slider', { name: 'Speed' }).click();
  await page.keyboard.press('ArrowRight');
  await page.getByRole('textbox', { name: 'Speed' }).fill('9');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => linkKey(page, 'step')).toBe('102');
  await page.reload();
  await expect.poll(() => stepOf(page)).toBe(102);
});

test('a paused page asks for no frames', async () => {
  const page = await open('seed=lantern&step=300');
  await settle(page);
  const requested = () => page.evaluate(() => frames_.requested);
  const before = await requested();
  await settle(page);
  await settle(page);
  expect(await requested()).toBe(before);
});

test('it recovers from a lost context', async () => {
  const page = await open('seed=lantern&step=3300');
  const before = await picture(page);
  await page.evaluate(async () => {
    const canvas = document.querySelector('.stage canvas');
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const after = (name, action) =>
      new Promise((resolve) => {
        canvas.addEventListener(name, () => setTimeout(resolve));
        action();
      });
    await after('webglcontextlost', () => control.loseContext());
    await after('webglcontextrestored', () => control.restoreContext());
  });
  expect(difference(await picture(page), before)).toBe(0);
});

test('a context that stays lost gives way to the 2D canvas, which takes the pointer too', async () => {
  const page = await open('seed=lantern&step=3300');
  const before = await picture(page);
  const lost = await page.locator('.stage canvas').elementHandle();
  await lost.evaluate((canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await expect.poll(() => lost.evaluate(({ isConnected }) => isConnected)).toBe(false);
  expect(difference(await picture(page), before, 60)).toBeLessThan(0.005);
  await page.mouse.move(400, 300);
  await page.locator('.cell-tip').waitFor();
});

test('walls are sharp at any pixel density, in the system’s theme', async () => {
  for (const deviceScaleFactor of [1, 2]) {
    const shot = await picture(
      await open('seed=lantern&step=2', { deviceScaleFactor, colorScheme: 'light' }),
    );
    // This line runs through the middle of the last row, clear of the tiles' round corners.
    const y = shot.where(LIGHT.unbuilt).at(-1).y - 8 * deviceScaleFactor;
    const across = new Set(Array.from({ length: 300 }, (_, x) => shot.colorAt(shot.width / 2 + x, y)));
    expect(across).toEqual(new Set([LIGHT.wall, LIGHT.unbuilt]));
  }
});

test('a phone shows the maze, the sentence and the transport without scrolling sideways', async () => {
  const page = await open('seed=lantern&step=3300', { viewport: { width: 390, height: 844 } });
  expect((await picture(page)).count(DARK.accent)).toBeGreaterThan(200);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  const play = await page.getByRole('button', { name: 'Play', exact: true }).boundingBox();
  expect(play.y + play.height).toBeLessThan(844);
});

test('the smallest maze and a million cells both play to the end', async () => {
  const page = await open('seed=lantern&width=2&height=2&step=end');
  await expect.poll(() => sentence(page)).toContain('Solved: a route of 2 moves');
  await typeInto(page, 'Width', '1000');
  await typeInto(page, 'Height', '1000');
  const shot = await picture(page);
  expect(await sentence(page)).toContain('Solved: a route of');
  expect(shot.count(DARK.floodRoute)).toBeGreaterThan(500);
});

test('the largest maze shows its first step, with progress, while the rest is computed', async () => {
  const page = await open('seed=lantern&width=2048&height=2048&step=1');
  await page.getByText(/Computing the maze… \d+%/).waitFor();
  await expect.poll(() => sentence(page)).toContain('Picked 1 of 4,194,304 regions');
});
