import { describe, expect, test } from 'vitest';
import {
  generate,
  generationSteps,
  measure,
  readMaze,
  solve,
  solverSteps,
  writeMaze,
} from '../../src/index.ts';
import { applyEdits } from '../../src/maze/edits.ts';
import { FLAT_SHAPES } from '../../src/maze/grids/shapes.ts';
import { DARK } from '../support/palettes.ts';
import {
  ANY_SURFACE,
  copiedHash,
  difference,
  dragThrough,
  linkKey,
  MOVING,
  PHONE,
  picture,
  press,
  savedFile,
  sentence,
  settle,
  stepOf,
  touchThrough,
  typeInto,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
const RECIPE = { width: 12, height: 8, seed: 'a' };
const SMALL = String(new URLSearchParams(RECIPE));
const maze = generate(RECIPE);
const MADE = [...generationSteps(RECIPE)].length;
const walk = [...solverSteps(maze)];
const handle = (page, name) => page.getByRole('button', { name, exact: true });
const middleOf = async (part) => {
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};
const movesOf = (solved) => `a route of ${solve(solved).path.length - 1} move`;
const toast = (page) => page.locator('.toasts').innerText();

/** Where points of a maze's drawing are on the page, going by the handles on its ends. */
async function locate(page, { grid, start, goals: [goal] }) {
  await settle(page);
  const [from, to] = [await middleOf(handle(page, 'Start')), await middleOf(handle(page, 'Goal'))];
  const scale = (to.x - from.x) / (grid.center(goal).x - grid.center(start).x);
  return ({ x, y }) => ({
    x: from.x + scale * (x - grid.center(start).x),
    y: from.y + scale * (y - grid.center(start).y),
  });
}
const wallBetween = ({ grid }, from, to) => grid.sideMiddle(from, grid.sideToward(from, to));
const clickAt = (page, { x, y }, options) => page.mouse.click(x, y, options);

describe('the ends', () => {
  test.each(FLAT_SHAPES)(
    'on a %s maze the route follows the goal while it is held, and one undo takes the drag back',
    async (shape) => {
      const base = generate({ ...RECIPE, shape });
      const page = await open(`${SMALL}&shape=${shape}&step=end`);
      const at = await locate(page, base);
      await handle(page, 'Goal').hover();
      await page.mouse.down();
      for (const cell of [30, 41, 55]) {
        await page.mouse.move(...Object.values(at(base.grid.center(cell))));
        const moved = applyEdits(base, `g${base.grid.column(cell)}.${base.grid.row(cell)}`).maze;
        await expect.poll(() => sentence(page)).toContain(movesOf(moved));
      }
      await page.mouse.up();
      expect(readMaze((await savedFile(page, 'Mazescope file')).buffer).maze.goals).toEqual([55]);
      expect([await linkKey(page, 'maze'), await linkKey(page, 'step')]).toEqual([null, 'end']);
      await page.keyboard.press('Control+z');
      expect(await linkKey(page, 'edits')).toBeNull();
      await expect.poll(() => sentence(page)).toContain(movesOf(base));
    },
  );

  test('a goal that is dragged past the walker and away again does not cost the step', async () => {
    const page = await open(`${SMALL}&step=${MADE + 15}`);
    const at = await locate(page, maze);
    await handle(page, 'Goal').hover();
    await page.mouse.down();
    for (const cell of [1, 47]) {
      await page.mouse.move(...Object.values(at(maze.grid.center(cell))), { steps: 12 });
      await settle(page);
    }
    await page.mouse.up();
    expect([await linkKey(page, 'edits'), await stepOf(page)]).toEqual(['g11.3', MADE + 15]);
    await dragThrough(page, at(maze.grid.center(47)), at(maze.grid.center(1)));
    await expect.poll(() => sentence(page)).toMatch(/^Solved/);
    await page.keyboard.press('Control+z');
    expect(await stepOf(page)).toBe(MADE + 15);
  });

  test('a finger drags the start, taps a wall, and undoes that', async () => {
    const page = await open(`${SMALL}&step=end`, PHONE);
    const at = await locate(page, maze);
    await touchThrough(page, ...[0, 13, 26, 39].map((cell) => [at(maze.grid.center(cell))]));
    await page.touchscreen.tap(...Object.values(at(wallBetween(maze, 30, 31))));
    await expect.poll(() => linkKey(page, 'edits')).toMatch(/^s3\.3,[ox]6\.2\.1$/);
    await press(page, 'Undo');
    expect(await linkKey(page, 'edits')).toBe('s3.3');
  });

  test('the keys move an end and change a wall, and leave the step alone', async () => {
    const page = await open(`${SMALL}&step=${MADE + 1}`);
    for (const key of ['ArrowLeft', 'ArrowUp']) await handle(page, 'Goal').press(key);
    for (const key of ['ArrowRight', 'ArrowDown', 'Shift+ArrowDown']) await handle(page, 'Walls').press(key);
    const [edits, wasOpen] = [await linkKey(page, 'edits'), maze.passages(13).includes(25)];
    expect([edits.replace(/\.\d$/, ''), await stepOf(page)]).toEqual([
      `g10.6,${wasOpen ? 'x' : 'o'}1.1`,
      MADE + 1,
    ]);
  });
});

describe('the walls', () => {
  test('shutting the way ahead keeps the step and the past, and the walker then backtracks', async () => {
    const index = walk.findIndex(
      (event, i) =>
        i > 5 && event.type === 'move' && walk[i + 1].type === 'move' && walk[i + 2].type === 'move',
    );
    const [step, { from, to }] = [MADE + index + 1, walk[index + 2]];
    const page = await open(`${SMALL}&step=${step}`);
    const [spot, told] = [(await locate(page, maze))(wallBetween(maze, from, to)), await sentence(page)];
    await page.mouse.move(spot.x, spot.y);
    await page.getByText('Click to shut').waitFor();
    expect((await picture(page)).count(DARK.wallInPlay)).toBeGreaterThan(50);
    await clickAt(page, spot);
    await settle(page);
    expect([await stepOf(page), await sentence(page)]).toEqual([step, told]);
    for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await expect.poll(() => sentence(page)).toMatch(/^Dead end/);
    await clickAt(page, spot);
    expect(await linkKey(page, 'edits')).toBeNull();
  });

  test('among blocks a click toggles one, a right click lists its steps, and a drag still pans', async () => {
    const caves = generate({ ...RECIPE, algorithm: 'caves', width: 20, height: 14 });
    const page = await open('generator=caves&width=20&height=14&seed=a&solver=astar&step=end');
    const cell = solve(caves, { algorithm: 'astar' }).path[6];
    const spot = (await locate(page, caves))(caves.grid.center(cell));
    await clickAt(page, spot, { button: 'right' });
    await page.getByRole('region', { name: 'Steps at the cell' }).waitFor();
    await page.keyboard.press('Escape');
    await clickAt(page, spot);
    expect(await linkKey(page, 'edits')).toBe(`x${caves.grid.column(cell)}.${caves.grid.row(cell)}`);
    await page.mouse.wheel(0, -400);
    await expect.poll(() => linkKey(page, 'view')).not.toBeNull();
    const view = await linkKey(page, 'view');
    await dragThrough(page, spot, { x: spot.x - 80, y: spot.y - 40 });
    await expect.poll(() => linkKey(page, 'view')).not.toBe(view);
    expect((await linkKey(page, 'edits')).split(',')).toHaveLength(1);
  });

  test('dials keep the edits, one that no longer fits is dropped with a word, and undo brings it back', async () => {
    const page = await open(`${SMALL}&edits=s1.1,g10.6&step=end`);
    await typeInto(page, 'Grain', '0.5');
    await expect
      .poll(() => sentence(page))
      .toContain(movesOf(applyEdits(generate({ ...RECIPE, grain: 0.5 }), 's1.1,g10.6').maze));
    await typeInto(page, 'Width', '8');
    await expect.poll(() => linkKey(page, 'edits')).toBe('s1.1');
    expect(await toast(page)).toContain('Edits that do not fit this maze were dropped.');
    await page.keyboard.press('Control+z');
    expect([await linkKey(page, 'width'), await linkKey(page, 'edits')]).toEqual(['12', 's1.1,g10.6']);
    await press(page, 'Clear edits');
    expect([await linkKey(page, 'grain'), await linkKey(page, 'edits')]).toEqual(['0.5', null]);
  });

  test('an export is of the edited maze', async () => {
    const page = await open(`${SMALL}&edits=g3.3,o0.0.1,o0.0.2&step=end`);
    await press(page, 'Export');
    await press(page, 'SVG');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
    const text = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    expect(text).toBe(writeMaze(applyEdits(maze, 'g3.3,o0.0.1,o0.0.2').maze, 'svg'));
  });
});

describe('in other modes', () => {
  test.each([
    ['', 'edits'],
    ['&compare.generator=prim', 'compare.edits'],
  ])('all runners follow the goal in Compare%s, and undo takes it back', async (keys, key) => {
    const page = await open(`${SMALL}&mode=compare&compare=bfs,astar${keys}&step=end`);
    await dragThrough(
      page,
      await middleOf(handle(page, 'Goal')),
      (await locate(page, maze))(maze.grid.center(26)),
    );
    expect(await linkKey(page, key)).toBe('g2.2');
    const base = keys ? generate({ ...RECIPE, algorithm: 'prim' }) : maze;
    const moves = String(solve(applyEdits(base, 'g2.2').maze).path.length - 1);
    await expect
      .poll(() => page.locator('.race-table tbody td:nth-of-type(1)').allInnerTexts())
      .toEqual([moves, moves]);
    await page.keyboard.press('Control+z');
    expect(await linkKey(page, key)).toBeNull();
  });

  test('a user’s function runs again on the edited maze, and stays at its end', async () => {
    const page = await open(`${SMALL}&mode=code`);
    await page.locator('.program-bar select').selectOption({ label: 'JavaScript: Breadth-first search' });
    await press(page, 'Run');
    await page.locator('.verdict strong').waitFor();
    await press(page, 'Jump to the end');
    await dragThrough(
      page,
      await middleOf(handle(page, 'Goal')),
      (await locate(page, maze))(maze.grid.center(26)),
    );
    const moves = solve(applyEdits(maze, 'g2.2').maze).path.length - 1;
    await expect.poll(() => page.locator('.verdict strong').innerText()).toContain(`route of ${moves} moves`);
    expect(await linkKey(page, 'step')).toBe('end');
  });
});

describe('steering', () => {
  const choices = (page) => page.getByRole('group', { name: 'Choose next' }).getByRole('button');
  const crossroad = walk.findIndex(({ type }) => type === 'mark-crossroad');

  test('a walker takes the way that is clicked, which is marked, travels in the link, and can be taken back', async () => {
    const { from, to } = walk[crossroad + 1];
    const been = walk.slice(0, crossroad + 1).map((event) => event.from);
    const other = maze.passages(from).find((cell) => cell !== to && !been.includes(cell));
    const page = await open(`${SMALL}&step=${MADE + crossroad + 1}`);
    await clickAt(page, (await locate(page, maze))(maze.grid.center(other)));
    await expect
      .poll(() => sentence(page))
      .toContain(`and (${maze.grid.column(other)}, ${maze.grid.row(other)})`);
    expect(await sentence(page)).toContain('You chose');
    const elsewhere = await open(await copiedHash(page));
    expect(difference(await picture(elsewhere), await picture(page))).toBe(0);
    await page.keyboard.press('End');
    await expect.poll(() => sentence(page)).toContain(movesOf(maze));
    await press(page, `Your choice at step ${MADE + crossroad + 2}`);
    await press(page, 'Take my choice back');
    await expect.poll(() => sentence(page)).toContain(`to (${maze.grid.column(to)}, ${maze.grid.row(to)})`);
    expect(await linkKey(page, 'turns')).toBeNull();
  });

  test('a generator is steered by keys alone, and still makes a perfect maze', async () => {
    const page = await open('width=4&height=4&seed=a&step=0');
    await expect.poll(() => choices(page).count()).toBe(16);
    await choices(page).last().press('Enter');
    await expect
      .poll(() => choices(page).allInnerTexts())
      .toEqual(expect.arrayContaining(['Region (3, 2)', 'Region (2, 3)']));
    await page.keyboard.press('Enter');
    await expect.poll(() => stepOf(page)).toBe(2);
    const { maze: made } = readMaze((await savedFile(page, 'Mazescope file')).buffer);
    expect([
      measure(made).loops,
      made.open.join() === generate({ width: 4, height: 4, seed: 'a' }).open.join(),
    ]).toEqual([0, false]);
    await page.getByRole('combobox', { name: 'Generator' }).selectOption('Prim');
    expect([await linkKey(page, 'picks'), await toast(page)]).toEqual([
      null,
      expect.stringContaining('Choices of yours'),
    ]);
  });

  test('a candidate that the rule forbids says why', async () => {
    const events = [...solverSteps(maze, { algorithm: 'bfs' })];
    const index = events.findIndex(
      ({ type }, i) => type === 'visit' && i > 12 && events[i - 2].type === 'discover',
    );
    const page = await open(`${SMALL}&solver=bfs&step=${MADE + index}`);
    await choices(page).nth(1).click();
    expect(await toast(page)).toMatch(/is number 2 in the queue; \(\d+, \d+\) has waited longest/);
    expect([await stepOf(page), await linkKey(page, 'turns')]).toEqual([MADE + index, null]);
  });
});

describe('a dial in hand', () => {
  async function drag(page, name, share) {
    const { x, y, width, height } = await page.getByRole('slider', { name, exact: true }).boundingBox();
    await page.mouse.move(x + share * width, y + height / 2);
    await page.mouse.down();
    return Number(await page.getByRole('textbox', { name, exact: true }).inputValue());
  }

  test('has figures beside it, which are the library’s', async () => {
    const page = await open(`${SMALL}&loops=0.5&solver=astar&step=end`);
    const figures = async () => (await page.locator('.readout dt').allInnerTexts()).map(Number);
    const weight = await drag(page, 'Weight', 0.8);
    const { examined, cost } = solve(generate({ ...RECIPE, loops: 0.5 }), { algorithm: 'astar', weight });
    await expect.poll(figures).toEqual([examined, cost]);
    await page.mouse.up();
    const grain = await drag(page, 'Grain', 0.9);
    const { deadEnds, routeLength } = measure(generate({ ...RECIPE, loops: 0.5, grain }));
    await expect.poll(figures).toEqual([deadEnds, routeLength]);
  });

  test('melts the old walls into the new, and ends on the picture of its link', async () => {
    const page = await open(`${SMALL}&step=end`, MOVING);
    await settle(page);
    await page.evaluate(() => {
      const canvas = document.querySelector('.stage canvas');
      window.pictures = new Set();
      // The page's time goes by a hundredth of a second in each frame, however slow the machine is.
      const [request, start] = [requestAnimationFrame, performance.now()];
      window.requestAnimationFrame = (callback) =>
        request(() => [callback(start + 10 * frames_.requested), pictures.add(canvas.toDataURL())]);
    });
    await drag(page, 'Grain', 0.95);
    await page.mouse.up();
    await page.locator('.readout').waitFor({ state: 'detached' });
    const shown = await picture(page);
    expect(await page.evaluate(() => pictures.size)).toBeGreaterThan(3);
    expect(difference(shown, await picture(await open(new URL(page.url()).hash.slice(1))))).toBe(0);
  });

  test('on a large maze shows only whole pictures, and the last position wins', async () => {
    const page = await open('width=400&height=400&seed=a&step=end');
    await settle(page);
    await page.evaluate(() => {
      window.told = new Set();
      const line = document.querySelector('.sentence');
      new MutationObserver(() => told.add(line.textContent.split(':')[0])).observe(line, {
        characterData: true,
        childList: true,
        subtree: true,
      });
    });
    let grain = 0;
    for (const share of [0.9, 0.1, 0.7]) grain = await drag(page, 'Grain', share);
    const moves = solve(generate({ width: 400, height: 400, seed: 'a', grain })).path.length - 1;
    await expect.poll(() => sentence(page)).toContain(`${moves.toLocaleString('en')} moves`);
    expect(await page.evaluate(() => [...told])).toEqual(['Solved']);
  });
});
