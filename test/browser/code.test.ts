import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import axe from 'axe-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packText } from '../../src/formats/json/packed.ts';
import { DARK } from '../support/palettes.ts';
import {
  ANY_SURFACE,
  difference,
  lengthOf,
  linkKey,
  openFile,
  picture,
  press,
  sentence,
  settle,
  stepOf,
  timeline,
  useBrowser,
} from './harness.ts';

const site = { folder: 'dist/site', isDown: false };
/** The browser reports each thing that the sandbox refuses. */
const open = useBrowser({
  flags: ANY_SURFACE,
  site,
  expected: /Content Security Policy|Fetch API cannot load/,
  moves: true,
});
const CODE = 'mode=code&seed=a&width=8&height=6';

const editor = (page) => page.getByRole('textbox', { name: 'Program' });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const verdict = (page) => region(page, 'Verdict').innerText();
const litLine = (page) => editor(page).locator('[aria-current]').innerText();
const fileOf = (name, source) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(source) });
const example = (name) => readFileSync(`examples/${name}`, 'utf8');

async function paste(page, source) {
  await editor(page).click();
  await page.keyboard.press('Control+a');
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await page.keyboard.press('Control+v');
}

/** Runs the program, and pauses at its end or its fault. */
async function run(page) {
  await press(page, 'Run');
  await page.locator('body:not([aria-busy=true])').waitFor();
  if (await page.getByRole('button', { name: 'Pause' }).isVisible()) await press(page, 'Jump to the end');
  await settle(page);
}

const SCRIPT = `cellar = ["S..#", "#.#.", "....", ".##E"]
seen = set()
def go(row, col):
    if not (0 <= row < 4 and 0 <= col < 4) or cellar[row][col] == "#" or (row, col) in seen:
        return None
    seen.add((row, col))
    print("at", row, col, "<b>")
    if cellar[row][col] == "E":
        return [(row, col)]
    for down, right in [(0, -1), (0, 1), (1, 0)]:
        rest = go(row + down, col + right)
        if rest:
            return [(row, col)] + rest
go(0, 0)
`;

