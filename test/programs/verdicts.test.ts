import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generate, solve } from '../../src/index.ts';
import { containerOf } from '../../src/programs/drawing/cell-group.ts';
import { displayOf } from '../../src/programs/drawing/display.ts';
import { sourceLine } from '../../src/programs/memory/machine.ts';
import { judgeTrials, trialMazes } from '../../src/programs/verdict/trials.ts';
import { Recording } from '../../src/timeline/recording.ts';
import { analyzed, said, trace } from './harness.ts';

const LANGUAGES = { python: 'py', javascript: 'js' };
const example = (name, language) => readFileSync(`examples/${name}.${LANGUAGES[language]}`, 'utf8');

function replayOf({ reports, drawn }) {
  const recording = new Recording({ kind: 'program' });
  for (const report of reports) recording.receive(report, displayOf(drawn));
  return recording.replay;
}

test('lines of input can be awaited in a loop', async () => {
  const source = `import { createInterface } from 'node:readline';
for await (const line of createInterface({ input: process.stdin })) console.log(line.length);`;
  expect((await analyzed('javascript', source, { input: 'a\n\nbcd\n' })).output).toBe('1\n0\n3\n');
});

test.each([
  ['python', example('mouse/flood-fill', 'python')],
  // Only a browser hands the tracer a rejection that nothing awaits.
  ['javascript', example('mouse/flood-fill', 'javascript').replace(/^main\(\)/m, 'await main()')],
  ['python', 'import API\nwhile not API.wallFront():\n    API.moveForward()'],
])('a micromouse in %s is sent to the simulator', async (language, source) => {
  expect(said((await analyzed(language, source)).judgment)).toEqual({ isMouse: [] });
});

describe.each(Object.keys(LANGUAGES))('the examples in %s', (language) => {
  const mazes = trialMazes();
  const tested = async (source) => {
    const {
      kinds: [kind],
      endings,
    } = await trace(language, source, { mazes, limits: { steps: 0, lines: 100_000 } });
    return judgeTrials(kind, mazes, endings);
  };

  test.each([
    ['backtracking', true],
    ['breadth-first', true],
    ['a-star', false],
    ['generator', false],
  ])('%s passes every test maze', async (name, isEverLonger) => {
    const { passed, longer } = await tested(example(name, language));
    expect([passed, longer > 0]).toEqual([mazes.length, isEverLonger]);
  });

  test('A* finds the cheapest route of a woven maze, through its tunnels', async () => {
    const maze = generate({ width: 9, height: 7, seed: 'a', weave: 1, loops: 1 });
    const { path } = solve(maze, { algorithm: 'astar' });
    expect(path.some((cell, i) => [2, 18].includes(Math.abs(cell - path[i + 1])))).toBe(true);
    const replay = replayOf(await analyzed(language, example('a-star', language), { maze }));
    replay.seek(replay.trace.length);
    expect(replay.board.route).toHaveLength(path.length);
  });

  test('the one with a bug jumps, and a test finds a small maze on which it does', async () => {
    const source = example('find-the-bug', language);
    const { smallest } = await tested(source);
    expect([smallest.maze.cellCount <= 6, smallest.judgment.findings[0].key]).toEqual([true, 'jumps']);
    const analysis = await analyzed(language, source, { maze: smallest.maze });
    const replay = replayOf(analysis);
    replay.seek(analysis.judgment.step);
    const { x, y } = said(analysis.judgment).jumps[1];
    expect(replay.record.cell).toBe(smallest.maze.grid.cellAt(x, y));
  });

  test('breadth-first search is drawn as the built-in one runs, on any shape', async () => {
    for (const shape of ['square', 'hex', 'triangle', 'polar']) {
      const maze = generate({ shape, width: 7, height: 4, seed: 'b', loops: 0.5 });
      const analysis = await analyzed(language, example('breadth-first', language), { maze });
      const replay = replayOf(analysis);
      replay.seek(replay.trace.length);
      const { path, examined } = solve(maze, { algorithm: 'bfs' });
      expect([[...replay.board.route], analysis.lookedAt + 1, analysis.curve]).toEqual([
        path,
        examined,
        'queue',
      ]);
      const parents = replay.container(containerOf('parents', 'parents'));
      expect(path.slice(1).map((cell) => parents.parentOf(cell))).toEqual(path.slice(0, -1));
    }
  });

  test('a recursion is seen to backtrack: its route is always a walk from the start, and gets shorter', async () => {
    const maze = generate({ width: 12, height: 8, seed: 'a' });
    const replay = replayOf(await analyzed(language, example('backtracking', language), { maze }));
    const lengths = Array.from({ length: replay.trace.length }, (_, step) => {
      replay.seek(step);
      const route = [...replay.board.route];
      expect(
        route.every((cell, i) =>
          i === 0 ? cell === maze.start : maze.passages(cell).includes(route[i - 1]),
        ),
      ).toBe(true);
      return route.length;
    });
    const turns = lengths.filter(
      (length, i) => length > lengths[i - 1] && lengths.slice(0, i).some((each) => each >= length),
    );
    expect(turns.length).toBeGreaterThan(2);
  });
});

