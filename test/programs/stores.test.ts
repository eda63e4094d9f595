// Each script carves a maze whose passages it prints, as pairs of (x, y). What is found in its memory must be that maze.
import { describe, expect, test } from 'vitest';
import { Maze } from '../../src/maze/maze.ts';
import { analyzed, said } from './harness.ts';

const [WIDTH, HEIGHT] = [7, 5];

/** `begin` makes the store, and `join` opens the way from (x, y) to its right or lower neighbor (a, b). */
const generator = (begin, join, { stopsAfter = 999, after = '' } = {}) => `
import json, random
W, H = ${WIDTH}, ${HEIGHT}
${begin}
def join(x, y, a, b):
    across = a > x
${join.replace(/^/gm, '    ')}
done, stack, ways = {(0, 0)}, [(0, 0)], []
while stack and len(ways) < ${stopsAfter}:
    x, y = stack[-1]
    fresh = [(a, b) for a, b in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)) if 0 <= a < W and 0 <= b < H and (a, b) not in done]
    if not fresh:
        stack.pop()
        continue
    cell = random.choice(fresh)
    first, second = sorted([(x, y), cell])
    join(*first, *second)
    ways.append("%d %d %d %d" % (first + second))
    done.add(cell)
    stack.append(cell)
print(json.dumps(ways))
${after}`;

const CELL = `class Cell:
    def __init__(self, x, y):
        self.x, self.y = x, y
`;
const FLAGS = [
  `${CELL}        self.walls = dict(N=True, E=True, S=True, W=True)\ncells = [[Cell(x, y) for y in range(H)] for x in range(W)]`,
  'cells[x][y].walls["E" if across else "S"] = cells[a][b].walls["W" if across else "N"] = False',
];
const THIN = {
  'a dictionary of sides in columns of objects': FLAGS,
  'a list of four in a flat list of objects': [
    `${CELL}        self.lines = [True] * 4\ncells = [Cell(x, y) for y in range(H) for x in range(W)]`,
    'cells[y * W + x].lines[1 if across else 2] = cells[b * W + a].lines[3 if across else 0] = False',
  ],
  'two flags, set by name': [
    'class Cell:\n    def __init__(self):\n        self.has_right_wall = self.has_bottom_wall = True\ncells = [[Cell() for _ in range(W)] for _ in range(H)]',
    'setattr(cells[y][x], "has_right_wall" if across else "has_bottom_wall", False)',
  ],
  'links between objects': [
    `${CELL}        self.links = []\ncells = [[Cell(x, y) for x in range(W)] for y in range(H)]`,
    'cells[y][x].links.append(cells[b][a])\ncells[b][a].links.append(cells[y][x])',
  ],
  'bits of open sides': [
    'cells = [[0] * W for _ in range(H)]',
    'cells[y][x] |= 4 if across else 2\ncells[b][a] |= 8 if across else 1',
  ],
  'sets of letters under pairs': [
    'cells = {(x, y): set("NESW") for x in range(W) for y in range(H)}',
    'cells[x, y].remove("E" if across else "S")\ncells[a, b].remove("W" if across else "N")',
  ],
  'lists of neighbors': [
    'cells = {(x, y): [] for x in range(W) for y in range(H)}',
    'cells[x, y].append((a, b))\ncells[a, b].append((x, y))',
  ],
  'a set of passages': ['passages = set()', 'passages.add(((x, y), (a, b)))'],
  'two grids with their border': [
    'level, upright = [[1] * W for _ in range(H + 1)], [[1] * (W + 1) for _ in range(H)]',
    '(upright if across else level)[b][a] = 0',
  ],
  'two grids of line art': [
    'hor = [["+--"] * W + ["+"] for _ in range(H + 1)]\nver = [["|  "] * W + ["|"] for _ in range(H)] + [[]]',
    'if across: ver[b][a] = "   "\nelse: hor[b][a] = "+  "',
  ],
};
const BLOCKS = [
  'rock = [["#"] * (2 * W + 1) for _ in range(2 * H + 1)]',
  'for column, row in ((2 * x, 2 * y), (x + a, y + b), (2 * a, 2 * b)): rock[row + 1][column + 1] = " "',
];

const waysOf = ({ output }) => JSON.parse(output.split('\n')[0]).sort();
const passagesOf = (maze) =>
  [...maze.cells()]
    .flatMap((cell) =>
      maze
        .passages(cell)
        .flatMap((next) =>
          next > cell ? [[cell, next].flatMap((each) => maze.grid.placeOf(each)).join(' ')] : [],
        ),
    )
    .sort();

describe.each(Object.entries(THIN))('a generator that keeps %s', (_, [begin, join]) => {
  test('is seen to carve the maze that it printed, a wall at a time', async () => {
    const analysis = await analyzed('python', generator(begin, join));
    const { judgment, made, reports, textures } = analysis;
    expect([judgment.grade, said(judgment), textures.length]).toEqual(['right', { connected: [0] }, 4]);
    expect(passagesOf(Maze.from(made.maze))).toEqual(waysOf(analysis));
    expect(passagesOf(Maze.from(reports[0].maze))).toEqual([]);
  });
});