test('a pasted Python script is played line by line, both ways, and needs no network the second time', async () => {
  const page = await open('', { keepsOffline: true });
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  await page.getByRole('tab', { name: 'Code' }).click();
  await paste(page, SCRIPT);
  expect(requests.filter((url) => /pyodide|python_stdlib/.test(url))).toEqual([]);
  await run(page);
  expect(await verdict(page)).toMatch(
    /legal route of 6 moves, the shortest[\s\S]*cellar”, 4 × 4; wall is "#"; pairs are \(row, column\)/,
  );
  expect(await region(page, 'Output').innerText()).toMatch(/^at 0 0 <b>\n[\s\S]*at 3 3 <b>\n$/);

  await press(page, 'Jump to the start');
  const routes = [];
  for (let visit = 0; visit < 4; visit++) {
    await page.locator('.cm-lineNumbers').getByText('7', { exact: true }).click();
    routes.push((await picture(page)).count(DARK.accent));
  }
  expect([routes[2] > routes[1], routes[1] > routes[0]]).toEqual([true, true]);
  expect([await litLine(page), await region(page, 'Call stack').innerText()]).toEqual([
    SCRIPT.split('\n')[6],
    'go(1, 1)\ngo(0, 1)\ngo(0, 0)',
  ]);
  expect(await region(page, 'Output').innerText()).toBe('at 0 0 <b>\nat 0 1 <b>\nat 0 2 <b>\nat 1 1 <b>\n');
  expect(await region(page, 'Variables').innerText()).toContain('seen {(0, 0), (0, 1), (0, 2), (1, 1)}');

  const [shown, step] = [await picture(page), await stepOf(page)];
  await press(page, 'seen');
  await page.mouse.move(0, 0);
  const gainedFloor = (await picture(page)).count(DARK.floor) - shown.count(DARK.floor);
  expect([gainedFloor > 1000, await stepOf(page)]).toEqual([true, step]);
  await press(page, 'seen');
  await press(page, 'Next change');
  expect(await stepOf(page)).toBeGreaterThan(step + 1);
  await timeline(page).fill(String(step));
  expect(difference(await picture(page), shown)).toBe(0);
  await page.evaluate(axe.source);
  expect(
    (await page.evaluate(() => window.axe.run())).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html}`,
    ),
  ).toEqual([]);
  await press(page, 'Tree');
  expect((await picture(page)).count(DARK.block)).toBe(0);
  await press(page, 'Read as (x, y)');
  await expect.poll(() => verdict(page)).toMatch(/illegal[\s\S]*pairs are \(x, y\)/);

  await page.evaluate(() => navigator.serviceWorker.ready);
  expect(requests.filter((url) => !/^(data:|blob:|about:|http:\/\/127\.0\.0\.1)/.test(url))).toEqual([]);
  site.isDown = true;
  try {
    await page.reload();
    await run(page);
    expect(await verdict(page)).toContain('legal route of 6 moves');
  } finally {
    site.isDown = false;
  }
});

test('a link’s program waits for Run, and then goes to its step; a function follows the maze, and can race', async () => {
  const page = await open(`${CODE}&step=40&program=${packText(`${example('breadth-first.js')}// mine`)}`);
  await settle(page);
  expect([await lengthOf(page), await page.locator('iframe').count()]).toEqual([0, 0]);
  await run(page);
  expect([await stepOf(page), await sentence(page)]).toEqual([40, expect.stringMatching(/^Line \d+: /)]);
  const before = await verdict(page);
  await page.getByRole('textbox', { name: 'Width' }).fill('11');
  await page.keyboard.press('Enter');
  await expect.poll(() => verdict(page)).toMatch(/shortest[\s\S]*of 66 cells/);
  expect(before).toContain('of 48 cells');
  const [, steps] = /route of (\d+)/.exec(await verdict(page));
  await press(page, 'Race it');
  await settle(page);
  const moves = () =>
    page
      .locator('.race-table tbody tr')
      .evaluateAll((rows) => rows.map(({ cells }) => `${cells[0].textContent} ${cells[1].textContent}`));
  await expect
    .poll(moves)
    .toEqual(['Your program', 'Crossroads', 'Breadth-first search', 'A*'].map((name) => `${name} ${steps}`));
  expect(await linkKey(page, 'program')).toBe(null);
});

test('“Test it” opens the smallest maze that fails, at the fault, and that maze survives a reload', async () => {
  const page = await open(CODE);
  await paste(
    page,
    example('breadth-first.js').replace(
      'if (maze.isGoal(cell))',
      'if (cell !== maze.start && maze.isGoal(cell))',
    ),
  );
  await run(page);
  await press(page, 'Test it');
  await expect
    .poll(() => verdict(page))
    .toMatch(/Failed on \d+ of 300[\s\S]*gives no route, but there is one of 0 moves/);
  await press(page, 'Back to my maze');
  await expect.poll(() => verdict(page)).toContain('of 48 cells.');
  await press(page, 'Test it');
  await expect.poll(() => verdict(page)).toContain('one of 0 moves');
  await page.reload();
  await run(page);
  expect([await verdict(page), await page.locator('.toast').count()]).toEqual([
    expect.stringContaining('of 1 cell.'),
    0,
  ]);
});

test('both functions of a program are tested, and the result outlasts an edit', async () => {
  const page = await open(CODE);
  const both = (solve) => `${example('generator.js')}\n${example(solve)}`;
  await paste(page, both('find-the-bug.js'));
  await run(page);
  await press(page, 'Test it');
  await expect
    .poll(() => verdict(page))
    .toMatch(/solve: Failed on \d+ of 300[\s\S]*generate: Passed all 300[\s\S]*it jumps/);
  await page.getByRole('textbox', { name: 'Program' }).getByText('return false').click();
  await page.keyboard.press('Home');
  await page.keyboard.insertText('route.pop();');
  await press(page, 'Test it');
  await expect.poll(() => verdict(page)).toMatch(/solve: Passed all 300[\s\S]*legal route/);
  await press(page, 'Run generate()');
  await expect.poll(() => verdict(page)).toContain('A perfect maze');
});

test('a verdict that the evidence leaves open asks one question, and a click answers it', async () => {
  const page = await open(CODE);
  await paste(
    page,
    `const maze = ['S.#.', '#...', '..#E'], todo = [[[0, 0]]], seen = new Set();
for (const path of todo) {
  const [r, c] = path.at(-1);
  if (r === 1 && c === 3) { console.log(path); break; }
  for (const [a, b] of [[r + 1, c], [r, c + 1], [r, c - 1]])
    if ((maze[a]?.[b] ?? '#') !== '#' && !seen.has(a + ',' + b)) { seen.add(a + ',' + b); todo.push([...path, [a, b]]); }
}`,
  );
  await run(page);
  const grade = () => region(page, 'Verdict').getAttribute('data-grade');
  expect([await grade(), await verdict(page)]).toEqual([
    'unknown',
    expect.stringContaining('which cell is the goal?'),
  ]);
  await press(page, '(row 2, column 3), which the maze marks');
  await expect.poll(grade).toBe('wrong');
  await press(page, 'Undo my answers');
  await press(page, '(row 1, column 3), which it tests for');
  await expect.poll(grade).toBe('right');
});

test('Stop ends a line that never would, and keeps the steps before it', async () => {
  // Nothing on the page says how far a run has got, so this listens to the sandbox.
  const beforeLoad = () => {
    window.MessageChannel = class extends MessageChannel {
      constructor() {
        super();
        this.port1.addEventListener('message', ({ data }) => {
          window.hasPrinted ||= data?.[0] === 'log' && data[1].includes('before');
        });
      }
    };
  };
  const page = await open(CODE, { beforeLoad });
  await paste(page, 'console.log("before");\nconst started = true;\n/^(a+)+$/.test("a".repeat(99) + "b");');
  await press(page, 'Run');
  await page.waitForFunction(() => window.hasPrinted);
  expect(await page.locator('body').getAttribute('aria-busy')).toBe('true');
  await press(page, 'Stop');
  await expect.poll(() => verdict(page)).toContain('Stopped');
  await expect.poll(() => region(page, 'Output').innerText()).toBe('before\n');
});

test.each([
  ['const all = [];\nwhile (true) all.push(new Array(1e6).fill(0));'],
  ['hoard = []\nwhile True:\n    hoard.append(bytes(50_000_000) + b"!")'],
])('runaway allocation ends at the limit, with the page alive: %j', async (source) => {
  const page = await open(CODE);
  await paste(page, source);
  await run(page);
  expect([await verdict(page), (await lengthOf(page)) > 3]).toEqual([
    expect.stringContaining('1,000 MB of memory'),
    true,
  ]);
});

const heard = [];
const listener = createServer((request, response) => response.end(String(heard.push(request.url))));
listener.on('connection', () => heard.push('connection'));
beforeAll(() => new Promise((resolve) => listener.listen(0, '127.0.0.1', resolve)));
afterAll(() => listener.close());

test('a program reaches neither the network, the page nor its storage', async () => {
  const url = `http://127.0.0.1:${listener.address().port}/`;
  const page = await open(CODE);
  const attempts = {
    request: `const r = new XMLHttpRequest(); r.open('GET', '${url}', false); r.send()`,
    scripts: `importScripts('${url}')`,
    database: `indexedDB.open('x')`,
    caches: 'caches.keys',
    storage: 'localStorage.length',
    page: 'parent.document.title',
  };
  const later = [
    `fetch('${url}', { mode: 'no-cors' })`,
    `import('${url}')`,
    `new WebSocket('${url.replace('http', 'ws')}')`,
    `new EventSource('${url}')`,
    `new Worker('data:text/javascript,fetch("${url}").catch(() => {})')`,
  ];
  await paste(
    page,
    [
      ...later.map((call) => `try { ${call}.catch?.(() => {}); } catch {}`),
      ...Object.entries(attempts).map(([name, code]) => `try { ${code}; console.log('${name}'); } catch {}`),
      'console.log(self.origin);',
    ].join('\n'),
  );
  await run(page);
  expect(await region(page, 'Output').innerText()).toBe('null\n');
  await paste(
    page,
    `import js\nr = js.XMLHttpRequest.new()\nr.open("GET", "${url}", False)\nprint(js.origin)\nr.send()`,
  );
  await run(page);
  expect([await region(page, 'Output').innerText(), await verdict(page)]).toEqual([
    'null\n',
    expect.stringContaining('NetworkError'),
  ]);
  expect(heard).toEqual([]);
  // The same server does hear the page itself.
  await page.evaluate((address) => fetch(address, { mode: 'no-cors' }), url);
  expect(heard).toContain('/');
});

