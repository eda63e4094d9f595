import { expect, test } from 'vitest';
import { ANY_SURFACE, linkKey, press, useBrowser } from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
const editor = (page) => page.getByRole('textbox', { name: 'Program' });

function fillStorage() {
  for (let size = 1 << 22, key = 0; size > 0; ) {
    try {
      localStorage.setItem(String(key++), 'x'.repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

test('with storage full, a program outlasts a reload in any mode, and leaving is asked about', async () => {
  const page = await open('mode=code&width=5&height=4');
  await page.evaluate(fillStorage);
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.type()) && dialog.accept());
  await editor(page).fill('print("mine")');
  // The second time, Code's own script has not been loaded.
  for (const _ of [1, 2]) {
    await page.getByRole('tab', { name: 'Watch' }).click();
    await page.reload();
  }
  await page.getByRole('tab', { name: 'Code' }).click();
  expect([await editor(page).innerText(), questions]).toEqual([
    'print("mine")',
    ['beforeunload', 'beforeunload'],
  ]);
});

test('the way back from a maze that failed a test is there after a reload', async () => {
  const page = await open('mode=code&width=5&height=4&seed=mine');
  await editor(page).fill('function solve(maze) { return [maze.start]; }');
  await press(page, 'Run');
  await press(page, 'Test it');
  await expect.poll(() => linkKey(page, 'maze')).not.toBeNull();
  await page.reload();
  await press(page, 'Back to my maze');
  expect([await linkKey(page, 'maze'), await linkKey(page, 'seed')]).toEqual([null, 'mine']);
});

test('the browser is asked once to keep its storage, when there is first some work in it', async () => {
  const beforeLoad = () => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests > 0;
  };
  const page = await open('mode=code&width=5&height=4', { beforeLoad });
  const requests = [await page.evaluate(() => window.requests)];
  await editor(page).pressSequentially('ab');
  expect([...requests, await page.evaluate(() => window.requests)]).toEqual([0, 1]);
});
