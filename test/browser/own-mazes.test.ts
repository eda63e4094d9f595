import { expect, test } from 'vitest';
import { packMaze, unpackMaze } from '../../src/formats/json/packed.ts';
import { generate, readMaze, solve, writeMaze } from '../../src/index.ts';
import { createGrid } from '../../src/maze/grids/create-grid.ts';
import { blankMaze } from '../../src/maze/reshape.ts';
import { blocks } from '../support/mazes.ts';
import { DARK } from '../support/palettes.ts';
import {
  ANY_SURFACE,
  copiedHash,
  difference,
  dragThrough,
  locateMaze,
  openFile,
  picture,
  press,
  savedFile,
  sentence,
  settle,
  timeline,
  typeInto,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
const tab = (page, name) => page.getByRole('tab', { name }).click();
const textOf = async (page) => String((await savedFile(page, 'Text')).buffer);
const expectSentence = (page, text) => expect.poll(() => sentence(page)).toContain(text);

async function editBlank(width, height, options) {
  const page = await open(
    `mode=edit&maze=${packMaze(blankMaze('blocks', 'square', width, height))}`,
    options,
  );
  const onPage = await locateMaze(page, createGrid('square', width, height));
  return { page, cell: (x, y) => onPage({ x: x + 0.5, y: y + 0.5 }) };
}

test('draw a maze, watch it solved, save it, reload, open it, follow its link, and win it by hovering', async () => {
  const page = await open('seed=lantern');
  await tab(page, 'Edit');
  await press(page, 'Blocks');
  await typeInto(page, 'Width', '7');
  await typeInto(page, 'Height', '5');
  const grid = createGrid('square', 7, 5);
  const inEditor = await locateMaze(page, grid);
  const cell = (x, y) => inEditor({ x: x + 0.5, y: y + 0.5 });
  await dragThrough(page, cell(1, 1), cell(1, 4));
  await dragThrough(page, cell(3, 0), cell(3, 3), cell(5, 3));
  await dragThrough(page, cell(6, 4), cell(6, 1), cell(5, 1));
  const drawing = 'S..#...\n.#.#.G.\n.#.#...\n.#.###.\n.#.....\n';
  await expectSentence(page, 'The shortest route takes 14 moves.');

  await press(page, 'Watch the solver');
  await expectSentence(page, 'Starting at (0, 0)');
  await timeline(page).fill('7');
  await expectSentence(
    page,
    'Dead end: back to crossroad 1. It is the latest that still has a way to try: east.',
  );
  const backtracked = await picture(page);
  const link = await copiedHash(page);
  const file = await savedFile(page, 'Mazescope file');
  expect([file.name, await textOf(page)]).toEqual(['maze-7x5.json', drawing]);

  await page.reload();
  expect(await textOf(page)).toBe(drawing);
  await press(page, 'New maze');
  await expect.poll(() => textOf(page)).toContain('+---+');
  await openFile(page, file);
  await page.getByText('Opened maze-7x5.json: Mazescope file, 7 × 5.').waitFor();
  expect(await textOf(page)).toBe(drawing);

  const visitor = await open(link);
  expect(difference(await picture(visitor), backtracked)).toBe(0);
  await tab(visitor, 'Play');
  const inPlay = await locateMaze(visitor, grid);
  const hover = async (...stops) => {
    for (const [x, y] of stops)
      await visitor.mouse.move(...Object.values(inPlay({ x: x + 0.5, y: y + 0.5 })));
  };
  await hover([0, 0], [6, 0]);
  await expectSentence(visitor, '2 moves so far');
  await hover([2, 0], [2, 4], [6, 4], [6, 1], [5, 1], [6, 1], [5, 1]);
  const dialog = visitor.getByRole('dialog');
  expect((await dialog.innerText()).replace(/\s+/g, ' ')).toMatch(
    /Congratulations.* 0:\d\d time 14 moves 14 on the shortest/,
  );
  await press(visitor, 'Play again');
  await expectSentence(visitor, 'Walk from the start');
  expect(await dialog.count()).toBe(0);
});

test('the route follows during a stroke, and undo takes back one gesture', async () => {
  const { page, cell } = await editBlank(6, 4);
  await page.mouse.move(cell(2, 0).x, cell(2, 0).y);
  await page.mouse.down();
  await page.mouse.move(cell(2, 3).x, cell(2, 3).y);
  await expectSentence(page, 'No route. The start reaches only the 8 shaded cells.');
  const shot = await picture(page);
  expect([shot.count(DARK.accent), shot.count(DARK.marks.visited) > 1000]).toEqual([0, true]);
  await page.mouse.up();
  await dragThrough(page, cell(2, 1));
  await press(page, 'Goals');
  await dragThrough(page, cell(0, 3));
  await expectSentence(page, 'takes 3 moves');

  await page.keyboard.press('Control+z');
  await expectSentence(page, 'takes 8 moves');
  await page.keyboard.press('Control+z');
  await expectSentence(page, 'No route');
  await page.keyboard.press('Control+z');
  expect(await textOf(page)).not.toContain('#');
  await page.keyboard.press('Control+Shift+z');
  await page.keyboard.press('Control+y');
  expect(await textOf(page)).toBe('S.#...\n......\n..#...\n..#..G\n');
});

test('shrinking and growing again loses nothing', async () => {
  const { page, cell } = await editBlank(8, 3);
  await dragThrough(page, cell(6, 0), cell(6, 1));
  const before = await textOf(page);
  await typeInto(page, 'Width', '3');
  await typeInto(page, 'Width', '8');
  expect(await textOf(page)).toBe(before);
});

test('a drawing outlasts the panel, a link and the tab', async () => {
  const { page, cell } = await editBlank(5, 3);
  await dragThrough(page, cell(1, 0), cell(1, 1));
  const drawing = await textOf(page);
  await tab(page, 'Watch');
  await typeInto(page, 'Width', '12');
  await press(page, 'Go back');
  expect(await textOf(page)).toBe(drawing);
  await page.evaluate(() => location.assign('#seed=elsewhere'));
  await page.getByText('Your drawing is kept under Recent.').waitFor();

  const second = await open('seed=other', { context: page.context() });
  await page.close();
  await press(second, 'Recent');
  await second.getByRole('button', { name: /^Untitled/ }).click();
  expect(await textOf(second)).toBe(drawing);
});

test('full storage is reported, and drawing goes on', async () => {
  const beforeLoad = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  };
  const { page, cell } = await editBlank(5, 3, { beforeLoad });
  await dragThrough(page, cell(1, 0));
  await page.getByText('storage is full or blocked').waitFor();
  await dragThrough(page, cell(3, 0));
  expect(await textOf(page)).toMatch(/^S#\.#\./);
});

test('mazes can be dropped and pasted, and what cannot be read leaves the current one alone', async () => {
  const page = await open('seed=lantern&step=0');
  const send = (type, text, name) =>
    page.evaluate(
      ([kind, content, fileName]) => {
        const data = new DataTransfer();
        if (fileName) data.items.add(new File([content], fileName));
        else data.setData('text/plain', content);
        const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(
          kind === 'drop' ? new DragEvent(kind, options) : new ClipboardEvent(kind, options),
        );
      },
      [type, text, name],
    );
  await send('paste', 'S.#\n#.G\n');
  await page.getByText('Opened the pasted maze: Blocks, 3 × 2').waitFor();
  await press(page, 'Save');
  await page.getByRole('dialog').waitFor();
  await send('drop', 'S..\n#.G\n', '<b>mine</b>.txt');
  await page.getByText('Opened <b>mine</b>.txt').waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
  await send('drop', 'S..\n#SG\n', 'bad.txt');
  await page.getByRole('dialog').getByText('Line 2: a second start').waitFor();
  await page.keyboard.press('Escape');
  await send('drop', '{ "maze": [', 'bad.json');
  await page.getByText('Could not open bad.json.').waitFor();
  await page.evaluate(() => location.assign(location.hash.slice(0, -9)));
  await page.getByText('The maze in this link is damaged').waitFor();
  expect(await textOf(page)).toBe('S..\n#.G\n');
});

test('a maze too large for a link is offered as a file', async () => {
  const page = await open('seed=lantern&step=0');
  const maze = generate({ algorithm: 'eller', width: 300, height: 300 });
  await openFile(page, {
    name: 'large.json',
    mimeType: 'application/json',
    buffer: Buffer.from(writeMaze(maze, 'json')),
  });
  await page.getByText('Opened large.json').waitFor();
  await press(page, 'Copy link');
  await press(page, 'Save as a file');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Mazescope file' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('maze-300x300.json');
});

test('a link keeps the zoom', async () => {
  const page = await open('seed=lantern&step=3200');
  await settle(page);
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, -500);
  await settle(page);
  const link = await copiedHash(page);
  expect(link).toContain('view=');
  expect(difference(await picture(await open(link)), await picture(page))).toBe(0);
});

