import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packText } from '../../src/formats/json/packed.ts';
import { generate, generationSteps, geometry, readMaze, solve } from '../../src/index.ts';
import { applyEdits } from '../../src/maze/edits.ts';
import { DARK } from '../support/palettes.ts';
import {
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
  touchThrough,
  useBrowser,
} from './harness.ts';

const open = useBrowser();
const SPACES = {
  floors: { floors: 3, width: 6, height: 5 },
  cylinder: { wrap: 'cylinder', width: 14, height: 5 },
  torus: { wrap: 'torus', width: 16, height: 8 },
  mobius: { wrap: 'mobius', width: 24, height: 4 },
  cube: { shape: 'cube', height: 4 },
  sphere: { shape: 'sphere', height: 4 },
};
const recipeOf = (space) => ({ seed: 'a', ...SPACES[space] });
const linkTo = (space) => String(new URLSearchParams(recipeOf(space)));
const button = (page, name) => page.getByRole('button', { name, exact: true });
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const movesOf = (maze) => `route of ${solve(maze, { algorithm: 'bfs' }).path.length - 1} move`;
const mazeOn = async (page) => readMaze((await savedFile(page, 'Mazescope file')).buffer).maze;

describe.each(Object.keys(SPACES))('the space %s', (space) => {
  test('is the library’s maze, unfolds into the picture of its link, and folds back', async () => {
    const page = await open(`${linkTo(space)}&step=end`);
    const solid = await picture(page);
    expect(await sentence(page)).toContain(movesOf(generate(recipeOf(space))));
    await press(page, 'Unfold');
    await expect.poll(() => linkKey(page, 'fold')).toBe('0');
    await page.mouse.move(0, 0);
    const flat = await picture(page);
    expect(difference(solid, flat, 30)).toBeGreaterThan(0.1);
    expect(difference(flat, await picture(await open(`${linkTo(space)}&step=end&fold=0`)), 30)).toBeLessThan(
      0.003,
    );
    await page.keyboard.press('u');
    expect(difference(solid, await picture(page), 30)).toBeLessThan(0.003);
  });

  test('has a goal that can be dragged over the solid, and the route follows', async () => {
    const page = await open(`${linkTo(space)}&step=end`);
    await settle(page);
    const goal = middleOf(await button(page, 'Goal').boundingBox());
    // Some of these points miss the solid, and the goal then stays where it last was.
    const around = [1, 2, 3, 4].map((turn) => ({
      x: goal.x + 60 * Math.cos(turn),
      y: goal.y + 45 * Math.sin(turn),
    }));
    const middle = middleOf(await page.locator('.stage canvas').boundingBox());
    await dragThrough(page, goal, ...around, {
      x: (goal.x + 2 * middle.x) / 3 + 50,
      y: (goal.y + 2 * middle.y) / 3,
    });
    await expect.poll(() => linkKey(page, 'edits')).toMatch(/^g/);
    const { maze } = applyEdits(generate(recipeOf(space)), await linkKey(page, 'edits'));
    await expect.poll(() => sentence(page)).toContain(movesOf(maze));
  });
});

test.each([{}, PHONE])('a drag turns a solid, and the opposite drag turns it back %#', async (device) => {
  const page = await open(`${linkTo('sphere')}&step=end`, device);
  const before = await picture(page);
  const from = { x: before.clip.x + 20, y: before.clip.y + 30 };
  const to = { x: from.x + 120, y: from.y };
  const drag = (...points) =>
    device.hasTouch ? touchThrough(page, ...points.map((each) => [each])) : dragThrough(page, ...points);
  await drag(from, to);
  expect(difference(before, await picture(page), 30)).toBeGreaterThan(0.05);
  await drag(to, from);
  expect(difference(before, await picture(page), 30)).toBeLessThan(0.01);
  expect(await linkKey(page, 'edits')).toBe(null);
  await page.keyboard.press('j');
  expect(difference(before, await picture(page), 30)).toBeGreaterThan(0.05);
});