test('the test mazes have all that is awkward', () => {
  const mazes = trialMazes();
  const kinds = [
    ({ cellCount }) => cellCount === 1,
    ({ start, goals, cellCount }) => cellCount > 1 && goals.includes(start),
    (maze) => !solve(maze, { algorithm: 'bfs' }).solved,
    ({ costs }) => costs?.some((cost) => cost > 1),
    ({ goals }) => goals.length > 1,
    ({ shape }) => shape === 'polar',
  ];
  expect(kinds.map((isSuch) => mazes.some(isSuch))).toEqual(kinds.map(() => true));
});

test.each([
  ['return None', 'missed'],
  ['return 7', 'notARoute'],
  ['return [(1, 0), (1, 1)]', 'wrongStart'],
  ['return [maze.start]', 'stopsShort'],
  ['return [maze.start, (-1, 0)]', 'leavesMaze'],
  ['return [maze.start, *maze.goals]', 'jumps'],
  ['return [(x, 0) for x in range(8)] + [(7, y) for y in range(1, 6)]', 'throughWall'],
])('a function that does %j is wrong: %s', async (line, key) => {
  const { judgment } = await analyzed('python', `def solve(maze):\n    ${line}`);
  expect([judgment.grade, judgment.findings[0].key]).toEqual(['wrong', key]);
});

test('a generator is told how many parts or loops its maze has', async () => {
  const carving = (test) =>
    analyzed(
      'python',
      `def generate(maze):\n    for a in maze.cells:\n        for b in maze.adjacent(a):\n            if ${test}: maze.carve(a, b)`,
    );
  expect(said((await carving('a[1] == b[1]')).judgment).apart).toEqual([6, { x: 0, y: 1 }]);
  const { judgment, textures } = await carving('True');
  expect([said(judgment).connected, textures.length, textures[0].statistics.deadEnds]).toEqual([
    [7 * 5],
    4,
    0,
  ]);
});

// Its shortest route from corner to corner has 13 moves, by the top; a search that goes down first takes 15.
const PLAN = ['....#....', '.##.#.##.', '.#.......', '.#.####..', '.#....#.#', '...##....'];
const literal = (wall, floor) =>
  `[${PLAN.map((row) => `[${[...row].map((cell) => (cell === '#' ? wall : floor))}]`).join(',\n')}]`;
