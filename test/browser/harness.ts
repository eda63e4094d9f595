import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findBrowser, QUIET_FLAGS } from '../../scripts/find-browser.js';
import { unpackMaze } from '../../src/formats/json/packed.ts';
import { applyEdits } from '../../src/maze/edits.ts';
import { WALL_SHARE } from '../../src/views/playback-options.ts';
import { Camera } from '../../src/views/scene/camera.ts';
import { IS_LONG } from '../support/long-form.ts';
import { DARK } from '../support/palettes.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const NO_WEBGL = ['--disable-3d-apis', '--disable-gpu', '--disable-software-rasterizer'];
/** The 2D canvas draws the same picture for less, so outside the long form the tests that are not about drawing use it. */
export const ANY_SURFACE = IS_LONG ? [] : NO_WEBGL;
export const STILL = { reducedMotion: 'reduce' };
export const MOVING = { reducedMotion: 'no-preference' };

const SUB_PATH = '/course/mazes';
/** The software renderer's remarks on itself. */
const DRIVER_NOISE = /GPU stall|swiftshader|CONTEXT_LOST_WEBGL/i;

/**
 * Serves the built site from a sub-path, and returns a function that opens it in a clean profile.
 * Any error or warning in the console fails the test, unless it is `expected`.
 * Motion is most of what a test costs without a GPU, so the page is asked for none, unless it `moves`, as in the long form.
 */
export function useBrowser({
  flags = [],
  site = { folder: 'dist/site', isDown: false },
  expected = DRIVER_NOISE,
  moves = IS_LONG,
} = {}) {
  const files = sirv(site.folder, { dev: true });
  const server = createServer((request, response) => {
    if (site.isDown) return request.destroy();
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  let browser = null;
  let complaints = [];

  beforeAll(async () => {
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const executablePath = findBrowser({ prefersShell: !IS_LONG });
    browser = await chromium.launch({ executablePath, args: [...QUIET_FLAGS, ...flags] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const heard = complaints;
    complaints = [];
    expect(heard).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });

  return async function open(
    hash,
    { context, beforeLoad, otherPage, keepsOffline = false, ...options } = {},
  ) {
    const defaults = {
      viewport: { width: 1280, height: 760 },
      colorScheme: 'dark',
      ...(moves ? MOVING : STILL),
      permissions: ['clipboard-read', 'clipboard-write'],
    };
    const page = await (context ?? (await browser.newContext({ ...defaults, ...options }))).newPage();
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => complaints.push(error.stack));
    page.on('console', (entry) => {
      if (
        ['error', 'warning'].includes(entry.type()) &&
        ![DRIVER_NOISE, expected].some((noise) => noise.test(entry.text()))
      )
        complaints.push(entry.text());
    });
    // Or each test would store the whole site.
    if (!keepsOffline) await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    if (beforeLoad) await page.addInitScript(beforeLoad);
    await page.addInitScript(countFrames);
    if (otherPage) return page.goto(otherPage).then(() => page);
    await page.goto(`http://127.0.0.1:${server.address().port}${SUB_PATH}/#${hash}`);
    await page.locator('.stage canvas').waitFor();
    await page
      .locator('body:not([aria-busy=true]) .sentence strong:not(:empty)')
      .waitFor({ state: 'attached' });
    return page;
  };
}

function countFrames() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  const pending = new Set();
  window.frames_ = { requested: 0, pending, untracked: (callback) => request(callback) };
  window.requestAnimationFrame = (callback) => {
    frames_.requested++;
    const id = request((now) => {
      pending.delete(id);
      callback(now);
    });
    pending.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    pending.delete(id);
    cancel(id);
  };
}

/** Waits until everything is computed and the page has stopped asking for frames. */
export function settle(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    for (let quiet = 0; quiet < 3; ) {
      await new Promise(frames_.untracked);
      quiet = frames_.pending.size === 0 && !document.querySelector('[aria-busy=true]') ? quiet + 1 : 0;
    }
  });
}

const MORE = 'Word, loops, seed';
/** By a control's name, the menu or the closed folder that it is in. */
const HOLDERS = {
  ...Object.fromEntries(
    ['Open', 'Recent', 'Save', 'Export', 'Copy link', 'Present', 'Keys'].map((name) => [name, 'File']),
  ),
  ...Object.fromEntries(['Word', 'Seed', 'Diagonals'].map((name) => [name, MORE])),
};

