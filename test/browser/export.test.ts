import { readFileSync } from 'node:fs';
import { PDFDocument } from '@cantoo/pdf-lib';
import { unzipSync } from 'fflate';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { generate, readMaze, writeMaze } from '../../src/index.ts';
import { DARK } from '../support/palettes.ts';
import { pagesOf } from '../support/pdf.ts';
import { ANY_SURFACE, difference, NO_WEBGL, PHONE, picture, press, useBrowser } from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
/** Exported pictures are drawn on the 2D canvas, so only that matches them to the pixel. */
const openFlat = useBrowser({ flags: NO_WEBGL });
const RECIPE = { width: 8, height: 5, seed: '迷宫/1' };
const HASH = `${new URLSearchParams(RECIPE)}&step=40`;
const status = (page) => page.locator('.export-status').innerText();

async function choose(page, kind, fields = {}) {
  if (!(await page.getByRole('dialog').isVisible())) await press(page, 'Export');
  await press(page, kind);
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByRole('dialog').getByLabel(label, { exact: !['Size', 'Style'].includes(label) });
    await (value === true
      ? field.check()
      : ['Size', 'Style'].includes(label)
        ? field.selectOption(value)
        : field.fill(value));
  }
}

async function exported(page, kind, fields) {
  await choose(page, kind, fields);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test('the page writes the same files as the library, under useful names', async () => {
  const page = await open(HASH);
  const maze = generate(RECIPE);
  const svg = await exported(page, 'SVG', { 'Show the route': true });
  expect([svg.name, String(svg.bytes)]).toEqual([
    'maze-迷宫-1-8x5-solved.svg',
    writeMaze(maze, 'svg', { route: true }),
  ]);
  expect(writeMaze(readMaze((await exported(page, 'PNG')).bytes).maze, 'json')).toBe(writeMaze(maze, 'json'));
  expect(String((await exported(page, 'Micromouse .num')).bytes)).toBe(writeMaze(maze, 'num'));
  const zip = (await exported(page, 'Tiled map')).bytes;
  expect(Object.keys(unzipSync(zip))).toEqual([
    'maze-迷宫-1-8x5.tmx',
    'maze-迷宫-1-8x5.tmj',
    'mazescope-tiles.png',
  ]);
  expect(writeMaze(readMaze(zip).maze, 'tmx')).toBe(writeMaze(maze, 'tmx'));

  const booklet = await exported(page, 'PDF', {
    Mazes: '3',
    'Answer pages': true,
    'Print the seeds': true,
    Title: '小明',
  });
  const pdf = await PDFDocument.load(booklet.bytes);
  expect([booklet.name, pdf.getPageCount(), pdf.getTitle()]).toEqual([
    'maze-迷宫-1-8x5-booklet-of-3.pdf',
    6,
    '小明',
  ]);
  // The title and the caption with the seed are set as pictures.
  expect(pdf.getPage(0).node.normalizedEntries().XObject.keys()).toHaveLength(2);
});

test('a book of 100 is previewed page by page, shows its progress and can be cancelled; a preset is printed', async () => {
  const page = await open(HASH);
  await choose(page, 'Puzzle book');
  await press(page, 'Adult');
  await choose(page, 'Puzzle book', { Mazes: '100' });
  await expect.poll(() => status(page)).toContain('125 pages');
  await page.locator('dialog[aria-busy=false]').waitFor();
  const firstPages = await page.locator('.pager img').getAttribute('src');
  await page.getByRole('slider', { name: 'Pages to preview' }).press('End');
  await expect.poll(() => page.locator('.pager img').getAttribute('src')).not.toBe(firstPages);
  expect(await page.locator('.pager span').innerText()).toContain('125');

  await press(page, 'Download');
  await expect.poll(() => page.getByRole('progressbar').evaluate(({ value }) => value)).toBeGreaterThan(0);
  await press(page, 'Cancel');
  await expect.poll(() => status(page)).toBe('Cancelled.');

  await press(page, 'Child');
  const pages = pagesOf((await exported(page, 'Puzzle book')).bytes);
  expect([pages.length, pages[0].text]).toEqual([14, 'Maze 1 1']);
  expect(pages[13].text).toContain('Answer 12 · page 12');
});

test('a choice for one kind is not made for another, and a double click gives one file', async () => {
  const page = await open(HASH);
  await choose(page, 'SVG', { 'Show the route': true });
  await choose(page, 'PDF');
  expect(await page.getByLabel('Show the route').isChecked()).toBe(false);
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await page.getByRole('button', { name: 'Download' }).dblclick();
  await expect.poll(() => status(page)).toContain('Downloaded');
  await expect.poll(() => names).toEqual(['maze-迷宫-1-8x5.pdf']);
});

test('the preview follows each choice, and what cannot be made says so beforehand', async () => {
  const page = await open(`${HASH}&shape=hex`);
  const preview = async () => {
    await page.locator('dialog[aria-busy=false] .export-preview img').waitFor();
    return PNG.sync.read(await page.locator('.export-preview').screenshot());
  };
  await choose(page, 'PNG');
  const plain = await preview();
  await page.getByLabel('Show the route').check();
  expect(difference(plain, await preview())).toBeGreaterThan(0.003);
  for (const [kind, fields, reason] of [
    ['PNG', { 'Size in pixels': '16000' }, 'the limit is 64 megapixels'],
    ['PDF', { Mazes: '0' }, 'Mazes must be a whole number from 1 to 500'],
    ['CSV', {}, 'only square mazes'],
    ['GIF', { Seconds: '100' }, 'seconds long at most'],
  ]) {
    await choose(page, kind, fields);
    await expect.poll(() => status(page)).toContain(reason);
    expect(await page.getByRole('button', { name: 'Download' }).isDisabled()).toBe(true);
  }
});

test('the frame is the picture on the page', async () => {
  const page = await openFlat(HASH);
  const shown = await picture(page);
  expect(difference(shown, PNG.sync.read((await exported(page, 'This frame')).bytes))).toBe(0);
});

test('SVG and PNG can be the picture as it is shown, which opens again as its maze', async () => {
  const page = await open(`${new URLSearchParams(RECIPE)}&shape=hex&palette=ocean&step=end`);
  const shown = await picture(page);
  const enlarged = await exported(page, 'PNG', { Style: 'As it is shown', 'Times the size': '2' });
  expect(PNG.sync.read(enlarged.bytes).width).toBe(2 * shown.width);
  const { bytes } = await exported(page, 'SVG', { Style: 'As it is shown' });
  const maze = writeMaze(generate({ ...RECIPE, shape: 'hex' }), 'json');
  for (const file of [enlarged.bytes, bytes]) expect(writeMaze(readMaze(file).maze, 'json')).toBe(maze);
  const viewer = await open('', { otherPage: `data:image/svg+xml;base64,${bytes.toString('base64')}` });
  const clip = { x: 0, y: 0, width: shown.width, height: shown.height };
  expect(difference(shown, PNG.sync.read(await viewer.screenshot({ clip })), 60)).toBeLessThan(0.002);
});

test.each([
  [390, 844],
  [844, 390],
])('at %i × %i, choosing a kind moves nothing else, and shows its first field', async (width, height) => {
  const page = await open(HASH, { ...PHONE, viewport: { width, height } });
  const titles = [];
  for (const kind of ['PDF', 'This frame', 'GIF']) {
    await choose(page, kind);
    titles.push((await page.getByRole('heading', { name: 'Export' }).boundingBox()).y);
    const field = await page.locator('.export-fields .field').first().boundingBox();
    expect([field.y > 0, field.y + field.height < height], kind).toEqual([true, true]);
  }
  expect(titles).toEqual([titles[0], titles[0], titles[0]]);
});

test('a GIF loops, has its length, ends on the flooded route and holds it', async () => {
  const page = await open(HASH);
  const { bytes } = await exported(page, 'GIF', { Seconds: '5', Size: '640x360' });
  const facts = await page.evaluate(
    async ([data, accent]) => {
      const decoder = new ImageDecoder({ type: 'image/gif', data: new Uint8Array(data) });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const routePixels = async (frameIndex) => {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
        context.drawImage(image, 0, 0);
        image.close();
        const pixels = context.getImageData(0, 0, 640, 360).data;
        return pixels.filter(
          (_, at) =>
            at % 4 === 0 &&
            [0, 1, 2].every((i) => Math.abs(pixels[at + i] - ((accent >> (16 - 8 * i)) & 255)) < 12),
        ).length;
      };
      return {
        frameCount,
        repetitionCount,
        routes: [await routePixels(0), await routePixels(90), await routePixels(99)],
      };
    },
    [[...bytes], DARK.floodRoute],
  );
  expect(facts).toEqual({
    frameCount: 100,
    repetitionCount: Number.POSITIVE_INFINITY,
    routes: [0, facts.routes[2], facts.routes[2]],
  });
  expect(facts.routes[2]).toBeGreaterThan(2000);
});

test('a video has its size and length, and a long one can be cancelled', async () => {
  const page = await open(HASH);
  const { bytes } = await exported(page, 'Video', { Seconds: '3', Size: '640x360' });
  const track = await new Input({
    source: new BufferSource(bytes),
    formats: ALL_FORMATS,
  }).getPrimaryVideoTrack();
  expect([track.displayWidth, track.displayHeight, (await track.computePacketStats()).packetCount]).toEqual([
    640, 360, 90,
  ]);
  expect(await track.computeDuration()).toBeCloseTo(3, 1);

  page.on('download', () => expect.unreachable());
  await choose(page, 'Video', { Seconds: '120', Size: '1920x1080' });
  await press(page, 'Download');
  await expect.poll(() => page.getByRole('progressbar').evaluate(({ value }) => value)).toBeGreaterThan(0);
  await press(page, 'Cancel');
  await expect.poll(() => status(page)).toBe('Cancelled.');
  expect(await page.getByRole('progressbar').isVisible()).toBe(false);
});

test('a browser without a video encoder offers the GIF', async () => {
  const page = await open(HASH, { beforeLoad: () => delete window.VideoEncoder });
  await choose(page, 'Video');
  await press(page, 'Make a GIF');
  await expect.poll(() => status(page)).toContain('.gif');
});

test('the snippet embeds this picture, with nothing but the sentence and the transport', async () => {
  const page = await open(HASH);
  const said = await page.locator('.sentence', { hasText: 'Picked' }).innerText();
  await choose(page, 'Embed', { 'Open paused at this step': true });
  await page.locator('dialog[aria-busy=false]').waitFor();
  const snippet = await page.getByRole('textbox', { name: 'HTML to embed' }).inputValue();
  await page.evaluate((html) => {
    document.querySelector('dialog').close();
    document.querySelector('aside').innerHTML = html;
  }, snippet);
  const frame = page.frameLocator('iframe');
  await expect.poll(() => frame.locator('.sentence').innerText()).toBe(said);
  const parts = ['canvas', '.transport', '.tabs', 'aside'];
  expect(await Promise.all(parts.map((part) => frame.locator(part).isVisible()))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('a film has the edits and the steered steps', async () => {
  const films = [];
  for (const tweaks of ['', '&edits=g3.2', '&picks=1:17']) {
    const page = await open(HASH + tweaks);
    films.push((await exported(page, 'GIF', { Seconds: '3', Size: '640x360' })).bytes.toString('base64'));
  }
  expect(new Set(films).size).toBe(3);
});