const SYMBOLS = [
  ['1', '0'],
  ['0', '1'],
  ['2', '0'],
  ['"X"', '" "'],
];
/** `a` and `b` are a pair's parts, and `AT` indexes the maze with them. */
const STYLES = {
  'a deque and parents': `from collections import deque
came = {(0, 0): None}
todo = deque([(0, 0)])
while todo:
    p, q = todo.popleft()
    for a, b in ((p + 1, q), (p, q + 1), (p - 1, q), (p, q - 1)):
        if INSIDE and AT != WALL and (a, b) not in came:
            came[a, b] = (p, q)
            todo.append((a, b))
way = [LAST]
while came[way[-1]]:
    way.append(came[way[-1]])`,
  'a heap of costs, places and paths': `import heapq
def find():
    heap, done = [(0, 0, 0, [])], set()
    while heap:
        cost, p, q, trail = heapq.heappop(heap)
        if (p, q) == LAST:
            return trail + [(p, q)], cost
        if (p, q) not in done:
            done.add((p, q))
            for a, b in ((p + 1, q), (p, q + 1), (p - 1, q), (p, q - 1)):
                if INSIDE and AT != WALL:
                    heapq.heappush(heap, (cost + 1, a, b, trail + [(p, q)]))
find()`,
  'state on self, and keys as text': `class Solver:
    def __init__(self):
        self.keys, self.paths = {"0,0"}, [[[0, 0]]]
    def run(self):
        while self.paths:
            path = self.paths.pop(0)
            p, q = path[-1]
            if (p, q) == LAST:
                print(" ".join(f"({u}, {v})" for u, v in path))
            for a, b in ((p + 1, q), (p, q + 1), (p - 1, q), (p, q - 1)):
                if INSIDE and AT != WALL and f"{a},{b}" not in self.keys:
                    self.keys.add(f"{a},{b}")
                    self.paths.append(path + [[a, b]])
Solver().run()`,
};

function script(style, [wall, floor], isRowFirst) {
  const [row, column] = isRowFirst ? 'ab' : 'ba';
  const parts = {
    INSIDE: `0 <= ${row} < 6 and 0 <= ${column} < 9`,
    AT: `m[${row}][${column}]`,
    WALL: wall,
    LAST: isRowFirst ? '(5, 8)' : '(8, 5)',
  };
  return `m = ${literal(wall, floor)}\n${style.replace(/INSIDE|AT|WALL|LAST/g, (name) => parts[name])}`;
}

describe('a whole script', () => {
  test.each(Object.keys(STYLES))('with %s is understood, whatever its wall and its axes', async (style) => {
    for (const symbols of SYMBOLS) {
      for (const isRowFirst of [true, false]) {
        const { mazes, judgment } = await analyzed('python', script(STYLES[style], symbols, isRowFirst));
        expect(mazes).toMatchObject([
          { name: 'm', width: 9, height: 6, wall: symbols[0].replaceAll('"', ''), isRowFirst },
        ]);
        expect([judgment.grade, said(judgment).shortest]).toEqual(['right', [13, undefined]]);
      }
    }
  });

  test('is judged anew when an assumption is corrected', async () => {
    const source = script(STYLES['a heap of costs, places and paths'], SYMBOLS[0], true);
    for (const corrections of [{ wall: '0' }, { isRowFirst: false }]) {
      const { mazes, judgment } = await analyzed('python', source, { corrections });
      expect([mazes[0], judgment.grade]).toEqual([
        expect.objectContaining(corrections),
        expect.not.stringMatching('right'),
      ]);
    }
  });

  const recursion = (inside, marking = 'm[r][c] = 2') => `m = ${literal(1, 0)}
def go(r, c):
    if not (${inside}) or m[r][c]:
        return False
    ${marking}
    if (r, c) == (5, 8) or go(r + 1, c) or go(r, c - 1) or go(r, c + 1) or go(r - 1, c):
        return True
    m[r][c] = 3
    return False
go(0, 0)`;

  test('that only marks its maze has those marks drawn, and checked as its route', async () => {
    const analysis = await analyzed('python', recursion('0 <= r < 6 and 0 <= c < 9'));
    expect(said(analysis.judgment)).toMatchObject({
      longer: [15, 13],
      foundIn: ['marks', expect.stringMatching(/^m/)],
    });
    expect(analysis.drawn.map(({ label }) => label)).toContain('r, c');
  });

  test('whose index wraps around is stopped at that step', async () => {
    const analysis = await analyzed('python', recursion('r < 6 and c < 9'));
    const replay = replayOf(analysis);
    replay.seek(analysis.judgment.step);
    expect([said(analysis.judgment).wraps, replay.record.line]).toEqual([
      [
        { x: -1, y: 5 },
        { x: 8, y: 5 },
      ],
      2 * 10,
    ]);
  });

  test('that goes round in circles is told where', async () => {
    const { judgment } = await analyzed('python', recursion('0 <= r < 6 and 0 <= c < 9', 'pass'));
    expect(judgment.findings[0].values[1]).toEqual([
      { x: 0, y: 5 },
      { x: 1, y: 5 },
    ]);
    expect(said(judgment)).toMatchObject({ stopped: ['depth'], routeExists: [13] });
  });

  test('that keeps no route is never called right', async () => {
    const source = script(STYLES['a deque and parents'], SYMBOLS[0], true)
      .replace('= (p, q)', '= None')
      .replace(/way = [\s\S]*/, '');
    const { judgment } = await analyzed('python', source);
    expect([judgment.grade, judgment.findings[0].key, said(judgment).routeExists]).toEqual([
      'unknown',
      'noAnswer',
      [13],
    ]);
  });

  test('that tries every way and gives only a length is not judged by the first way that it tried', async () => {
    const source = recursion('0 <= r < 6 and 0 <= c < 9')
      .replace('return True', 'pass')
      .replace('= 3', '= 0');
    const { judgment } = await analyzed('python', source);
    expect([judgment.grade, judgment.findings[0].key]).toEqual(['unknown', 'noAnswer']);
  });

  test('that outruns the timeline still gets its output and its verdict', async () => {
    const source = `${script(STYLES['a deque and parents'], SYMBOLS[0], true)}\nprint(len(way))`;
    const { judgment, output } = await analyzed('python', source, { limits: { steps: 60 } });
    expect([output, said(judgment)]).toEqual([
      '14\n',
      expect.objectContaining({ shortest: [13, undefined], unrecorded: expect.anything() }),
    ]);
  });
});

