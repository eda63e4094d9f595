import { expect, test } from 'vitest';
import { FLAT_SHAPES } from '../../src/maze/grids/shapes.ts';
import { DARK } from '../support/palettes.ts';
import { difference, NO_WEBGL, picture, press, sentence, useBrowser } from './harness.ts';

const open = useBrowser();
const openWithoutWebGL = useBrowser({ flags: NO_WEBGL });
const hasWebGL = (page) =>
  page.evaluate(() => document.querySelector('.stage canvas').getContext('webgl2') !== null);

// The 2D canvas draws from the grid's geometry and the shader from its own, so each checks the other.
async function expectAlike(link) {
  const [shaded, painted] = [await open(link), await openWithoutWebGL(link)];
  expect([await hasWebGL(shaded), await hasWebGL(painted)]).toEqual([true, false]);
  const shot = await picture(painted);
  expect(difference(await picture(shaded), shot, 60)).toBeLessThan(0.002);
  return shot;
}

test.each(FLAT_SHAPES)('a %s maze looks the same with and without WebGL', async (shape) => {
  const shot = await expectAlike(`seed=lantern&shape=${shape}&width=16&height=8&step=260`);
  expect(shot.count(DARK.beside)).toBeGreaterThan(100);
});

test.each(['shape=cube', 'floors=3', 'wrap=mobius'])(
  'with %s, a page without WebGL shows the flat drawing, and does not offer to fold it',
  async (keys) => {
    const link = `seed=lantern&${keys}&width=8&height=5&step=end`;
    const [shaded, painted] = [await open(`${link}&fold=0`), await openWithoutWebGL(link)];
    expect(difference(await picture(shaded), await picture(painted), 60)).toBeLessThan(0.008);
    const folds = [shaded, painted].map((page) =>
      page.getByRole('button', { name: /^(Unfold|Fold)$/ }).count(),
    );
    expect(await Promise.all(folds)).toEqual([1, 0]);
  },
);

test.each(['generator=caves', 'generator=dungeon&shape=hex', 'loops=1&walls=0.6', 'weave=1', 'look=lines'])(
  'with %s, the flood looks the same with and without WebGL',
  async (keys) => {
    const shot = await expectAlike(`seed=lantern&width=16&height=10&step=end&${keys}`);
    expect(shot.count(DARK.floodRoute)).toBeGreaterThan(500);
  },
);

test('it plays to the end, also with cells too small for walls', async () => {
  const page = await openWithoutWebGL('seed=lantern&width=300&height=200&speed=1000000&step=0');
  await press(page, 'Play');
  await expect.poll(() => sentence(page)).toContain('Solved: a route of');
  expect((await picture(page)).count(DARK.floodRoute)).toBeGreaterThan(200);
});
