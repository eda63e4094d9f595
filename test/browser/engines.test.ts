// The three main uses, a figure and Python in the other two engines. Playwright drives only its own builds of those, so this is WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { PNG } from 'pngjs';
import { Builder, By, Key } from 'selenium-webdriver';
import sirv from 'sirv';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { GECKODRIVER } from '../../scripts/find-browser.js';
import { generate, solve } from '../../src/index.ts';
import { DARK } from '../support/palettes.ts';
import { useScreen } from '../support/screen.ts';

const screen = useScreen();
const server = createServer(sirv('dist/site', { dev: true }));
const portOf = async (some) => {
  await once(some.listen(0, '127.0.0.1'), 'listening');
  return some.address().port;
};
let site = '';
beforeAll(async () => {
  site = `http://127.0.0.1:${await portOf(server)}`;
});
afterAll(() => server.close());

const RECIPE = { width: 12, height: 8, seed: 'engines' };
const LINK = `/#${new URLSearchParams(RECIPE)}&theme=dark&flood=0`;
const PATIENT = { timeout: 120_000 };

describe.each([
  ['Firefox', GECKODRIVER, { browserName: 'firefox' }],
  ['WebKit', 'WebKitWebDriver', { browserName: 'MiniBrowser' }],
])('in %s', (_, program, capabilities) => {
  let [driver, browser] = [null, null];
  beforeAll(async () => {
    const probe = createServer();
    const port = await portOf(probe);
    await new Promise((resolve) => probe.close(resolve));
    const words = program === GECKODRIVER ? ['--websocket-port=0'] : [];
    driver = spawn(program, [`--port=${port}`, ...words], {
      env: { ...process.env, ...screen },
      stdio: 'ignore',
    });
    const address = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${address}/status`), PATIENT);
    browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await browser.manage().window().setRect({ width: 1280, height: 860 });
    await browser.manage().setTimeouts({ implicit: PATIENT.timeout });
  });
  afterEach(async () => {
    expect(await browser.executeScript('return window.faults')).toEqual([]);
  });
  afterAll(async () => {
    await browser?.quit();
    driver.kill();
  });

  const find = (selector) => browser.findElement(By.css(selector));
  const textOf = (selector) =>
    browser.executeScript('return document.querySelector(arguments[0])?.textContent', selector);
  const expectText = (selector, part) => expect.poll(() => textOf(selector), PATIENT).toContain(part);
  const linkKey = async (key) =>
    new URLSearchParams(new URL(await browser.getCurrentUrl()).hash.slice(1)).get(key);
  const press = async (key) => browser.actions().sendKeys(key).perform();
  const countOf = async (color) => {
    const { data } = PNG.sync.read(Buffer.from(await browser.takeScreenshot(), 'base64'));
    return data.filter((_, at) => at % 4 === 0 && data.readUIntBE(at, 3) === color).length;
  };
  async function open(path) {
    await browser.get('about:blank');
    await browser.get(site + path);
    await browser.executeScript(`window.faults = [];
      addEventListener('error', ({ message }) => faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));`);
  }

  test('a maze is generated step by step', async () => {
    await open(`${LINK}&step=0`);
    await expect.poll(() => countOf(DARK.unbuilt), PATIENT).toBeGreaterThan(50_000);
    expect(await countOf(DARK.floor)).toBeLessThan(5000);
    await find('.panel .is-main');
    await press(Key.ARROW_RIGHT);
    await expectText('.sentence', 'Picked');
    await press(Key.END);
    await expect.poll(() => countOf(DARK.floor), PATIENT).toBeGreaterThan(20_000);
  });

  test('the solver plays to the route that Node finds for the same seed', async () => {
    await open(`${LINK}&speed=200`);
    const { path } = solve(generate(RECIPE), { algorithm: 'crossroads' });
    await expectText('.sentence', `${path.length - 1} moves`);
    await expect.poll(() => countOf(DARK.accent), PATIENT).toBeGreaterThan(1000);
  });

  test('a slider and a dragged goal change the run', async () => {
    await open(`${LINK}&step=end`);
    await find('.panel input[type=range][aria-label=Width]').sendKeys(Key.ARROW_RIGHT);
    await expect.poll(() => linkKey('width'), PATIENT).not.toBe('12');
    const { path } = solve(generate({ ...RECIPE, width: await linkKey('width') }), {
      algorithm: 'crossroads',
    });
    await expectText('.sentence', `${path.length - 1} moves`);
    const goal = await find('.handles [aria-label=Goal]');
    await browser
      .actions()
      .move({ origin: goal })
      .press()
      .move({ origin: 'pointer', x: -200, y: -150, duration: 300 })
      .release()
      .perform();
    await expect.poll(() => linkKey('edits'), PATIENT).toBeTruthy();
    await expect.poll(() => textOf('.sentence'), PATIENT).not.toContain(` ${path.length - 1} moves`);
  });

  test('a figure plays in an article', async () => {
    await open('/article.html');
    const stepOf = () => browser.executeScript('return document.querySelector("maze-figure").step');
    await expect.poll(stepOf, PATIENT).toBeGreaterThanOrEqual(0);
    await browser.executeScript(
      'const figure = document.querySelector("maze-figure"); figure.scrollIntoView(); figure.step = 0; figure.play()',
    );
    await expect.poll(stepOf, PATIENT).toBeGreaterThan(5);
    const colors =
      await browser.executeScript(`const canvas = document.querySelector('maze-figure').shadowRoot.querySelector('canvas');
      return new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size`);
    expect(colors).toBeGreaterThan(3);
    await browser.executeScript('document.querySelector("maze-figure").remove()');
  });

  test('some Python runs in Code, and is judged', async () => {
    await open(`${LINK}&mode=code`);
    await expectText('.editor', 'def solve');
    await find('.program-bar .is-primary').click();
    await expectText('.verdict', 'A legal route of');
  });
});