test.each([
  ['thin walls', FLAGS],
  ['blocks', BLOCKS],
])('a generator of %s that stops early is wrong', async (_, [begin, join]) => {
  const { judgment } = await analyzed('python', generator(begin, join, { stopsAfter: 30 }));
  expect([judgment.grade, said(judgment).apart[0]]).toEqual(['wrong', WIDTH * HEIGHT - 30]);
});

test('a wall that is removed from one side only is not taken for a passage', async () => {
  const { judgment } = await analyzed(
    'python',
    generator(
      FLAGS[0],
      'cells[x][y].walls["E" if across else "S"] = False\ncells[a][b].walls["W"] &= not across',
    ),
  );
  expect([judgment.grade, judgment.findings[0].key]).toEqual(['unknown', 'oneSided']);
});

const search = (isOpen) => `
def find(start, goal):
    queue, parents = [start], {start: None}
    while queue:
        here = queue.pop(0)
        if here == goal: break
        for side, dx, dy in (("N", 0, -1), ("E", 1, 0), ("S", 0, 1), ("W", -1, 0)):
            there = here[0] + dx, here[1] + dy
            if 0 <= there[0] < W and 0 <= there[1] < H and ${isOpen} and there not in parents:
                parents[there] = here
                queue.append(there)
    path = [goal]
    while parents[path[-1]]: path.append(parents[path[-1]])
    return path
print(find((0, 0), (W - 1, H - 1)))`;

test('a script that generates and then solves has two phases, and its route is held to its walls', async () => {
  const run = (isOpen) => analyzed('python', generator(...FLAGS, { after: search(isOpen) }));
  const { judgment, made, changes, output } = await run('not cells[here[0]][here[1]].walls[side]');
  const moves = output.split('\n')[1].match(/\(/g).length - 1;
  expect([judgment.grade, said(judgment)]).toMatchObject([
    'right',
    { shortest: [moves, undefined], connected: [0] },
  ]);
  expect(changes.filter((step) => step > made.steps).length).toBeGreaterThan(moves);
  expect((await run('True')).judgment.findings[0].key).toBe('throughWall');
});

test('a generator whose store is not understood is judged by what it prints', async () => {
  const print =
    'for row in range(2 * H + 1): print("".join("# "[dug >> (row * 99 + column) & 1] for column in range(2 * W + 1)))';
  const source = generator(
    'dug = 0',
    'global dug\nfor column, row in ((2 * x, 2 * y), (x + a, y + b), (2 * a, 2 * b)): dug |= 1 << (row + 1) * 99 + column + 1',
    { after: print },
  );
  const { judgment, mazes } = await analyzed('python', source.replace('print(json.dumps(ways))', ''));
  expect([judgment.grade, said(judgment), mazes[0].width]).toEqual([
    'right',
    { connected: [0], onlyPrinted: [] },
    2 * WIDTH + 1,
  ]);
});

test.each([
  ['a set of walls', 'walls = {(1, 0), (1, 1), (3, 1), (3, 2)}', 'there not in walls'],
  [
    'a set of floor',
    'floor = {(x, y) for x in range(5) for y in range(3)} - {(1, 0), (1, 1), (3, 1), (3, 2)}',
    'there in floor',
  ],
  [
    'a dictionary of symbols',
    'grid = {(x, y): ".#"[(x, y) in [(1, 0), (1, 1), (3, 1), (3, 2)]] for x in range(5) for y in range(3)}',
    'grid[there] != "#"',
  ],
])('a maze in %s is drawn, and its route is checked', async (_, store, isOpen) => {
  const { judgment, mazes } = await analyzed('python', `W, H = 5, 3\nx = 0\n${store}${search(isOpen)}`);
  expect([judgment.grade, said(judgment).shortest[0], mazes[0].width, mazes[0].height]).toEqual([
    'right',
    10,
    5,
    3,
  ]);
});

test('keys and doors are written on their cells', async () => {
  const source = `W, H = 5, 3\nrows = ["S#..k", ".#.#.", "..D#G"]${search('rows[there[1]][there[0]] != "#"')}`;
  expect((await analyzed('python', source)).symbols).toEqual([
    [4, 'k'],
    [12, 'D'],
  ]);
});

test('a lattice in pieces is not taken for its negative, which is in one piece', async () => {
  const source = `import random
random.seed(2)
maze = [[0 if r % 2 and c % 2 else 1 for c in range(13)] for r in range(13)]
for r in range(1, 12, 2):
    for c in range(1 + 2 * (r == 1), 12, 2):
        if random.random() < 0.5: maze[r][c - 1] = 0
        else: maze[r - 1][c] = 0`;
  const { judgment, mazes } = await analyzed('python', source);
  expect([judgment.grade, mazes[0].wall]).toEqual(['wrong', '1']);
});