test.each([
  [
    'a function that walks through a thin wall',
    `def solve(maze):
    parent, todo = {maze.start: None}, [maze.start]
    for cell in todo:
        for near in maze.adjacent(cell):
            if near not in parent:
                parent[near] = cell
                todo.append(near)
    route = [maze.goals[0]]
    while parent[route[0]]:
        route.insert(0, parent[route[0]])
    return route`,
    6,
  ],
  [
    'a recursive function that does',
    `def solve(maze, cell=(0, 0)):
    if maze.is_goal(cell):
        return [cell]
    return [cell] + solve(maze, max(maze.adjacent(cell)))`,
    1,
  ],
  [
    'a script that walks into a block',
    script(STYLES['a deque and parents'], SYMBOLS[3], true).replace('!= "X"', '!= 1'),
    14,
  ],
])('the fault of %s is the step that makes the move', async (_, source, line) => {
  const analysis = await analyzed('python', source);
  const { step, move } = analysis.judgment;
  const replay = replayOf(analysis);
  const cell = replay.maze.grid.cellAt(move[1].x, move[1].y);
  const holdsAt = (at) => {
    replay.seek(at);
    return analysis.drawn.some(
      ({ name, isPosition }) =>
        (!isPosition || line === 1) &&
        [...replay.container(containerOf(name, 'cells')).entries()].includes(cell),
    );
  };
  expect([
    said(analysis.judgment).throughWall,
    holdsAt(step - 1),
    holdsAt(step),
    sourceLine(replay.record.line),
  ]).toEqual([move, false, true, line]);
});

test('an endless loop is blamed on the lines that repeat, and not on the last that made progress', async () => {
  const source = `def solve(maze):
    queue, parent = [maze.start], {}
    for cell in queue:
        for near in maze.neighbors(cell):
            if near not in parent:
                parent[near] = cell
                queue.append(near)
    cell = maze.goals[0]
    while cell in parent:
        cell = parent[cell]`;
  const analysis = await analyzed('python', source, { limits: { lines: 5000 } });
  const replay = replayOf(analysis);
  replay.seek(analysis.judgment.step);
  expect([said(analysis.judgment).repeats, sourceLine(replay.record.line)]).toEqual([[9, 10], 9]);
});

test('a search that gives up too soon is told the way that it never tried', async () => {
  const source = `def solve(maze):
    seen, cell = {maze.start}, maze.start
    for _ in range(2):
        cell = next(near for near in maze.neighbors(cell) if near not in seen)
        seen.add(cell)`;
  const { judgment } = await analyzed('python', source, { maze: generate({ width: 6, height: 1 }) });
  expect([said(judgment).leavesUntried, judgment.step > 0]).toEqual([
    [
      { x: 2, y: 0 },
      { x: 3, y: 0 },
    ],
    true,
  ]);
});
