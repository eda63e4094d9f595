import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  ANY_SURFACE,
  copiedHash,
  lengthOf,
  openFile,
  press,
  sentence,
  settle,
  timeline,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
const CODE = 'mode=code&seed=a&width=8&height=6';
const editor = (page) => page.getByRole('textbox', { name: 'Program' });
const verdict = (page) => page.getByRole('region', { name: 'Verdict' }).innerText();
const fileOf = (name, source) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(source) });
const BREADTH_FIRST = readFileSync('examples/breadth-first.js', 'utf8');
const DEPTH_FIRST = BREADTH_FIRST.replace('.shift()', '.pop()');
const EXTENDS_BUILT_INS = `Object.defineProperty(Array.prototype, 'take', { value() { return this.shift(); } });
Object.defineProperties(Array.prototype, { isEmpty: { get() { return this.length === 0; } } });
${BREADTH_FIRST.replace('.shift()', '.take()').replace('queue.length > 0', '!queue.isEmpty')}`;

async function run(page) {
  await press(page, 'Run');
  await page.locator('.verdict strong').first().waitFor();
  await settle(page);
}

const PROJECT = {
  'main.js':
    "const walk = require('./lib/walk');\nconsole.log(walk(require('fs').readFileSync(process.argv[2], 'utf8').split('\\n')));",
  'lib/walk.js': `module.exports = function walk(rows) {
  const todo = [[[0, 0]]];
  for (const path of todo) {
    const [r, c] = path.at(-1);
    if (rows[r][c] === 'G') return path;
    for (const [a, b] of [[r + 1, c], [r, c + 1]]) if ((rows[a]?.[b] ?? '#') !== '#') todo.push([...path, [a, b]]);
  }
};`,
  'data/level.txt': 'S.#.\n#...\n..#G',
};

test('a zipped project keeps its paths, the editor follows it from file to file, and its changes outlast a reload', async () => {
  const page = await open(CODE);
  const zip = zipSync(
    Object.fromEntries(Object.entries(PROJECT).map(([path, text]) => [`maze/${path}`, strToU8(text)])),
  );
  await openFile(page, fileOf('homework.zip', zip));
  expect(await page.getByRole('textbox', { name: 'Arguments' }).inputValue()).toBe('data/level.txt');
  await run(page);
  expect(await verdict(page)).toContain('route of 5 moves');
  expect(await page.getByRole('textbox', { name: 'Width' }).isVisible()).toBe(false);

  await timeline(page).fill('12');
  await expect.poll(() => sentence(page)).toMatch(/^Line \d of lib\/walk\.js/);
  await expect.poll(() => editor(page).locator('[aria-current]').innerText()).toMatch(/path|todo|rows/);
  await editor(page).press('Control+End');
  await page.keyboard.type('null.x');
  await page.reload();
  await run(page);
  expect(await verdict(page)).toContain('Line 8 of lib/walk.js: TypeError');

  await page.getByRole('combobox', { name: 'Entry file' }).selectOption('lib/walk.js');
  await expect.poll(() => editor(page).innerText()).toContain('module.exports');
});

test('a program that was stored with files and no arguments is still given their names', async () => {
  const beforeLoad = () => {
    // The program's own frame has no storage.
    if (window !== top) return;
    const program = {
      source: 'console.log(process.argv.slice(2).join("|"))',
      language: 'javascript',
      name: 'old.js',
      input: '',
      savedAt: 1,
    };
    localStorage.setItem(
      'mazescope.program.old',
      JSON.stringify({ ...program, id: 'old', files: { 'a.txt': '', 'b c.txt': '' } }),
    );
  };
  const page = await open(CODE, { beforeLoad });
  await run(page);
  await timeline(page).press('End');
  await expect.poll(() => page.getByRole('region', { name: 'Output' }).innerText()).toBe('a.txt|b c.txt\n');
});