test('a program is not lost to a reload, an example, a link, a paste or a second tab', async () => {
  const page = await open(CODE);
  await paste(page, 'first = 1');
  await page.reload();
  expect(await editor(page).innerText()).toBe('first = 1');
  const other = await open(CODE, { context: page.context() });
  for (const [tab, typed] of [
    [page, '2'],
    [other, '3'],
  ]) {
    await editor(tab).click();
    await tab.keyboard.press('Control+End');
    await tab.keyboard.type(typed);
  }
  await page.bringToFront();
  await paste(page, 'second = 2');
  const choice = page.getByRole('combobox', { name: 'Examples and saved programs' });
  await choice.selectOption('JavaScript: A*');
  await page.evaluate((hash) => location.assign(hash), `#${CODE}&program=${packText('linked = 3')}`);
  await expect.poll(() => editor(page).innerText()).toBe('linked = 3');
  const sources = [];
  for (const value of await choice
    .locator('optgroup option')
    .evaluateAll((all) => all.map((each) => each.value))) {
    await choice.selectOption(value);
    sources.push(await editor(page).innerText());
  }
  expect(sources.sort()).toEqual(['first = 12', 'first = 13', 'second = 2']);
});

test('outside Code a script opens as a maze, with an offer to run it with the files that came with it', async () => {
  const page = await open('seed=a&step=0');
  const source =
    'const plan = [\n[1,1,1,1],\n[0,0,0,1],\n[1,1,0,0]];\nconsole.log(require("fs").readFileSync("note.txt", "utf8"), prompt());';
  await openFile(page, [fileOf('plan.js', source), fileOf('note.txt', 'hello')]);
  await press(page, 'Run it in Code');
  await page.getByRole('textbox', { name: 'Input' }).fill('there');
  expect(await lengthOf(page)).toBe(0);
  await run(page);
  expect(await region(page, 'Output').innerText()).toBe('hello there\n');
});

