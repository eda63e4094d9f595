import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONTEST_COURSE, mouseThat, SMALL_COURSE } from '../support/mice.ts';
import { DARK } from '../support/palettes.ts';
import {
  ANY_SURFACE,
  difference,
  lengthOf,
  openFile,
  picture,
  press,
  sentence,
  timeline,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE, moves: true });
const RUN = ['dist/node/cli/main.js', 'run', '-'];
const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

const CLUMSY = `ask('wallLeft'); ask('wallFront'); tell('setWall 0 1 n'); tell('setColor 4 4 g'); log('<b>off</b> we go');
  ask('turnLeft'); ask('moveForward'); ask('ackReset'); log('once more'); ask('moveForward'); ask('ackReset'); solve()`;
const SAVED = join(tmpdir(), `mazescope-${process.pid}.mouse`);
spawnSync(process.execPath, [...RUN, '--save', SAVED, '--', ...mouseThat(CLUMSY)], { input: SMALL_COURSE });
const saved = readFileSync(SAVED, 'utf8');
rmSync(SAVED);

async function withRun(text = saved) {
  const page = await open('width=6&height=4&seed=a');
  await openFile(page, fileOf('clumsy.mouse', text));
  await expect.poll(() => lengthOf(page)).toBe(10);
  return page;
}

async function sentenceAt(page, step) {
  await timeline(page).fill(String(step));
  await picture(page);
  return sentence(page);
}

test('a saved run plays without its program, in the coordinates of the protocol', async () => {
  const page = await withRun(`\uFEFF${saved.replaceAll('\n', '\r\n')}`);
  const log = page.getByRole('region', { name: 'Log' });
  expect(await sentenceAt(page, 1)).toBe(
    'Marked a wall between (0, 1) and (0, 2), where there is none. Sensed a wall left; no wall ahead. Changed 1 wall mark and 1 color.',
  );
  expect(await log.innerText()).toBe('<b>off</b> we go');
  const first = await picture(page);
  const [mouse, falseWall] = [DARK.walker, DARK.wallInPlay].map((color) => first.where(color)[0]);
  expect([
    mouse.y > 0.7 * first.height,
    falseWall.y > first.height / 2,
    falseWall.x < first.width / 2,
  ]).toEqual([true, true, true]);

  await page.keyboard.press('.');
  await expect
    .poll(() => sentence(page))
    .toBe('Crashed into the wall west of (0, 0). It stays where it was.');
  expect(await sentenceAt(page, 10)).toBe(
    'Score 26: 22 for its best run, and a tenth of 40 in all. The program ended.',
  );
  expect(await page.locator('.phase-name > :first-child').allInnerTexts()).toEqual(['Run 1', 'Run 2']);
  expect([await page.locator('.ticks i').count(), await log.locator('p').count()]).toEqual([1, 2]);

  await sentenceAt(page, 1);
  await page.reload();
  await expect.poll(() => sentence(page)).toContain('Marked a wall');
  expect(difference(first, await picture(page))).toBe(0);
});

test('a run is saved as it came, and exported as a film', async () => {
  const page = await withRun();
  const downloaded = async (name) =>
    readFileSync(await (await Promise.all([page.waitForEvent('download'), press(page, name)]))[0].path());
  expect(String(await downloaded('Save')).trim()).toBe(saved.trim());
  await press(page, 'Export');
  await press(page, 'GIF');
  await page.getByLabel('Seconds').fill('3');
  expect((await downloaded('Download')).toString('latin1', 0, 6)).toBe('GIF89a');
});

test('a run opens the same with carriage returns for its line ends', async () => {
  const page = await withRun(saved.replaceAll('\n', '\r'));
  await sentenceAt(page, 1);
  await expect.poll(() => sentence(page)).toContain('Marked a wall');
});

test('a damaged run is refused, and the page stays as it was', async () => {
  const page = await open('width=6&height=4&seed=a');
  await openFile(page, fileOf('bad.mouse', saved.replace(/^turnLeft/m, 'turn')));
  await page.getByText('is no command of a mouse').waitFor();
  expect(await page.getByRole('tab').allInnerTexts()).not.toContain('Mouse');
});

test('a live run shows what a waiting mouse has drawn, and Reset reaches it', async () => {
  const body = `ask('moveForward'); log('waiting'); while (ask('wasReset') === 'false'); ask('ackReset'); solve()`;
  const child = spawn(process.execPath, [...RUN, '--watch', '--port', '0', '--', ...mouseThat(body)]);
  try {
    child.stdin.end(SMALL_COURSE);
    const [address] = String((await once(child.stdout, 'data'))[0]).match(/http\S+/);
    const page = await open('');
    await page.goto(address);
    await expect.poll(() => sentence(page)).toBe('Logged: waiting');
    await press(page, 'Reset');
    await expect.poll(() => sentence(page)).toContain('Score 24.4');
    await page.getByRole('button', { name: 'Reset' }).waitFor({ state: 'hidden' });
    await page.close();
  } finally {
    child.kill('SIGINT');
  }
});

test('Edit says which contest rules a micromouse maze breaks, and is silent of other mazes', async () => {
  const page = await open('mode=edit&width=16&height=16&seed=a');
  const rules = page.getByRole('region', { name: 'Contest rules' });
  expect(await rules.count()).toBe(0);
  await openFile(page, fileOf('contest.txt', CONTEST_COURSE));
  await expect.poll(() => rules.innerText()).toContain('keeps every');
  await page.locator('.stage canvas').focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Shift+ArrowRight');
  await expect.poll(() => rules.innerText()).toContain('The start (0, 0) does not have three walls.');
});