test('a class can be held to the shortest route, and its table outlasts opening one of its programs', async () => {
  const page = await open(CODE);
  await openFile(page, [fileOf('queue.js', BREADTH_FIRST), fileOf('stack.js', DEPTH_FIRST)]);
  await press(page, 'Run them all');
  await settle(page);
  const scores = () => page.locator('.batch tbody td:nth-child(2)').allInnerTexts();
  expect(await scores()).toEqual(['300 of 300', '300 of 300']);
  await page.getByRole('checkbox', { name: 'Require the shortest route' }).check();
  const strict = await scores();
  expect(strict).toEqual(['300 of 300', expect.stringMatching(/^2\d\d of 300/)]);
  await press(page, 'stack.js');
  await expect.poll(() => editor(page).innerText()).toContain('.pop()');
  await expect.poll(() => verdict(page)).toMatch(/This is the smallest[\s\S]*not the shortest/);
  await press(page, 'Class');
  expect(await scores()).toEqual(strict);
});

test('a student who used another language stays in the class', async () => {
  const page = await open(CODE);
  await openFile(page, [
    fileOf('a.js', BREADTH_FIRST),
    fileOf('b.js', DEPTH_FIRST),
    fileOf('C.java', 'public class C {}'),
  ]);
  await press(page, 'Run them all');
  await page.getByRole('row', { name: /C\.java not checked This is Java/ }).waitFor({ timeout: 0 });
});

test('a program that extends a built-in passes on every maze, not only the first', async () => {
  const page = await open(CODE);
  await openFile(page, fileOf('a.js', EXTENDS_BUILT_INS));
  await run(page);
  await press(page, 'Test it');
  await expect.poll(() => verdict(page)).toContain('Passed all 300');
});

test('a named program races under its name, over 100 seeds too, and its link waits before it runs it', async () => {
  const page = await open(CODE);
  await openFile(page, fileOf('a.js', EXTENDS_BUILT_INS));
  await press(page, 'Name this program');
  await page.getByRole('textbox', { name: 'Name' }).fill('Rings');
  await page.keyboard.press('Enter');
  await run(page);
  await press(page, 'Race it');
  const runners = (each) => each.locator('.race-table tbody th').allInnerTexts();
  await expect.poll(() => runners(page)).toContain('Rings');

  const other = await open(await copiedHash(page));
  await settle(other);
  expect([(await runners(other)).length, await other.locator('iframe').count()]).toEqual([3, 0]);
  await press(other, 'Run it');
  await expect.poll(() => runners(other)).toContain('Your program');

  await page.getByRole('button', { name: /100 seeds/ }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: 'Cancel' })
    .waitFor({ state: 'detached', timeout: 0 });
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as CSV')]);
  const [heading, ...rows] = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\r\n')
    .map((row) => row.split(','));
  const movesOf = (name) =>
    rows.filter((row) => row[1].replaceAll('"', '') === name).map((row) => row[heading.indexOf('moves')]);
  expect(movesOf('Rings')).toHaveLength(100);
  expect(movesOf('Rings')).toEqual(movesOf('bfs'));
});

test('a script that generates and then solves has both phases, and follows the seed', async () => {
  const source = `const rock = Array.from({ length: 9 }, () => Array(9).fill(1));
function dig(r, c) {
  rock[r][c] = 0;
  for (const [a, b] of [[0, 2], [2, 0], [0, -2], [-2, 0]].sort(() => Math.random() - 0.5))
    if (rock[r + a]?.[c + b] === 1) { rock[r + a / 2][c + b / 2] = 0; dig(r + a, c + b); }
}
function walk(r, c, path) {
  if (rock[r][c] !== 0 || path.some(([a, b]) => a === r && b === c)) return null;
  const longer = [...path, [r, c]];
  return r === 7 && c === 7 ? longer : walk(r + 1, c, longer) ?? walk(r, c + 1, longer) ?? walk(r - 1, c, longer) ?? walk(r, c - 1, longer);
}
dig(1, 1);
console.log(JSON.stringify(walk(1, 1, [])));`;
  const page = await open(CODE);
  await openFile(page, fileOf('both.js', source));
  await run(page);
  expect(await verdict(page)).toMatch(/the shortest there is\. A perfect maze/);
  expect(await page.locator('.phase-name').allInnerTexts()).toEqual([
    expect.stringMatching(/^Generate/),
    expect.stringMatching(/^Solve/),
  ]);
  const before = await lengthOf(page);
  await page.evaluate(() => (location.hash = location.hash.replace('seed=a', 'seed=b')));
  await expect.poll(async () => [0, before].includes(await lengthOf(page))).toBe(false);
  expect(await page.getByRole('button', { name: 'New maze' }).count()).toBe(1);
});
