import { expect, test } from 'vitest';
import { generate, geometry, readMaze, solve, writeMaze } from '../../src/index.ts';
import { DARK } from '../support/palettes.ts';
import { dragThrough, locateMaze, picture, savedFile, sentence, useBrowser } from './harness.ts';

const open = useBrowser();
const RECIPE = { width: 9, height: 7, seed: 'a', weave: 1 };
const HASH = String(new URLSearchParams(RECIPE));
const maze = generate(RECIPE);
const { path } = solve(maze);
const { crossings } = geometry(maze);
const mazeOn = async (page) => readMaze((await savedFile(page, 'Mazescope file')).buffer).maze;

test('the route is hidden where it goes under a bridge, and shows where it goes over one', async () => {
  const page = await open(`${HASH}&solver=bfs&flood=0&step=end`);
  const [at, shot] = [await locateMaze(page, maze.grid), await picture(page)];
  const hasRoute = (cell) => {
    const { x, y } = at(maze.grid.center(cell));
    return shot.colorAt(x - shot.clip.x, y - shot.clip.y) === DARK.accent;
  };
  const isUnder = (cell) => path.some((each, i) => each + path[i + 1] === 2 * cell);
  expect(crossings.some(({ cell }) => isUnder(cell) && !path.includes(cell))).toBe(true);
  expect(crossings.map(({ cell }) => hasRoute(cell))).toEqual(
    crossings.map(({ cell }) => path.includes(cell)),
  );
});

test('the arrow keys walk through tunnels to the goal', async () => {
  const page = await open(`${HASH}&mode=play`);
  await picture(page);
  for (const [i, cell] of path.slice(1).entries())
    await page.keyboard.press(
      ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'][maze.grid.sideToward(path[i], cell)],
    );
  await expect
    .poll(() => sentence(page))
    .toContain(`You found the way out. You made ${path.length - 1} moves`);
});

test('a drawing keeps its crossings, after a reload too', async () => {
  const page = await open(`${HASH}&mode=edit`);
  const at = await locateMaze(page, maze.grid);
  for (const side of [0, 1]) await dragThrough(page, at(maze.grid.sideMiddle(crossings[0].cell, side)));
  await dragThrough(page, at(maze.grid.sideMiddle(0, 1)));
  const drawn = maze.clone();
  drawn[maze.isOpen(0, 1) ? 'addWall' : 'removeWall'](0, 1);
  expect(writeMaze(await mazeOn(page), 'json')).toBe(writeMaze(drawn, 'json'));
  await page.reload();
  await picture(page);
  expect(writeMaze(await mazeOn(page), 'json')).toBe(writeMaze(drawn, 'json'));
});
