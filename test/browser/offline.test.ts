import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { press, sentence, useBrowser } from './harness.ts';

const site = { folder: mkdtempSync(join(tmpdir(), 'mazescope-site-')), isDown: false };
cpSync('dist/site', site.folder, { recursive: true });
afterAll(() => rmSync(site.folder, { recursive: true }));
const open = useBrowser({ site });

const cacheNames = (page) => page.evaluate(() => caches.keys());
const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/** As a build would: the style sheet changes, and with it its name and the build's. */
function publishNewBuild() {
  const old = readdirSync(join(site.folder, 'assets')).find((name) => /^index.*css$/.test(name));
  const rewrite = (name, change) =>
    writeFileSync(join(site.folder, name), change(readFileSync(join(site.folder, name), 'utf8')));
  renameSync(join(site.folder, 'assets', old), join(site.folder, 'assets/new.css'));
  rewrite('assets/new.css', (text) => `${text} h1 { order: 7 }`);
  for (const name of ['index.html', 'service-worker.js'])
    rewrite(name, (text) => text.replace(old, 'new.css').replace(/BUILD_ID = '\w+'/, "BUILD_ID = 'new'"));
}

test('after one visit everything works without a network, and a new build replaces the old once no tab runs that', async () => {
  const page = await open('seed=a&step=end', { keepsOffline: true });
  const hosts = new Set();
  page
    .context()
    .on('request', (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).host));
  await isKept(page);
  // A Chromium that has just started, and whose first page is reloaded before any check for a new build has run,
  // can hold back every such check for minutes.
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

  site.isDown = true;
  await page.reload();
  await expect.poll(() => sentence(page)).toMatch(/^Solved/);
  await press(page, 'Export');
  await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  const chinese = await open('lang=zh', { context: page.context(), keepsOffline: true });
  await chinese.getByRole('tab', { name: '观看' }).waitFor();
  await chinese.close();
  expect(await page.evaluate(async () => (await fetch('licenses.txt')).text())).toContain('Mazescope');

  // On a slow network the kept page opens, and the new build arrives behind it.
  site.isDown = false;
  publishNewBuild();
  const hasOldStyles = await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const [old, registration] = [serviceWorker.controller, await serviceWorker.ready];
    // A check that the browser began while the site was down can stand in for ours, and find nothing.
    for (let tries = 0; serviceWorker.controller === old && tries < 120; tries++) {
      if (!registration.installing && !registration.waiting) await registration.update().catch(() => {});
      // A waiting worker takes over when the old one has finished a request.
      if (registration.waiting && tries % 8 === 7) await (await fetch('licenses.txt')).text();
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
    if (serviceWorker.controller === old) throw new Error(`Not replaced: ${registration.waiting?.state}`);
    return (await fetch(document.querySelector('link[rel=stylesheet]').href, { cache: 'reload' })).ok;
  });
  expect([hasOldStyles, (await cacheNames(page)).length]).toEqual([true, 2]);

  const isNew = () => page.locator('h1').evaluate((heading) => getComputedStyle(heading).order === '7');
  await page.reload();
  expect(await isNew()).toBe(true);
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringMatching(/ new$/)]);
  site.isDown = true;
  await page.reload();
  expect([await isNew(), [...hosts]]).toEqual([true, [new URL(page.url()).host]]);
});
