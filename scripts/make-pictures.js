// Makes the pictures in docs/images, and the one for link previews, from the built page.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import { runnerImport } from 'vite';
import { findBrowser, QUIET_FLAGS } from './find-browser.js';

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
      await page.addStyleTag({ content: `.stage { height: ${height}px } .stage button { display: none }` });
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

  async gallery() {
    const page = await open('step=0', { width: 1440, height: 1200 });
    await press(page, 'Gallery');
    await page.mouse.move(0, 0);
    await page.waitForTimeout(8000);
    await shoot(page, 'gallery', page.getByRole('dialog'));
  },

  async preview() {
    const page = await open('width=40&height=21&step=end&embed=1', { width: 1200, height: 900 });
    await page.addStyleTag({ content: '.stage { flex: none; width: 1200px; height: 630px; margin: 0 }' });
    await shoot(page);
    await page.locator('.stage').screenshot({ path: 'src/app/preview.jpg', quality: 85 });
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

  spaces() {
    const spaces = [
      'shape=sphere&height=6',
      'shape=cube&height=5',
      'wrap=torus&width=28&height=11',
      'floors=3&width=9&height=7',
    ];
    return shootStages('spaces', [spaces.map((space) => `${space}&step=end`)], { width: 320, height: 300 });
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

  /** The page itself: a maze is generated, solved and tweaked, with a pause for the reasons in each phase. */
  async film() {
    const page = await open('width=21&height=13&step=0', { width: 1120, height: 700 });
    await page.waitForTimeout(2000);
    // The page's time is driven from here, so that the film is smooth on any machine.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    const timeline = page.getByRole('slider', { name: 'Timeline' });
    const frames = [];
    const advance = async (ms, delay = ms) => {
      await page.clock.runFor(ms);
      frames.push({ ...PNG.sync.read(await page.screenshot()), delay });
    };
    const roll = async (count, ms, delay) => {
      for (let i = 0; i < count; i++) await advance(ms, delay);
    };
    const playTo = async (step) => {
      await page.keyboard.press('Space');
      while (Number(await timeline.inputValue()) < step) await advance(300, 100);
    };
    const explain = async (...keys) => {
      await page.keyboard.press('Space');
      for (const key of keys) {
        await page.keyboard.press(key);
        await roll(8, 90);
        await advance(400, 1000);
      }
    };

    const made = 3 * (21 * 13 - 1);
    const end = Number(await timeline.getAttribute('max'));
    await page.keyboard.press('Space');
    await page.clock.runFor(1500);
    await page.keyboard.press('Space');
    await playTo(0.85 * made);
    await explain('ArrowRight', 'ArrowRight', 'ArrowRight');
    await playTo((made + end) / 2);
    await explain('.');
    await playTo(end);
    await roll(26, 130, 80);
    await advance(500, 1200);

    const stage = await page.locator('.stage').boundingBox();
    const goal = await page.getByRole('button', { name: 'Goal', exact: true }).boundingBox();
    await page.mouse.move(goal.x + goal.width / 2, goal.y + goal.height / 2);
    await page.mouse.down();
    for (let i = 1; i <= 16; i++) {
      await page.mouse.move(
        goal.x - (0.5 * stage.width * i) / 16,
        goal.y - 0.6 * stage.height * Math.sin(i / 6),
      );
      await advance(160);
    }
    await page.mouse.up();
    await advance(300, 800);

    const grain = await page.getByRole('slider', { name: 'Grain' }).boundingBox();
    await page.mouse.move(grain.x + grain.width / 2, grain.y + grain.height / 2);
    await page.mouse.down();
    for (let i = 1; i <= 8; i++) {
      await page.mouse.move(grain.x + grain.width * (0.5 + 0.055 * i), grain.y + grain.height / 2);
      await advance(300, 220);
    }
    await page.mouse.up();
    await advance(300, 2500);

    const { LoopingGif } = (await runnerImport('./src/app/export/gif-writer.ts')).module;
    const pictures = frames.map(({ data }) => new Uint32Array(Uint8Array.from(data).buffer));
    const samples = pictures.map((pixels) => pixels.filter((_, at) => at % 31 === 0));
    const gif = new LoopingGif(frames[0].width, frames[0].height, samples);
    for (const [at, pixels] of pictures.entries()) gif.add(pixels, frames[at].delay);
    writeFileSync('docs/images/mazescope.gif', Buffer.from(await gif.finish().arrayBuffer()));
  },
};

try {
  const wanted = process.argv.slice(2);
  for (const name of wanted.length > 0 ? wanted : Object.keys(PICTURES)) await PICTURES[name]();
} finally {
  await browser.close();
  server.close();
}
