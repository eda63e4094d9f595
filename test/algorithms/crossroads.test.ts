import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solverSteps } from '../../src/index.ts';
import { samples } from '../support/long-form.ts';
import { anyBlocks, blocks } from '../support/mazes.ts';

const story = (maze) =>
  [...solverSteps(maze, { algorithm: 'crossroads' })]
    .filter(({ type }) => type !== 'start')
    .map((event) => `${event.type} ${event.to ?? event.cell}`);

test('it marks a crossroad, tries down first, and returns in one step', () => {
  expect(story(blocks('S.G .## .##'))).toEqual([
    'mark-crossroad 0',
    'move 3',
    'move 6',
    'backtrack 0',
    'move 1',
    'move 2',
  ]);
});

/** The rule as it is stated, with a real stack. */
function byTheBook(maze) {
  const [up, down, left, right] = [-maze.width, maze.width, -1, 1];
  const visited = new Set([maze.start]);
  const marked = new Set();
  const ways = (cell) => maze.passages(cell).filter((next) => !visited.has(next));
  const told = [];
  let stack = [];
  let [here, heading] = [maze.start, undefined];
  while (!maze.goals.includes(here)) {
    if (ways(here).length > 1 && !marked.has(here)) {
      marked.add(here);
      stack.push(here);
      told.push(`mark-crossroad ${here}`);
    }
    const turns = Math.abs(heading) === 1 ? [down, up] : [left, right];
    const order = heading === undefined ? [up, down, right, left] : [heading, ...turns];
    heading = order.find((offset) => ways(here).includes(here + offset));
    if (heading === undefined && stack.length === 0) break;
    here = heading === undefined ? stack.at(-1) : here + heading;
    told.push(`${heading === undefined ? 'backtrack' : 'move'} ${here}`);
    visited.add(here);
    stack = stack.filter((cell) => ways(cell).length > 0);
  }
  return told;
}

test('it follows its rule to the letter, in open rooms too', () => {
  fc.assert(
    fc.property(anyBlocks, (drawing) => {
      expect(story(blocks(drawing))).toEqual(byTheBook(blocks(drawing)));
    }),
    { numRuns: samples(300) },
  );
});
