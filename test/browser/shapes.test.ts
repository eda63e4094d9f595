import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { packMaze } from '../../src/formats/json/packed.ts';
import { generate, readMaze, writeMaze } from '../../src/index.ts';
import { FLAT_SHAPES } from '../../src/maze/grids/shapes.ts';
import { blankMaze } from '../../src/maze/reshape.ts';
import { DARK } from '../support/palettes.ts';
import {
  dragThrough,
  linkKey,
  locateMaze,
  picture,
  press,
  savedFile,
  sentence,
  settle,
  typeInto,
  useBrowser,
} from './harness.ts';

const open = useBrowser();
const mazeOn = async (page) => readMaze((await savedFile(page, 'Mazescope file')).buffer).maze;

describe.each(FLAT_SHAPES)('on a %s grid', (shape) => {
  test('a click lands on the cell under the pointer, at any zoom', async () => {
    const page = await open(`mode=edit&walls=0.03&maze=${packMaze(blankMaze('blocks', shape, 15, 9))}`);
    const { clip } = await picture(page);
    for (const [dx, dy, wheel] of [
      [-130, 90, 0],
      [83, -61, -400],
      [-45, 130, -300],
    ]) {
      const spot = { x: Math.round(clip.width / 2) + dx, y: Math.round(clip.height / 2) + dy };
      await page.mouse.move(clip.x + spot.x - 150, clip.y + spot.y);
      await page.mouse.wheel(0, wheel);
      await settle(page);
      await dragThrough(page, { x: clip.x + spot.x, y: clip.y + spot.y });
      await page.mouse.move(0, 0);
      const shot = await picture(page);
      // The spot itself may lie on a grid line.
      const around = [-2, 0, 2].flatMap((x) => [-2, 0, 2].map((y) => shot.colorAt(spot.x + x, spot.y + y)));
      expect(around).toContain(DARK.block);
    }
    expect((await mazeOn(page)).ground.filter(Boolean)).toHaveLength(3);
  });

  test('a click lands on the wall under the pointer, zoomed or not', async () => {
    const blank = blankMaze('walls', shape, 9, 6);
    const { grid } = blank;
    const page = await open(`mode=edit&maze=${packMaze(blank)}`);
    const [cell, side] = [grid.cellAt(4, 3), 2 - Number(shape === 'triangle')];
    const spot = (await locateMaze(page, grid))(grid.sideMiddle(cell, side));
    await dragThrough(page, spot);
    blank.addWall(cell, grid.neighbor(cell, side));
    expect((await mazeOn(page)).open).toEqual(blank.open);
    await page.mouse.move(spot.x, spot.y);
    await page.mouse.wheel(0, -400);
    await settle(page);
    await dragThrough(page, spot);
    expect((await mazeOn(page)).isOpen(cell, side)).toBe(true);
  });

  test('a word becomes one solvable maze, which its link gives without any font', async () => {
    const page = await open(`seed=lantern&shape=${shape}&step=end`);
    await press(page, 'Word, loops, seed');
    await typeInto(page, 'Word', 'Hi');
    await expect.poll(() => linkKey(page, 'mask')).toMatch(/^\d+x\d+\./);
    await settle(page);
    expect(await sentence(page)).toContain('Solved: a route of');
    const [width, height, mask] = await Promise.all(
      ['width', 'height', 'mask'].map((key) => linkKey(page, key)),
    );
    const maze = await mazeOn(page);
    expect(writeMaze(maze, 'json')).toBe(
      writeMaze(generate({ seed: 'lantern', shape, width, height, mask }), 'json'),
    );
    expect(maze.cells().length / maze.cellCount).toBeLessThan(0.85);
  });
});

function pictureFile(isInside) {
  const png = new PNG({ width: 120, height: 120 });
  for (let pixel = 0; pixel < 120 * 120; pixel++) {
    png.data.writeUInt32BE(
      isInside((pixel % 120) - 60, Math.floor(pixel / 120) - 60) ? 0x203040ff : 0xffffffff,
      4 * pixel,
    );
  }
  return { name: 'shape.png', mimeType: 'image/png', buffer: PNG.sync.write(png) };
}

test('a silhouette shapes the maze, and an empty one gets a message', async () => {
  const page = await open('seed=lantern&step=end');
  await press(page, 'Word, loops, seed');
  const choose = async (file) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      press(page, 'Outline from a picture…'),
    ]);
    await chooser.setFiles(file);
  };
  await choose(pictureFile(() => false));
  await page.getByText('the outline is empty').waitFor();
  await choose(pictureFile((x, y) => Math.hypot(x, y) < 40));
  await expect.poll(() => linkKey(page, 'mask')).not.toBeNull();
  await settle(page);
  const maze = await mazeOn(page);
  expect(maze.cells().length / maze.cellCount).toBeCloseTo(Math.PI / 4, 1);
});

test('an outline painted in the editor can be filled with a maze', async () => {
  const blank = blankMaze('walls', 'square', 8, 6);
  const page = await open(`mode=edit&maze=${packMaze(blank)}`);
  const onPage = await locateMaze(page, blank.grid);
  await press(page, 'Outline');
  await dragThrough(page, onPage({ x: 3.5, y: 0.5 }), onPage({ x: 3.5, y: 3.5 }));
  await press(page, 'Generate a maze in this outline');
  await page.keyboard.press('End');
  await settle(page);
  const maze = await mazeOn(page);
  expect([...maze.ground.keys()].filter((cell) => !maze.has(cell))).toEqual([3, 11, 19, 27]);
});

test('an outline grows with either side, and a refusal leaves once it is put right', async () => {
  const page = await open('seed=a&step=end');
  await press(page, 'Word, loops, seed');
  await typeInto(page, 'Word', '  ');
  await page.getByText('the outline is empty').waitFor();
  await typeInto(page, 'Word', 'Emma');
  expect(await page.locator('.toast').count()).toBe(0);
  await settle(page);
  const small = await mazeOn(page);
  await typeInto(page, 'Width', String(2 * small.width));
  await settle(page);
  expect((await mazeOn(page)).cells().length).toBeGreaterThan(3.5 * small.cells().length);
});

test('a heuristic that does not apply is named as in the panel, and mended with one click', async () => {
  const page = await open('seed=a&shape=hex&solver=astar&heuristic=manhattan&step=end');
  await page.locator('.stage').getByText('The Manhattan heuristic needs a square grid.').waitFor();
  await press(page, 'Use the best heuristic');
  await expect.poll(() => sentence(page)).toContain('Solved');
});

test('where an algorithm does not apply, the page says why and runs no other', async () => {
  const page = await open('seed=lantern&generator=division&solver=jump-point&step=end');
  await settle(page);
  expect(await sentence(page)).toContain('This solver cannot run here.');
  expect((await picture(page)).count(DARK.accent)).toBe(0);
  await page.getByRole('combobox', { name: 'Shape' }).selectOption('Hexagon');
  await page.locator('.panel').getByText('This generator cuts rectangles').waitFor();
  expect((await picture(page)).count(DARK.floor)).toBe(0);
  await press(page, 'Use Region merge');
  await press(page, 'Use Crossroads');
  await expect.poll(() => sentence(page)).toContain('Solved: a route of');
});