test('the keys walk a generated maze as soon as Play opens, with a hint on the way', async () => {
  const page = await open('seed=lantern&width=6&height=4');
  await tab(page, 'Play');
  await expectSentence(page, 'Walk from the start');
  const unhinted = await picture(page);
  await page.keyboard.press('h');
  expect((await picture(page)).count(DARK.start)).toBeGreaterThan(unhinted.count(DARK.start));
  const { path } = solve(generate({ seed: 'lantern', width: 6, height: 4 }));
  const keys = { 1: 'ArrowRight', '-1': 'a', 6: 's', '-6': 'ArrowUp' };
  for (const [i, cell] of path.slice(1).entries()) await page.keyboard.press(keys[cell - path[i]]);
  expect(await page.getByRole('dialog').innerText()).toContain('without a wrong move, with 1 hint');
  await page.getByRole('dialog').getByRole('button', { name: 'Watch the solver' }).click();
  await expectSentence(page, 'Starting at (0, 0)');
});

test('a game outlasts a look at Compare, and a pointer that crosses the trail leaves the walker be', async () => {
  const page = await open('seed=lantern&width=6&height=4&mode=play');
  const maze = generate({ seed: 'lantern', width: 6, height: 4 });
  const onPage = await locateMaze(page, maze.grid);
  const path = solve(maze).path.slice(0, 6);
  const keys = { 1: 'd', '-1': 'a', 6: 's', '-6': 'w' };
  for (const [i, cell] of path.slice(1).entries()) await page.keyboard.press(keys[cell - path[i]]);
  const before = await picture(page);
  await page.mouse.move(...Object.values(onPage(maze.grid.center(maze.start))));
  expect(difference(await picture(page), before)).toBe(0);

  await page.mouse.move(0, 0);
  const walked = await picture(page);
  await tab(page, 'Compare');
  await page.getByRole('combobox', { name: 'Ready-made' }).selectOption('Costly ground');
  await tab(page, 'Play');
  await expectSentence(page, '5 moves so far');
  expect(difference(await picture(page), walked)).toBe(0);
});