/** Opens whatever hides a control. */
export async function reveal(page, name) {
  const holder =
    HOLDERS[name] && page.getByRole('button', { name: HOLDERS[name], exact: true, expanded: false });
  // After a reload, the panel is the last to arrive.
  if (holder) await page.locator('.panel .is-main').waitFor({ state: 'attached' });
  if (await holder?.isVisible()) await holder.click();
}

export async function press(page, name) {
  await reveal(page, name);
  await page.getByRole('button', { name, exact: true }).click();
}

export const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
export const stepOf = async (page) => Number(await timeline(page).inputValue());
export const lengthOf = async (page) => Number(await timeline(page).getAttribute('max'));
export const sentence = (page) => page.locator('.sentence').innerText();
export const linkKey = (page, key) =>
  page.evaluate((name) => new URLSearchParams(location.hash.slice(1)).get(name), key);

/** The maze that the link holds, with its edits. */
export const linkedMaze = async (page) =>
  applyEdits(unpackMaze(await linkKey(page, 'maze')), (await linkKey(page, 'edits')) ?? '').maze;

export async function typeInto(page, name, text) {
  await reveal(page, name);
  const field = page.getByRole('textbox', { name, exact: true });
  await field.fill(text);
  await field.press('Enter');
  await field.blur();
}

/** The canvas as it is on the screen once the page is at rest, without what floats over it. */
export async function picture(page) {
  await settle(page);
  const style = '.toasts, .overlay, .zoom-buttons, .handles, .edits-line { visibility: hidden }';
  const clip = await page.locator('.stage canvas').boundingBox();
  const { data, width, height } = PNG.sync.read(await page.screenshot({ clip, style }));
  const colorAt = (x, y) => data.readUIntBE(4 * (Math.floor(y) * width + Math.floor(x)), 3);
  const where = (color) => {
    const points = [];
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) if (colorAt(x, y) === color) points.push({ x, y });
    return points;
  };
  return { data, width, height, clip, colorAt, where, count: (color) => where(color).length };
}

/** The share of the pixels in which two pictures differ by more than `tolerance` in some channel. */
export function difference(a, b, tolerance = 0) {
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > tolerance))
      count++;
  }
  return count / (a.width * a.height);
}

/** Where points of a maze's drawing are on the page. The pixels that its tiles cover must bear that out. */
export async function locateMaze(page, grid) {
  const shot = await picture(page);
  const view = new Camera().view(
    grid,
    { x: 0, y: 0, width: shot.width, height: shot.height },
    1,
    WALL_SHARE.fallback,
  );
  const tiles = [DARK.floor, DARK.unbuilt, DARK.block, DARK.marks.visited, DARK.marks.trail].flatMap(
    shot.where,
  );
  for (const [axis, length] of [
    ['x', 'width'],
    ['y', 'height'],
  ]) {
    const places = [...new Set(tiles.map((point) => view.toDrawing(point)[axis]))];
    expect(
      [Math.min(...places), grid.extent[length] - Math.max(...places)].filter((gap) => gap < 0 || gap > 0.7),
    ).toEqual([]);
  }
  return (point) => ({ x: shot.clip.x + view.toCanvas(point).x, y: shot.clip.y + view.toCanvas(point).y });
}

/** Each leg is a single jump of the pointer. */
export async function dragThrough(page, first, ...rest) {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

/** A real touch, which the browser may take for scrolling. Each moment lists where the fingers are. */
export async function touchThrough(page, ...moments) {
  const screen = await page.context().newCDPSession(page);
  for (const [i, touchPoints] of moments.entries())
    await screen.send('Input.dispatchTouchEvent', { type: i ? 'touchMove' : 'touchStart', touchPoints });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export async function savedFile(page, format) {
  await press(page, 'Save');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: format }).click(),
  ]);
  return {
    name: download.suggestedFilename(),
    buffer: readFileSync(await download.path()),
    mimeType: 'text/plain',
  };
}

export async function openFile(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open')]);
  await chooser.setFiles(file);
}

export async function copiedHash(page) {
  await press(page, 'Copy link');
  await page.getByText('Link copied').waitFor();
  return new URL(await page.evaluate(() => navigator.clipboard.readText())).hash.slice(1);
}