test('a class’s programs give a table and a CSV, and a bad one harms no other', async () => {
  const page = await open(CODE);
  await openFile(page, [
    fileOf('=1+1.js', 'Array.prototype.push = Map.prototype.get = null;\nfunction solve(maze) { for (;;); }'),
    fileOf('ada.js', example('a-star.js')),
    fileOf('bug.js', example('find-the-bug.js')),
    fileOf('endless.js', 'function solve(maze) { for (;;); }'),
    fileOf('script.py', SCRIPT),
  ]);
  await press(page, 'Run them all');
  await settle(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as CSV')]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .split('\r\n')
      .slice(1, -1),
  ).toEqual(
    [
      /^"'=1\+1\.js",0?,/,
      /^"ada\.js",300,300,"",\d+,300$/,
      /^"bug\.js",\d+,300,".*it jumps/,
      /^"endless\.js",0,300,".*may never end.*,1$/,
      /^"script\.py",1,1,"",\d+,1$/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(await page.locator('.batch tbody tr').nth(1).innerText()).toContain('300 of 300');
  expect(await page.locator('.batch tbody tr').nth(3).innerText()).toContain('0 of 1; 299 not tried');
});

test('a film is of the program, and a program too long for a link is offered as a file', async () => {
  const page = await open(CODE);
  const noise = Array.from({ length: 1500 }, (_, i) => createHash('sha256').update(`${i}`).digest('base64'));
  const source = `${example('breadth-first.js')}\n/* ${noise.join('\n')} */`;
  await openFile(page, fileOf('mine.js', source));
  await expect.poll(() => page.locator('.program-bar option:checked').innerText()).toContain('mine.js');
  await run(page);
  await press(page, 'Copy link');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('.toast').getByRole('button', { name: /Save/ }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(source);

  await press(page, 'Export');
  await press(page, 'GIF');
  await expect.poll(() => page.locator('.export-status').innerText()).toContain('mine.gif');
  await page.locator('.export-preview canvas').waitFor();
});