test('a dragging finger walks too', async () => {
  const maze = blocks('S... ###. G...');
  const page = await open(`mode=play&maze=${packMaze(maze)}`, { hasTouch: true });
  const onPage = await locateMaze(page, maze.grid);
  const touch = await page.context().newCDPSession(page);
  for (const [i, cell] of [0, 3, 11, 8].entries()) {
    const touchPoints = [onPage(maze.grid.center(cell))];
    await touch.send('Input.dispatchTouchEvent', { type: i === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  expect(await page.getByRole('dialog').innerText()).toContain('Congratulations');
});

test('painted terrain bends the route, and travels in the file', async () => {
  const { page, cell } = await editBlank(5, 2);
  await press(page, 'Terrain');
  await dragThrough(page, cell(2, 0), cell(2, 1));
  await expectSentence(page, 'The cheapest route takes 5 moves. It costs 9.');
  expect(
    solve(readMaze((await savedFile(page, 'Mazescope file')).buffer).maze, { algorithm: 'dijkstra' }).cost,
  ).toBe(9);
});

test('undoing back through two drawings erases neither, even with a new stroke', async () => {
  const { page, cell } = await editBlank(5, 2);
  await dragThrough(page, cell(1, 0));
  await dragThrough(page, cell(3, 1));
  await press(page, 'Clear');
  await dragThrough(page, cell(2, 0));
  for (let i = 0; i < 5; i++) await page.keyboard.press('Control+z');
  await dragThrough(page, cell(0, 1));
  const stored = await page.evaluate(() =>
    Object.values(localStorage).map((entry) => JSON.parse(entry).maze),
  );
  const drawings = stored.map((packed) => writeMaze(unpackMaze(packed), 'text')).sort();
  expect(drawings).toEqual(['S#...\n...#G\n', 'S.#..\n....G\n', 'S....\n#...G\n']);
});

test('diagonal moves stay with their drawing', async () => {
  const { page, cell } = await editBlank(4, 4);
  await dragThrough(page, cell(3, 0));
  await page.getByRole('checkbox', { name: 'Diagonals' }).check();
  await expectSentence(page, 'takes 3 moves');
  await press(page, 'Blocks');
  await expectSentence(page, 'takes 38 moves');
  await press(page, 'Recent');
  await page.getByRole('button', { name: /^Untitled/ }).click();
  await expectSentence(page, 'takes 3 moves');
});