test('a solid turns by itself, so that the walker is in sight wherever the run is stopped', async () => {
  const page = await open(`${linkTo('sphere')}&step=0`, MOVING);
  const made = [...generationSteps(recipeOf('sphere'))].length;
  for (const step of [3, 15, 30, 45]) {
    await page.getByRole('slider', { name: 'Timeline' }).fill(String(made + step));
    expect((await picture(page)).count(DARK.walker)).toBeGreaterThan(20);
  }
});

test('the panel goes from one space to the next, and an algorithm that cannot follow says why', async () => {
  const page = await open('seed=a&width=8&height=6&step=end');
  const shape = page.getByRole('combobox', { name: 'Shape' });
  for (const [label, expected] of [
    ['Floors', { shape: 'square', floors: 3, wrap: 'none' }],
    ['Torus', { shape: 'square', floors: 1, wrap: 'torus' }],
    ['Cube', { shape: 'cube', floors: 1, wrap: 'none' }],
    ['Hexagon', { shape: 'hex', floors: 1, wrap: 'none' }],
  ]) {
    await shape.selectOption({ label });
    await settle(page);
    const { shape: name, floors, wrap } = await mazeOn(page);
    expect({ shape: name, floors, wrap }).toEqual(expected);
  }
  const refused = await open(`${linkTo('torus')}&generator=eller`);
  await refused.getByText('would never cross a seam or a stair').first().waitFor();
});

test('Play is won by keys, over seams and stairs', async () => {
  const recipe = { ...recipeOf('floors'), wrap: 'cylinder' };
  const maze = generate(recipe);
  const { path } = solve(maze, { algorithm: 'bfs' });
  const keys = { 1: 'ArrowRight', 5: 'ArrowLeft', 6: 'ArrowDown', 30: 'PageUp' };
  const back = { 1: 'ArrowLeft', 5: 'ArrowRight', 6: 'ArrowUp', 30: 'PageDown' };
  const moves = path.slice(1).map((cell, i) => cell - path[i]);
  expect(moves.map(Math.abs)).toEqual(expect.arrayContaining([5, 30]));
  const page = await open(`${new URLSearchParams(recipe)}&mode=play&fold=0`);
  await settle(page);
  for (const move of moves) await page.keyboard.press(keys[move] ?? back[-move]);
  await page.getByText('without a wrong move').waitFor();
});

test('Edit shows the flat drawing, where a stair is built and taken away', async () => {
  const page = await open(`${linkTo('floors')}&mode=edit`);
  await press(page, 'Stairs');
  expect(await button(page, 'Unfold').count()).toBe(0);
  const stairs = async () => geometry(await mazeOn(page)).links.map(({ from, to }) => `${from} ${to}`);
  const before = await stairs();
  await page.locator('.stage canvas').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  expect((await stairs()).filter((each) => !before.includes(each))).toEqual(['1 31']);
  await page.locator('.stage canvas').focus();
  await page.keyboard.press('Space');
  expect(await stairs()).toEqual(before);
});

test('a race, the tree, a question and a user’s function all work on a solid', async () => {
  const link = `${linkTo('cube')}&loops=0.5`;
  const moves = solve(generate({ ...recipeOf('cube'), loops: 0.5 }), { algorithm: 'bfs' }).path.length - 1;

  const race = await open(`${link}&mode=compare&compare=bfs,astar,ida-star&step=end`);
  await expect
    .poll(() => race.locator('.race-table tbody tr > :nth-child(2)').allInnerTexts())
    .toEqual(Array(3).fill(String(moves)));

  const tree = await open(`${link}&solver=bfs&show=tree&step=end`);
  expect((await picture(tree)).count(DARK.floodRoute)).toBeGreaterThan(100);

  const quiz = await open(`${link}&generator=backtracker&predict=1&speed=30`, MOVING);
  const strip = quiz.getByRole('region', { name: 'Predict' });
  await strip.getByRole('button', { name: /^A\b/ }).waitFor();

  const code = await open(
    `${link}&mode=code&program=${packText(readFileSync('examples/breadth-first.js', 'utf8'))}`,
  );
  await press(code, 'Run');
  await expect
    .poll(() => code.getByRole('region', { name: 'Verdict' }).innerText())
    .toContain(`route of ${moves}`);
});
