// Makes the pictures in docs/images from the built page.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import { findBrowser, QUIET_FLAGS } from './find-browser.js';
import { writeGif } from './write-gif.js';

const server = createServer(sirv('dist/site', { dev: true }));
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });

async function open(hash, viewport = { width: 1280, height: 720 }) {
  for (const context of browser.contexts()) await context.close();
  const page = await browser.newPage({ viewport, colorScheme: 'dark' });
  page.setDefaultTimeout(180_000);
  await page.goto(`http://127.0.0.1:${server.address().port}/#${hash}&seed=lantern`);
  await page.locator('.stage canvas').waitFor();
  return page;
}

async function press(page, ...names) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
}

async function shoot(page, name, part = page) {
  await page.waitForTimeout(1500);
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
  return part.screenshot(name ? { path: `docs/images/${name}.png` } : {});
}

/** The picture of each link, in rows and columns. */
async function shootStages(name, rows, { width, height }) {
  const sheet = new PNG({ width: rows[0].length * width, height: rows.length * height });
  for (const [row, hashes] of rows.entries()) {
    for (const [column, hash] of hashes.entries()) {
      const page = await open(`${hash}&embed=1`, { width, height: height + 340 });
      await page.addStyleTag({ content: `.stage { height: ${height}px }` });
      const tile = PNG.sync.read(await shoot(page, undefined, page.locator('.stage')));
      PNG.bitblt(tile, sheet, 0, 0, width, height, column * width, row * height);
    }
  }
  writeFileSync(`docs/images/${name}.png`, PNG.sync.write(sheet));
}

const PICTURES = {
  watch: async () => shoot(await open('step=2825'), 'watch'),

  async solve() {
    const page = await open('width=12&height=10&show=both&theme=light&step=400');
    await page.waitForTimeout(1000);
    await page.keyboard.press('.');
    await shoot(page, 'solve');
  },

  async code() {
    const page = await open('mode=code&width=16&height=10');
    await press(page, 'Run');
    await page.locator('.verdict strong').waitFor();
    await page.getByRole('slider', { name: 'Timeline' }).fill('235');
    await page.locator('.cm-lineNumbers').getByText('14', { exact: true }).click();
    await shoot(page, 'code');
  },

  lesson: async () => shoot(await open('lesson=dijkstra-to-a-star&beat=7&theme=light'), 'lesson'),

  async mouse() {
    const [maze, run] = ['contest.num', 'run.mouse'].map((name) => join(tmpdir(), name));
    const mazescope = (line) => execFileSync('node', ['dist/node/cli/main.js', ...line.split(' ')]);
    mazescope(
      `generate --algorithm backtracker --width 16 --height 16 --loops 0.4 --seed lantern -o ${maze}`,
    );
    mazescope(`run ${maze} --save ${run} -- node examples/mouse/flood-fill.js`);
    const page = await open('step=0');
    await page.locator('input[type=file][multiple]').setInputFiles(run);
    await page.getByRole('button', { name: 'Run 2' }).click();
    await page.keyboard.press('Space');
    for (let i = 0; i < 4; i++) await page.keyboard.press('Shift+ArrowRight');
    await shoot(page, 'mouse');
  },

  compare: async () => shoot(await open('mode=compare&width=30&height=16&step=end'), 'compare'),

  shapes() {
    const grids = [
      'square&width=12&height=10',
      'hex&width=11&height=11',
      'triangle&width=19&height=9',
      'polar&height=7',
    ];
    const rows = [310, 'end'].map((step) => grids.map((grid) => `shape=${grid}&step=${step}`));
    return shootStages('shapes', rows, { width: 320, height: 260 });
  },

  weave() {
    const mazes = ['weave=1&width=16&height=10', 'generator=dungeon&width=28&height=18'];
    return shootStages('weave', [mazes.map((maze) => `${maze}&solver=wall-follower&theme=light&step=end`)], {
      width: 640,
      height: 400,
    });
  },

  async export() {
    const page = await open('step=end&theme=light&weave=0.5');
    await press(page, 'File', 'Export', 'Puzzle book', 'Class');
    await page.getByRole('slider', { name: 'Pages to preview' }).fill('2');
    await shoot(page, 'export', page.getByRole('dialog'));
  },

  async reading() {
    const page = await open('step=0&theme=light');
    const rows = [
      '###########',
      '#S..#...~.#',
      '#.#.#.#.#.#',
      '#.#.~.#.#.#',
      '#.#####.#.#',
      '#...~...#G#',
      '###########',
    ];
    const file = { name: 'level.txt', mimeType: 'text/plain', buffer: Buffer.from(rows.join('\n')) };
    await page.locator('input[type=file][multiple]').setInputFiles(file);
    await shoot(page, 'reading', page.getByRole('dialog'));
  },

  /** The page itself: the reasons for a merge and a backtrack, and then a user's program. */
  async film() {
    const page = await open('width=14&height=9&step=301', { width: 1120, height: 660 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const timeline = page.getByRole('slider', { name: 'Timeline' });
    const frames = [];
    const hold = async (delay) => {
      await page.evaluate(() => document.activeElement.blur());
      await page.mouse.move(0, 0);
      await page.waitForTimeout(delay > 500 ? 1200 : 200);
      frames.push({ ...PNG.sync.read(await page.screenshot()), delay });
    };
    const key = async (name, delay) => {
      await page.keyboard.press(name);
      await hold(delay);
    };
    const sweep = async (count, to) => {
      const [from, end] = [
        Number(await timeline.inputValue()),
        to ?? Number(await timeline.getAttribute('max')),
      ];
      for (let i = 1; i <= count; i++) {
        await timeline.fill(String(Math.round(from + ((end - from) * i) / count)));
        await hold(110);
      }
    };

    await hold(1900);
    for (let i = 0; i < 2; i++) await key('ArrowRight', 1900);
    await sweep(12, 375);
    await press(page, 'Both');
    await hold(600);
    await sweep(18, 425);
    await key('.', 2600);
    await sweep(14);
    await hold(1200);

    await page.getByRole('tab', { name: 'Code' }).click();
    await press(page, 'Maze', 'Run');
    await page.locator('.verdict strong').waitFor();
    await timeline.fill('0');
    await hold(900);
    await sweep(20, 300);
    await page.locator('.cm-lineNumbers').getByText('14', { exact: true }).click();
    await hold(2400);
    await sweep(14);
    await hold(2400);
    writeGif('docs/images/mazescope.gif', frames);
  },
};

try {
  const wanted = process.argv.slice(2);
  for (const name of wanted.length > 0 ? wanted : Object.keys(PICTURES)) await PICTURES[name]();
} finally {
  await browser.close();
  server.close();
}
