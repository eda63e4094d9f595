import { expect, test } from 'vitest';
import { readMaze } from '../../src/index.ts';
import { placeOf } from '../../src/mouse/course.ts';
import { breachesOf } from '../../src/mouse/rules.ts';
import { CONTEST_COURSE } from '../support/mice.ts';

/** Each change is a wall between two places, which is put up or taken down. */
function broken(...changes) {
  const { maze } = readMaze(CONTEST_COURSE);
  for (const [x0, y0, x1, y1] of changes) {
    const [from, to] = [maze.grid.cellAt(x0, 5 - y0), maze.grid.cellAt(x1, 5 - y1)];
    if (maze.passages(from).includes(to)) maze.addWall(from, to);
    else maze.removeWall(from, to);
  }
  const named = (cell) => Object.values(placeOf(maze, cell)).join();
  return Object.fromEntries(breachesOf(maze).map(({ rule, cells }) => [rule, cells.map(named).join(' ')]));
}

test.each([
  ['none', [], {}],
  ['a shut corridor', [[2, 0, 3, 0]], { unreachable: '1,0 2,0' }],
  ['an open start', [[0, 0, 1, 0]], { startWalls: '0,0' }],
  ['a wall in the goal', [[2, 2, 3, 2]], { goalNotHollow: '2,2 3,2' }],
  ['no way in', [[3, 3, 3, 4]], { unreachable: '2,3 3,3 2,2 3,2', goalShut: '2,3 3,3 2,2 3,2' }],
  ['a second way in', [[2, 2, 1, 2]], { goalEntrances: '3,4 1,2' }],
  ['a bare post', [[4, 0, 4, 1]], { barePosts: '4,0' }],
  ['a goal tied to the border', [[2, 4, 3, 4]], { leftHand: '3,3', rightHand: '3,3' }],
])('the rules broken by %s', (_, changes, expected) => expect(broken(...changes)).toEqual(expected));
