// Measures of the built page in Chromium.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { findBrowser, QUIET_FLAGS } from '../../scripts/find-browser.js';
import { featuresGroup } from './features.js';
import { installProbes, startBareQuad } from './in-page.js';
import { median } from './shared.js';

const MILLION = 'seed=bench&width=1000&height=1000';
const PATH_LISTS = `from collections import deque
def solve(maze):
    paths, seen = deque([[maze.start]]), {maze.start}
    while paths:
        path = paths.popleft()
        if maze.is_goal(path[-1]):
            return path
        for cell in maze.neighbors(path[-1]):
            if cell not in seen:
                seen.add(cell)
                paths.append(path + [cell])`;
const CIRCLES = {
  'circles.py':
    'def solve(maze):\n    queue = [maze.start]\n    while queue:\n        ways = maze.neighbors(queue[0])',
  'circles.js':
    'function solve(maze) {\n  const queue = [maze.start];\n  while (queue.length) {\n    const ways = maze.neighbors(queue[0]);\n  }\n}',
};
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Gives a group a browser of its own, and the length of a frame on an idle page. */
function inBrowser(group) {
  return async function* () {
    const server = createServer(sirv('dist/site', { dev: true }));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
    const open = async (hash) => {
      for (const context of browser.contexts()) await context.close();
      const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, colorScheme: 'dark' });
      page.setDefaultTimeout(180_000);
      await page.addInitScript(installProbes);
      await page.goto(
        hash === undefined ? 'about:blank' : `http://127.0.0.1:${server.address().port}/#${hash}`,
      );
      if (hash !== undefined) await page.waitForFunction(() => probe.draws > 0);
      return page;
    };
    try {
      const frame = median(await (await open()).evaluate(() => probe.frameGaps((elapsed) => elapsed > 1500)));
      yield* group({ browser, open, frames: (ms) => `${(ms / frame).toFixed(1)} frames` });
    } finally {
      await browser.close();
      server.close();
    }
  };
}

async function recorded(page) {
  await page.waitForFunction(() => !probe.isBusy(), undefined, { polling: 100 });
  // A first visit also stores the site for use offline, which takes one of the cores for a moment.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.waitForTimeout(500);
  return page;
}

async function frameRate(page, seconds) {
  const gaps = await page.evaluate((ms) => probe.frameGaps((elapsed) => elapsed > ms), 1000 * seconds);
  return (1000 * gaps.length) / sum(gaps);
}

/** At a speed that gets through the whole run in eight seconds, so that every frame has something new. */
async function playingRate(page) {
  await recorded(page);
  await page.evaluate(() =>
    probe.set('Speed', Math.round(document.querySelector('[aria-label=Timeline]').max / 8)),
  );
  await page.keyboard.press('Space');
  return frameRate(page, 7.8);
}

