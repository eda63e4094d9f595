import { expect, test } from 'vitest';
import { OwnEvents } from '../../src/figure/own-events.ts';
import { generate, generationSteps, generators, solve, solverSteps, solvers } from '../../src/index.ts';
import { inWords } from '../../src/messages/wording.ts';
import { Recording } from '../../src/timeline/recording.ts';

function played(events, maze) {
  const own = new OwnEvents(events);
  const recording = new Recording({ kind: 'program', name: '', maze: maze.toData() });
  for (const report of own.record(maze)) if (report) recording.receive(report, own.display);
  recording.replay.seek(recording.length);
  return recording;
}

const passagesOf = (maze) => Array.from({ length: maze.cellCount }, (_, cell) => maze.passages(cell));

test.each(generators.flatMap(({ id, shapes }) => shapes.map((shape) => [id, shape])))(
  'the events of %s on a %s grid build its maze again, and rewind to the blank grid',
  (algorithm, shape) => {
    const recipe = { algorithm, shape, width: 11, height: 7, seed: 'again', loops: 0.3 };
    const maze = generate(recipe);
    const grid = generate({ shape, width: 11, height: 7 });
    const events = [...generationSteps(recipe)];
    const { failure, length, replay, maze: built } = played(events, grid);
    expect([failure, length]).toEqual([undefined, events.length]);
    expect(passagesOf(built)).toEqual(passagesOf(maze));
    expect(replay.board.route).toHaveLength(0);
    replay.seek(0);
    const blank = played(events, grid).replay;
    blank.seek(0);
    expect(replay.board.looks).toEqual(blank.board.looks);
    expect(passagesOf(replay.maze)).not.toEqual(passagesOf(maze));
  },
);

test.each(solvers.map(({ id }) => id))('the events of %s end on its route', (algorithm) => {
  const maze = generate({
    algorithm: algorithm === 'jump-point' ? 'caves' : 'wilson',
    width: 14,
    height: 9,
    seed: 'route',
  });
  const { failure, replay } = played(solverSteps(maze, { algorithm }), maze);
  expect([failure, [...replay.board.route]]).toEqual([undefined, solve(maze, { algorithm }).path]);
});

test.each([
  [[{ type: 'visit', cell: 99 }], 'Step 1 names the cell 99, which is not in the maze.'],
  [
    [
      { type: 'start', cell: 0 },
      { type: 'move', from: 0 },
    ],
    'Step 2 names the cell undefined, which is not in the maze.',
  ],
  [[{ type: 'route', cell: 0 }], 'Step 1 names the cell undefined, which is not in the maze.'],
  [[{ type: 'visit', cell: [1, 1] }], 'Step 1 names the cell [1,1], which is not in the maze.'],
])('a bad event is named: %j', (events, cause) => {
  expect(inWords(played(events, generate({ width: 3, height: 3 })).failure)).toBe(cause);
});

test('an unknown type is a step in which nothing happens, but a list of nothing else is refused, as is an endless one', () => {
  const maze = generate({ width: 3, height: 3 });
  expect(played([{ type: 'start', cell: 0 }, { type: 'ponder' }], maze)).toMatchObject({
    length: 2,
    failure: undefined,
  });
  expect(() => new OwnEvents([{ type: 'carve', from: 0, to: 1 }])).toThrow(
    'There is no type of step called "carve".',
  );
  expect(() => new OwnEvents(() => {})).toThrow('events must be a list');
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: { type: 'visit', cell: 0 } }) }) };
  expect(() => new OwnEvents(endless)).toThrow('Does the algorithm end?');
});
