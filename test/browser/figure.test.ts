import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve } from '../../src/cli/common/serve.ts';
import { packMaze } from '../../src/formats/json/packed.ts';
import { generate, generationSteps, generators, solverSteps } from '../../src/index.ts';
import { mix } from '../../src/views/colors/color.ts';
import { DARK, LIGHT } from '../support/palettes.ts';
import { ANY_SURFACE, dragThrough, MOVING, PHONE, press, STILL, settle, useBrowser } from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
let site = null;
let html = '';
const host = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));

beforeAll(async () => {
  site = await serve(0);
  await once(host.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => [site.server.close(), host.close()]);

/** Someone else's page, on another origin than the figure's script. */
async function article(body, { lang = 'en', ...options } = {}) {
  html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Article</title>
    <link rel="icon" href="data:,"><script type="module" src="${site.address}figure.js"></script><body style="margin: 0">${body}`;
  const page = await open('', { otherPage: `http://127.0.0.1:${host.address().port}/`, ...options });
  await page.evaluate(() => customElements.whenDefined('maze-figure'));
  return page;
}

const figure = (attributes, style = 'width: 300px') =>
  `<maze-figure ${attributes} style="${style}"></maze-figure>`;
/** An unbuilt cell on a white page. */
const LIGHT_TILE = mix(0xffffff, LIGHT.floor, 0.3);
const SMALL = 'width="8" height="8" seed="a"';
const read = (page, name) =>
  page
    .locator('maze-figure')
    .first()
    .evaluate((each, key) => each[key], name);

async function pixels(page, index = 0) {
  await page.locator('maze-figure').nth(index).scrollIntoViewIfNeeded();
  await page.locator('maze-figure').nth(index).locator('canvas').waitFor();
  await settle(page);
  const url = await page
    .locator('maze-figure')
    .nth(index)
    .locator('canvas')
    .evaluate((canvas) => canvas.toDataURL());
  const { data, width, height } = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
  const colors = Array.from({ length: width * height }, (_, i) => data.readUIntBE(4 * i, 3));
  const spanOf = (color) => {
    const xs = colors.flatMap((each, i) => (each === color ? i % width : []));
    return xs.reduce((a, b) => Math.max(a, b), 0) - xs.reduce((a, b) => Math.min(a, b), width);
  };
  return { url, has: (color) => colors.includes(color), spanOf };
}

test('at most 110 KB of script plays the library’s maze, and touches nothing of the host’s', async () => {
  const beforeLoad = () => {
    window.touched = [];
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'Worker'])
      Object.defineProperty(window, name, { get: () => void touched.push(name) });
  };
  const page = await article(
    `${figure(`${SMALL} generator="wilson" solver="astar" step="end" controls="full"`)}<p style="height: 3000px">`,
    { beforeLoad },
  );
  const recipe = { algorithm: 'wilson', width: 8, height: 8, seed: 'a' };
  const steps = [...generationSteps(recipe), ...solverSteps(generate(recipe), { algorithm: 'astar' })].length;
  expect([await read(page, 'step'), await read(page, 'steps')]).toEqual([steps, steps]);
  await page.getByRole('group', { name: 'Maze: Wilson, then A*' }).getByText('Solved').first().waitFor();

  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const sizes = fetched.map((url) => gzipSync(readFileSync(url.replace(site.address, 'dist/site/'))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(110_000);
  await page.mouse.move(100, 100);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  await page.keyboard.press('Home');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  expect(await read(page, 'step')).toBe(steps);
  expect(
    await page.evaluate(() => [
      touched,
      location.hash,
      history.length,
      document.styleSheets.length,
      document.body.attributes.length,
    ]),
  ).toEqual([[], '', 2, 0, 1]);
});

test.each([120, 225, 700])(
  'the picture fills a figure of %d pixels, and its controls stay inside',
  async (width) => {
    const page = await article(
      ['none', 'play', 'full']
        .map((controls) => figure(`${SMALL} controls="${controls}"`, `width: ${width}px`))
        .join(''),
    );
    // The outer wall is a gap, so the tiles span one wall less than the maze.
    for (const i of [0, 1, 2]) {
      expect((await pixels(page, i)).spanOf(LIGHT_TILE) / width).toBeGreaterThan(0.85 - 0.22 / 8);
      const buttons = await page.locator('maze-figure').nth(i).getByRole('button').all();
      expect(buttons.length > 0).toBe(i > 0);
      for (const { x, width: across } of await Promise.all(buttons.map((button) => button.boundingBox())))
        expect([x >= 0, x + across <= width, across >= 24]).toEqual([true, true, true]);
    }
  },
);

test('a figure takes its colors from the host, follows them as they change, and ignores the host’s other styles', async () => {
  const style = `<style>:root { color-scheme: light dark } button, canvas, p { display: none !important }
    body { letter-spacing: 9px; font-size: 50px; text-transform: uppercase; --maze-font: monospace }</style>`;
  const page = await article(
    style + figure(`${SMALL} step="end" flood="0" controls="full"`, 'width: 500px'),
    {
      colorScheme: 'light',
    },
  );
  expect((await pixels(page)).has(LIGHT.floor)).toBe(true);
  const type = await page
    .locator('.sentence')
    .evaluate((line) =>
      ['letterSpacing', 'textTransform', 'fontFamily', 'display'].map((name) => getComputedStyle(line)[name]),
    );
  expect(type).toEqual(['normal', 'none', 'monospace', 'block']);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(async () => (await pixels(page)).has(DARK.floor)).toBe(true);
  await page.evaluate(() => document.body.style.setProperty('--maze-route', 'hsl(180 100% 50%)'));
  await expect.poll(async () => (await pixels(page)).has(0x00ffff)).toBe(true);
});

test('a script steps a figure, changes its dials and hears its events', async () => {
  const page = await article(figure(`${SMALL} phase="generate" speed="400"`), MOVING);
  const heard = await page.locator('maze-figure').evaluate(async (each) => {
    const steps = [];
    each.addEventListener('step', () => steps.push(each.step));
    each.step = 5;
    const atOnce = each.step;
    await null;
    each.play();
    await new Promise((resolve) => each.addEventListener('end', resolve));
    const before = each.maze.passages(27);
    each.setAttribute('width', '9');
    return {
      atOnce,
      first: steps[0],
      last: steps.at(-1),
      hadMaze: before.length > 0,
      wider: [each.maze.width, each.step, each.steps],
    };
  });
  // Region merge takes three steps for each cell but one.
  expect(heard).toEqual({ atOnce: 5, first: 5, last: 189, hadMaze: true, wider: [9, 213, 213] });
});

test('a figure loops until it is paused, works by keyboard, and stays still for a reader who asks for that', async () => {
  const looping = figure(`${SMALL} phase="generate" speed="2000" autoplay loop`);
  const page = await article(looping, MOVING);
  await page.locator('maze-figure').evaluate(async (each) => {
    for (let ends = 0; ends < 2; ends++)
      await new Promise((resolve) => each.addEventListener('end', resolve));
  });
  for (const key of ['Tab', 'Space', 'Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await settle(page);
  expect(await read(page, 'step')).toBe(2);
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  expect(await page.evaluate(async () => (await axe.run('maze-figure')).violations)).toEqual([]);

  const still = await article(looping, STILL);
  await pixels(still);
  expect(await read(still, 'step')).toBe(189);
  await still.getByRole('button', { name: 'Play' }).waitFor();
});

test.each([
  ['generator="wilsn"', 'generator must be one of'],
  ['width="-3"', 'width must be a whole number'],
  ['controls="all"', 'controls must be one of none, play, full; got "all"'],
  ['generator="division" shape="hex"', 'division cuts rectangles'],
  ['solver="jump-point"', 'Jump point search runs along rows'],
  ['maze="damaged"', 'The "maze" attribute is damaged'],
])('%s shows its cause in place, until it is taken away', async (bad, cause) => {
  const page = await article(figure(bad));
  expect(await page.getByRole('alert').innerText()).toContain(cause);
  await page
    .locator('maze-figure')
    .evaluate((each) =>
      each.getAttributeNames().map((name) => name !== 'style' && each.removeAttribute(name)),
    );
  expect([(await pixels(page)).has(LIGHT_TILE), await page.getByRole('alert').count()]).toEqual([true, 0]);
});

test('a developer’s own events play forwards and backwards, and a bad one is named', async () => {
  const page = await article(figure('width="3" height="2"'));
  const play = (step, pairs) =>
    page.locator('maze-figure').evaluate(
      (each, [at, walls]) => {
        if (walls) each.events = walls.map(([from, to]) => ({ type: 'wall-removal', from, to })).values();
        each.step = at;
        return [each.steps, each.maze?.passages(1).sort()];
      },
      [step, pairs],
    );
  expect(
    await play(2, [
      [0, 1],
      [1, 2],
      [1, 4],
      [4, 3],
      [4, 5],
    ]),
  ).toEqual([5, [0, 2, 4]]);
  const early = await pixels(page);
  await play(5);
  expect((await pixels(page)).url).not.toBe(early.url);
  await play(2);
  expect((await pixels(page)).url).toBe(early.url);
  await play(0, [
    [0, 1],
    [0, 5],
  ]);
  expect(await page.getByRole('alert').innerText()).toBe(
    'Step 2 names a wall between the cells 0 and 5, which are not neighbors.',
  );
});

test('of twenty figures only those in sight work, all draw, and removed ones are freed', async () => {
  const attributes = 'width="12" height="8" autoplay loop';
  const page = await article(
    `<p style="height: 2000px"></p>${Array.from({ length: 20 }, (_, i) => figure(`${attributes} seed="${i}"`)).join('')}`,
    { ...PHONE, ...MOVING },
  );
  await settle(page);
  expect(await page.locator('canvas').count()).toBe(0);
  for (const each of await page.locator('maze-figure').all()) {
    await each.scrollIntoViewIfNeeded();
    await each.locator('canvas').waitFor();
    await expect.poll(() => each.evaluate(({ step }) => step), { interval: 20 }).toBeGreaterThan(0);
  }
  // Settling waits until no figure asks for frames any more.
  await page.evaluate(() => scrollTo(0, 0));
  await settle(page);

  await page.evaluate(() => {
    const all = [...document.querySelectorAll('maze-figure')];
    window.kept = all[19];
    window.held = [
      ...all.slice(0, 19),
      kept.maze,
      ...all.map((each) => each.shadowRoot.querySelector('canvas')),
    ].map((each) => new WeakRef(each));
    window.keptStep = kept.step;
    for (const each of all) each.remove();
  });
  // The test's own locators hold no elements, but the browser lets go of its last frame only after another.
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => held.filter((each) => each.deref()).length);
    })
    .toBe(0);
  expect(await page.evaluate(() => document.body.appendChild(kept).step === keptStep)).toBe(true);
});

test('a figure speaks Chinese in a Chinese page, and shows a drawn maze and its tree', async () => {
  const maze = packMaze(generate({ width: 5, height: 4, seed: 'drawn' }));
  const page = await article(
    figure(`maze="${maze}" show="both" step="end" flood="0" controls="full"`, 'width: 600px'),
    { lang: 'zh-CN' },
  );
  await page.getByRole('button', { name: '播放' }).waitFor();
  await expect.poll(() => page.locator('maze-figure').evaluate((each) => each.maze?.width)).toBe(5);
  await expect.poll(async () => (await pixels(page)).has(LIGHT.accent)).toBe(true);
});

test('Export gives a figure that shows the page’s step', async () => {
  const page = await open('', {
    otherPage: `${site.address}#seed=x"<y&generator=prim&grain=0.5&width=9&height=7&step=40`,
  });
  await settle(page);
  const said = await page.locator('.sentence').innerText();
  for (const name of ['Export', 'Embed']) await press(page, name);
  await page.getByLabel('Embed as').selectOption('figure');
  await page.getByLabel('Open paused at this step').check();
  await press(page, 'Copy');
  await page.getByRole('status').getByText('Copied').waitFor();
  const pasted = await article(await page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(() => pasted.locator('.sentence').innerText()).toBe(said);
});

test('the example article’s slider drives its figure', async () => {
  const page = await open('', { otherPage: `${site.address}article.html` });
  const before = [(await pixels(page, 4)).url, await page.locator('output').innerText()];
  await page.getByRole('slider', { name: 'Weight' }).fill('3');
  const after = [(await pixels(page, 4)).url, await page.locator('output').innerText()];
  expect(after.map((each, i) => each === before[i])).toEqual([false, false]);
  expect([await page.locator('maze-figure').count(), await page.getByRole('alert').count()]).toEqual([6, 0]);
});

test('a generator may read its own figure, and a passing bad attribute does not cost the step', async () => {
  const page = await article(figure(`${SMALL} step="5"`));
  const found = await page.locator('maze-figure').evaluate((each) => {
    each.step = 100;
    each.setAttribute('loops', 'x');
    each.removeAttribute('loops');
    const { step } = each;
    each.events = (function* () {
      yield { type: 'visit', cell: each.maze.start };
    })();
    return [step, each.steps];
  });
  expect(found).toEqual([100, 1]);
});

test('a figure that was never in sight is drawn for printing', async () => {
  const page = await article(`<div style="height: 5000px"></div>${figure(`${SMALL} step="end"`)}`);
  const colors = await page.locator('maze-figure').evaluate((each) => {
    dispatchEvent(new Event('beforeprint'));
    const canvas = each.shadowRoot.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colors).toBeGreaterThan(4);
});

test('an editable figure follows the hand, and keeps the edits in its attribute', async () => {
  const page = await article(figure(`${SMALL} solver="bfs" step="end" editable`, 'width: 412px'));
  const edits = () => page.locator('maze-figure').getAttribute('edits');
  const goal = await page.getByRole('button', { name: 'Goal' }).boundingBox();
  const { x, y } = { x: goal.x + goal.width / 2, y: goal.y + goal.height / 2 };
  await dragThrough(page, { x, y }, { x: x - 100, y: y - 150 });
  expect([await edits(), (await read(page, 'maze')).goals]).toEqual(['g5.4', [4 * 8 + 5]]);
  expect(await read(page, 'step')).toBe(await read(page, 'steps'));
  await page.mouse.click(x - 25, y - 50);
  await page.getByRole('button', { name: 'Start' }).press('ArrowDown');
  expect(await edits()).toMatch(/^g5\.4,[ox]6\.6\.1,s0\.1$/);
  await press(page, 'Clear edits');
  expect([await edits(), (await read(page, 'maze')).goals]).toEqual([null, [63]]);
});

test('a figure shows a solid, which its `fold` unfolds', async () => {
  const sphere = 'shape="sphere" height="4" seed="a" step="end" theme="dark"';
  const page = await article(figure(sphere) + figure(`${sphere} fold="0"`));
  const [solid, flat] = [await pixels(page, 0), await pixels(page, 1)];
  expect(solid.url).not.toBe(flat.url);
  const recipe = { shape: 'sphere', height: 4, seed: 'a' };
  expect(await read(page, 'steps')).toBe(
    [...generationSteps(recipe), ...solverSteps(generate(recipe))].length,
  );
  await page
    .locator('maze-figure')
    .first()
    .evaluate((each) => each.setAttribute('fold', '0'));
  await expect.poll(async () => (await pixels(page, 0)).url).toBe(flat.url);
});

test('a script that picks any generator gets its whole answer at once', async () => {
  const page = await article(figure(`${SMALL} phase="generate"`));
  const ids = generators.map(({ id }) => id);
  const counts = await page.locator('maze-figure').evaluate(
    (each, names) =>
      names.map((name) => {
        each.setAttribute('generator', name);
        return each.steps;
      }),
    ids,
  );
  expect(counts).toEqual(
    ids.map((algorithm) => [...generationSteps({ algorithm, width: 8, height: 8, seed: 'a' })].length),
  );
});