/** Linux only: the resident memory of the page's process, workers included, and of the GPU's. */
async function residentBytes(browser, field) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const bytesOf = ({ id }) =>
    1024 * Number(readFileSync(`/proc/${id}/status`, 'utf8').match(`${field}:\\s+(\\d+)`)[1]);
  const largest = (type) => Math.max(...processInfo.filter((each) => each.type === type).map(bytesOf));
  return { page: largest('renderer'), gpu: largest('GPU') };
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 1e8 ? 1 : 0)} MB`;

async function seeks(page, side, frames) {
  const times = await page.evaluate(async (cells) => {
    const timeline = document.querySelector('[aria-label=Timeline]');
    const generated = 3 * (cells - 1);
    // The first of each pair is the longest seek there is in its phase.
    const longest = [generated - 3, 3, Number(timeline.max), generated + 1];
    const others = [1.5, 2.990002, 0.6, 3.1, 2.9997, 0.00003].map((share) => Math.round(share * cells));
    const times = [];
    for (const step of [...longest, ...others]) {
      const seek = () => {
        timeline.value = step;
        timeline.dispatchEvent(new Event('input'));
      };
      const counters = () => Number(probe.text('.counters strong').replaceAll(',', ''));
      let before = -1;
      const isShown = () => {
        const hasCounters =
          probe.text('.explainer h2') === 'Region merge' && counters() === cells - Math.floor(step / 3);
        // Above a million cells, the colors take more frames than the counters.
        if (step <= generated && (cells <= 1e6 || !hasCounters)) return hasCounters;
        const hasSettled = before === probe.requested;
        before = probe.requested;
        return hasSettled;
      };
      times.push(await probe.latency(seek, isShown));
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
    return times;
  }, side * side);
  return [
    `Seek at ${side}², the worst of ten`,
    `${frames(Math.max(...times))} (median ${frames(median(times))})`,
  ];
}

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** Sixty moves of a real pointer, to points given as shares of a box. With `click`, each is a click of a quick hand. */
async function sweep(page, part, pointAt, { click = false } = {}) {
  const { x, y, width, height } = await part.boundingBox();
  if (!click) await page.mouse.down();
  for (let i = 0; i < 60; i++) {
    const [across, down] = pointAt(i / 60);
    await page.mouse[click ? 'click' : 'move'](x + across * width, y + down * height);
    await (click ? page.waitForTimeout(150) : page.evaluate(() => probe.nextFrame()));
  }
  if (!click) await page.mouse.up();
}

const dragSlider = (name) => async (page) => {
  const slider = page.getByRole('slider', { name, exact: true });
  await slider.hover();
  await sweep(page, slider, (share) => [0.05 + 0.9 * share, 0.5]);
};
const acrossMaze = (share) => [0.75 - 0.5 * share, 0.5 + 0.3 * Math.sin(9 * share)];
const DRAGS = {
  async goal(page) {
    await page.getByRole('button', { name: 'Goal', exact: true }).hover();
    await sweep(page, page.locator('.stage canvas'), acrossMaze);
  },
  wall: (page) => sweep(page, page.locator('.stage canvas'), acrossMaze, { click: true }),
  weight: dragSlider('Weight'),
  grain: dragSlider('Grain'),
};

/** Races the program in Code over 100 seeds, and comes back. */
async function surveyed(page) {
  await page.getByRole('button', { name: 'Race it' }).click();
  await recorded(page);
  const start = performance.now();
  await page.getByRole('button', { name: /100 seeds/ }).click();
  await page.getByText('100 of 100 seeds').waitFor();
  const seconds = (performance.now() - start) / 1000;
  await page.keyboard.press('Escape');
  await page.getByRole('banner').getByText('Code', { exact: true }).click();
  await recorded(page);
  return `${seconds.toFixed(1)} s`;
}

export const PAGE_GROUPS = {
  features: inBrowser(featuresGroup),
  frames: inBrowser(async function* ({ open }) {
    const rates = { bare: [], small: [], large: [], sphere: [] };
    for (let round = 0; round < 3; round++) {
      const page = await open('seed=bench&step=0');
      const size = await page.locator('.stage canvas').boundingBox();
      rates.small.push(await playingRate(page));
      rates.large.push(await playingRate(await open(`${MILLION}&step=0`)));
      // The solid turns after the walker, or spins while the action is everywhere.
      rates.sphere.push(await playingRate(await open('seed=bench&shape=sphere&height=41&step=0')));
      const blank = await open();
      await blank.evaluate(startBareQuad, size);
      rates.bare.push(await frameRate(blank, 3));
    }
    const [bare, small, large, sphere] = Object.values(rates).map(median);
    const fps = (rate) => `${rate.toFixed(0)} fps`;
    yield [
      'Frame rate at 1000², against 40 × 25',
      `${(large / small).toFixed(2)} × (${fps(large)}, ${fps(small)})`,
    ];
    yield [
      'Frame rate at 40 × 25, against a bare quad',
      `${(small / bare).toFixed(2)} × (${fps(small)}, ${fps(bare)})`,
    ];
    yield [
      'A sphere of 10,086 cells, against 40 × 25',
      `${(sphere / small).toFixed(2)} × (${fps(sphere)}, ${fps(small)})`,
    ];
    yield [
      'Four panes of 200²',
      fps(await playingRate(await open('seed=bench&mode=compare&width=200&height=200&step=0'))),
    ];
  }),

  response: inBrowser(async function* ({ open, frames }) {
    const page = await recorded(await open(`${MILLION}&step=0`));
    yield await seeks(page, 1000, frames);

    await page.evaluate(() => location.assign(`${location.hash.replace(/&step=\w+/, '')}&step=1`));
    const changes = {
      Seed: ['a', 'b', 'c'],
      Width: [990, 980, 1000],
      Generator: ['Kruskal', 'Wilson', 'Region merge'],
    };
    const worst = [];
    for (const [name, values] of Object.entries(changes)) {
      const times = [];
      for (const value of values) {
        await page.waitForTimeout(700);
        const measure = ([control, given]) => {
          // The counter drops to 0 with the change, and leaves it when the new run's first steps have come.
          const isShown = () => !probe.text('.step-counter').startsWith('0 ');
          return probe.latency(() => probe.set(control, given), isShown);
        };
        times.push(await page.evaluate(measure, [name, value]));
      }
      worst.push(`${name.toLowerCase()} ${frames(Math.max(...times))}`);
    }
    yield ['Change to first step at 1000², the worst of three', worst.join(', ')];

    yield await seeks(await recorded(await open('seed=bench&width=2048&height=2048&step=0')), 2048, frames);

    const paused = await recorded(await open('seed=bench&step=300'));
    const before = await paused.evaluate(() => probe.requested);
    await paused.waitForTimeout(3000);
    yield [
      'Frames requested in three paused seconds',
      String((await paused.evaluate(() => probe.requested)) - before),
    ];
  }),

  dragging: inBrowser(async function* ({ open, frames }) {
    for (const size of ['width=40&height=25', 'width=200&height=200', 'width=1000&height=1000']) {
      const results = [];
      for (const [name, drag] of Object.entries(DRAGS)) {
        const page = await recorded(await open(`seed=bench&solver=astar&loops=0.2&${size}&step=end`));
        await page.evaluate(() => void probe.followInputs());
        await drag(page);
        await page.waitForFunction(() => !probe.isBusy());
        const { latencies, gaps } = await page.evaluate(() => probe.inputs);
        results.push(
          `${name} ${frames(size.endsWith('1000') ? Math.max(...gaps) : percentile(latencies, 0.95))}`,
        );
      }
      const measure = size.endsWith('1000')
        ? 'The longest stall in a drag'
        : 'From input to picture, 95% of a drag';
      yield [`${measure}, ${size.match(/\d+/g).join(' × ')}`, results.join(', ')];
    }
  }),

  largest: inBrowser(async function* ({ browser, open, frames }) {
    const page = await recorded(await open('seed=bench&step=0'));
    const gaps = await page.evaluate(() => {
      location.assign('#seed=bench&width=2048&height=2048');
      return probe.frameGaps((elapsed) => elapsed > 1000 && probe.text('.sentence').startsWith('Solved'));
    });
    yield [
      'Longest stall in a whole run at 2048²',
      `${frames(Math.max(...gaps))} (median ${frames(median(gaps))})`,
    ];
    const peak = await residentBytes(browser, 'VmHWM');
    yield [
      'Peak memory of that run',
      `${megabytes(peak.page)} in the page, ${megabytes(peak.gpu)} in the GPU process`,
    ];
  }),

  figures: inBrowser(async function* ({ open, frames }) {
    yield [
      'figure.js, gzipped',
      `${(gzipSync(readFileSync('dist/site/figure.js')).length / 1000).toFixed(1)} KB`,
    ];
    const page = await open('step=0');
    await page.goto(new URL('article.html', page.url()).href);
    await page.evaluate(() => {
      document.body.innerHTML = ['backtracker', 'region-merge', 'wilson', 'prim', 'kruskal']
        .flatMap((id) =>
          ['square', 'hex', 'triangle', 'polar'].map(
            (shape) =>
              `<maze-figure generator="${id}" shape="${shape}" width="20" height="${shape === 'polar' ? 8 : 14}" speed="60" autoplay loop style="display: inline-block; width: 280px"></maze-figure>`,
          ),
        )
        .join('');
      document.body.style.cssText = 'max-width: 900px; padding-bottom: 400px';
    });
    await page.waitForTimeout(1000);
    await page.evaluate(() =>
      setInterval(() => scrollTo(0, 500 + 500 * Math.sin(performance.now() / 500)), 16),
    );
    yield ['Twenty playing figures, while the page scrolls', `${(await frameRate(page, 6)).toFixed(0)} fps`];
    for (const [width, height] of [
      [40, 25],
      [200, 200],
    ]) {
      await page.reload();
      const times = await page.evaluate(async (size) => {
        document.body.innerHTML = `<maze-figure ${size} generator="caves" solver="astar" phase="solve" step="end"></maze-figure>`;
        const [figure] = document.body.children;
        const times = [];
        for (let i = 0; i < 21; i++) {
          await new Promise((resolve) => setTimeout(resolve, 200));
          const start = performance.now();
          figure.setAttribute('weight', i / 10);
          void figure.steps;
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          times.push(performance.now() - start);
        }
        return times;
      }, `width="${width}" height="${height}"`);
      yield [`From a figure's attribute to its picture, ${width} × ${height}`, frames(median(times))];
    }
  }),

  leaks: inBrowser(async function* ({ open }) {
    const page = await recorded(await open('seed=bench&step=end'));
    const session = await page.context().newCDPSession(page);
    const change = async (count) => {
      for (let i = 0; i < count; i++) {
        const keys = `width=${20 + ((i * 37) % 130)}&height=${10 + ((i * 53) % 90)}&shape=${['square', 'hex', 'triangle', 'polar'][(i >> 2) % 4]}`;
        await page.evaluate(
          (hash) => location.assign(hash),
          `#seed=bench&step=end&${keys}&mode=${['watch', 'compare', 'play', 'edit'][i % 4]}`,
        );
        await page.waitForTimeout(120);
      }
      await page.evaluate(() => location.assign('#seed=bench&step=end'));
      await page.waitForTimeout(500);
      await recorded(page);
      for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      const textures = await page.evaluate(() => probe.textures);
      return `${megabytes(usedSize + backingStorageSize)}, ${textures} textures, ${page.workers().length} worker`;
    };
    // One round first, so that the code of every mode and shape is loaded.
    yield ['Held before 200 changes of size, shape and mode', await change(16)];
    yield ['Held after them', await change(200)];
    yield ['And after 200 more', await change(200)];
  }),

  programs: inBrowser(async function* ({ open, frames }) {
    const page = await recorded(await open('seed=bench&mode=code'));
    const run = async (name, source, times) => {
      await page
        .locator('input[type=file][multiple]')
        .setInputFiles({ name, mimeType: '', buffer: Buffer.from(source) });
      const durations = [];
      for (let i = 0; i < times; i++) {
        await page.waitForTimeout(1500);
        durations.push(
          await page.evaluate(async () => {
            const start = performance.now();
            document.querySelector('.program-bar button').click();
            while (probe.isBusy()) await new Promise((resolve) => setTimeout(resolve, 5));
            return performance.now() - start;
          }),
        );
        await page.keyboard.press('End');
      }
      return durations;
    };
    const example = (extension) => readFileSync(`examples/breadth-first.${extension}`, 'utf8');
    for (const [extension, source, how = ''] of [
      ['js', example('js')],
      ['py', example('py')],
      ['py', PATH_LISTS, ', with a list for each path'],
    ]) {
      const [first, ...later] = await run(`a.${extension}`, source, 6);
      yield [
        `Breadth-first search on 40 × 25, .${extension}${how}`,
        `${median(later).toFixed(0)} ms, and ${first.toFixed(0)} the first time`,
      ];
      if (!how) yield ['The same in a race over 100 seeds', await surveyed(page)];
      const sizes = [];
      for (const side of [100, 316]) {
        await page.evaluate((size) => ['Width', 'Height'].map((name) => probe.set(name, size)), side);
        await recorded(await recorded(page));
        const [duration] = await run(`b.${extension}`, source, 1);
        const steps = Number(await page.locator('[aria-label=Timeline]').getAttribute('max'));
        sizes.push(`${steps} steps in ${(duration / 1000).toFixed(1)} s`);
        await run('idle.js', '', 0);
      }
      yield ['The same on 100² and 316²', sizes.join(', ')];
      await page.evaluate(() => [probe.set('Width', 40), probe.set('Height', 25)]);
    }
    for (const [name, source] of Object.entries(CIRCLES))
      yield [
        `An endless loop that changes nothing, ${name}`,
        `${((await run(name, source, 2))[1] / 1000).toFixed(1)} s`,
      ];
    const endless =
      'function solve(maze) {\n  for (let cell = maze.start, seen = new Set(); ; seen.add(cell)) {\n    const ways = maze.neighbors(cell);\n    cell = ways[Math.floor(Math.random() * ways.length)];\n  }\n}';
    await run('c.js', endless, 1);
    const seek = (step) => {
      const timeline = document.querySelector('[aria-label=Timeline]');
      const go = () => Object.assign(timeline, { value: step }).dispatchEvent(new Event('input'));
      return probe.latency(go, () => probe.text('.step-counter').replaceAll(',', '').startsWith(`${step} `));
    };
    const times = [];
    for (const step of [1, 1_000_000, 5, 500_000, 999_000]) times.push(await page.evaluate(seek, step));
    yield ['A seek in a million steps, the worst of five', frames(Math.max(...times))];
  }),

  script: inBrowser(async function* ({ open }) {
    // Whatever the page has asked for by its first drawing.
    const bodies = await (await recorded(await open('seed=bench&step=0'))).evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name, startTime }) => name.endsWith('.js') && startTime < probe.firstDrawAt)
        .map(({ name }) => new URL(name).pathname),
    );
    // A file that the page and its worker share is asked for twice, and sent once.
    const files = [...new Set(bodies)];
    const bytes = sum(files.map((path) => gzipSync(readFileSync(`dist/site${path}`)).length));
    yield ['Script for the first frame, gzipped', `${(bytes / 1000).toFixed(0)} KB in ${files.length} files`];
  }),
};
