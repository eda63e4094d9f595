import { expect, test } from 'vitest';
import { Variable } from '../../src/containers/numbers.ts';
import { Stack } from '../../src/containers/stack.ts';
import { Walls } from '../../src/containers/walls.ts';
import { generate } from '../../src/index.ts';
import { Random } from '../../src/maze/random.ts';
import { plainLooks } from '../../src/timeline/board/look.ts';
import { recordSteps } from '../../src/timeline/recorder/record.ts';
import { Replay } from '../../src/timeline/replay.ts';

// A trace takes steps from sources that the catalogue does not know.

const NO_DISPLAY = { styles: {}, statistics: {}, counters: [], legend: {} };
const maze = generate({ width: 30, height: 20 });

function trackOf(source, changesPerSnapshot, built = maze) {
  const result = { snapshots: 0 };
  try {
    for (const report of recordSteps(built, NO_DISPLAY, source, changesPerSnapshot)) {
      if (!report) continue;
      if (report.kind === 'opened') result.replay = new Replay(maze, report.cells, NO_DISPLAY, report.looks);
      else result.replay.append(report.chunk);
      if (report.chunk?.layers.some(({ snapshot }) => snapshot)) result.snapshots++;
    }
  } catch (error) {
    result.error = error.message;
  }
  return result;
}

test('any number of lines, with steps between any two cells', () => {
  const random = new Random('lines');
  const events = Array.from({ length: 9000 }, () => ({
    type: 'scan',
    line: random.below(3000),
    from: random.below(600),
    to: random.below(600),
    count: random.below(20) ** 5,
  }));
  const { replay } = trackOf(() => events.values());
  expect(events.map((_, i) => replay.trace.record(i + 1))).toEqual(
    events.map(({ to, count, ...rest }) => ({ ...rest, cell: to, lookedAt: count })),
  );
  replay.seek(8500);
  const { line } = events[0];
  expect(replay.runs(line)).toBe(events.slice(0, 8500).filter((event) => event.line === line).length);
});

test('a step that changes a wall rewinds, whether or not its kind fits in one word', () => {
  const own = maze.clone();
  const cells = [...Array(599).keys()].filter((cell) => cell % 30 < 29);
  const { replay } = trackOf(
    function* (make) {
      const walls = make.one('walls', Walls);
      for (const cell of cells) {
        const [from, to] = cell % 2 ? [cell, cell + 1] : [cell + 1, cell];
        walls.remove(from, to);
        yield { type: 'wall-removal', line: cell, from, to };
        yield { type: 'wall-keep', line: cell + 1000, from, to };
      }
    },
    undefined,
    own,
  );
  for (const [step, expected] of [
    [2 * cells.length, own],
    [0, maze],
  ]) {
    replay.seek(step);
    expect(replay.board.looks).toEqual(plainLooks(expected));
  }
});

test('containers appear at the step that makes them, however many, and rewind through snapshots', () => {
  const random = new Random('containers');
  const contents = [[]];
  const { replay, snapshots } = trackOf(function* (make) {
    const stacks = [];
    for (let step = 0; step < 50_000; step++) {
      if (step % 1000 === 1) stacks.push(make.one(`stack ${stacks.length}`, Stack));
      const stack = stacks[random.below(stacks.length)];
      if (stack?.size > 0 && random.chance(0.45)) stack.pop();
      else stack?.push(random.below(600));
      if ((step + 1) % 2500 === 0) contents[step + 1] = stacks.map((each) => [...each.entries()]);
      yield { type: 'cell-pick', line: 0, cell: 0 };
    }
  }, 500);
  expect(snapshots).toBeGreaterThan(2);
  for (let turn = 1; turn <= 21; turn++) {
    replay.seek(((turn * 8) % 21) * 2500);
    expect(replay.containers.map((view) => [...view.entries()])).toEqual(contents[replay.step]);
  }
  expect([1001, 1002].map((step) => replay.seek(step) ?? replay.containers.at(-1).name)).toEqual([
    'stack 0',
    'stack 1',
  ]);
});

test.each([
  [{ cell: 600 }, 'Step 2 names the cell 600, which is not in the maze.'],
  [{ cell: 1.5 }, 'Step 2 names the cell 1.5, which is not in the maze.'],
  [{ from: -1 }, 'Step 2 names the cell -1, which is not in the maze.'],
  [{ line: 0.5 }, 'A step’s line must be a whole number from 0, but it is 0.5.'],
  [{ type: 'dance' }, 'There is no type of step called "dance".'],
])('a step with %o is refused, and those before it are kept', (fault, expected) => {
  const sound = { type: 'visit', line: 0, cell: 0 };
  const { replay, error } = trackOf(() => [sound, { ...sound, ...fault }].values());
  expect([replay.trace.length, error]).toEqual([1, expected]);
});

test('too many containers are refused', () => {
  const { replay, error } = trackOf(function* (make) {
    for (;;) {
      make.one('another', Variable);
      yield { type: 'visit', line: 0, cell: 0 };
    }
  });
  expect([replay.trace.length, error]).toEqual([1000, 'A run can record at most 1,000 containers.']);
});

test.each([5, 128])('what a source changes as it ends shows at its last step, of %d', (length) => {
  const { replay } = trackOf(function* (make) {
    const stack = make.one('stack', Stack);
    for (let cell = 0; cell < length; cell++) {
      stack.push(cell);
      yield { type: 'visit', line: 0, cell };
    }
    stack.clear();
  });
  expect(
    [length, length - 1, length].map((step) => replay.seek(step) ?? replay.container('stack').size),
  ).toEqual([0, length - 1, 0]);
});
