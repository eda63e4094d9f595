import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findPython } from '../../scripts/find-python.js';
import { analyze } from '../../src/programs/analysis/analyze.ts';
import { readTrace, requestOf } from '../../src/programs/trace-file.ts';
import { useFolder } from '../support/command.ts';
import { useScreen } from '../support/screen.ts';

const { home, run, start, write } = useFolder();
const TRACE = ['trace', '--python', findPython(), '--json', '--save'];
const SOLVED = { grade: 'right', role: 'solver', width: 5, height: 3, moves: 6 };
const ROWS = '["S..#.", ".#...", "...#G"]';
/** Reads `maze` in the way that `cell` spells, and leaves the route in `path`. */
const search = (cell = 'maze[a][b]') => `
def search(maze):
    todo, seen = [[(0, 0)]], {(0, 0)}
    for path in todo:
        r, c = path[-1]
        if (r, c) == (2, 4):
            return path
        for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= a < 3 and 0 <= b < 5 and ${cell} != "#" and (a, b) not in seen:
                seen.add((a, b))
                todo.append(path + [(a, b)])
`;
const JS_SEARCH = `function search(maze) {
  const todo = [[[0, 0]]];
  for (const path of todo) {
    const [r, c] = path.at(-1);
    if (maze[r][c] === 'G') return path;
    for (const [a, b] of [[r + 1, c], [r, c + 1]]) if ((maze[a]?.[b] ?? '#') !== '#') todo.push([...path, [a, b]]);
  }
}`;

const outcomeOf = (name, { status, stdout, stderr }) => {
  const file = readFileSync(join(home, `${name}.trace`), 'utf8');
  const saved = readTrace(file);
  return {
    status,
    stdout,
    stderr,
    file,
    saved,
    result: JSON.parse(stdout.trim().split('\n').at(-1)),
    analysis: analyze(requestOf(saved)),
  };
};

async function trace(name, source, { words = [], input = '', env = {} } = {}) {
  write({ [name]: source });
  return outcomeOf(name, await run([...TRACE, `${name}.trace`, name, ...words], input, env));
}

test('a Python project has its real input, arguments and files, and only its own files are traced', async () => {
  write({
    'school/walk.py': search(),
    'school/unused.py': 'SECRET = 1',
    'site-packages/painter.py': 'def paint(x):\n    return x',
    'level.txt': 'S..#.\n.#...\n...#G\n',
  });
  const source = `import sys, painter, walk
rows = open(input("Which? ")).read().split()
open(sys.argv[2], "w").write(" ".join(sys.argv))
print(painter.paint(walk.search(rows)), end="")`;
  const { status, result, saved, analysis } = await trace('school/main.py', source, {
    words: ['--json', 'out.txt'],
    input: 'level.txt\n',
    env: { PYTHONPATH: join(home, 'site-packages') },
  });
  expect([status, result]).toEqual([0, SOLVED]);
  expect([saved.program.path, Object.keys(saved.program.files)]).toEqual([
    'school/main.py',
    ['school/walk.py'],
  ]);
  expect(analysis.output).toMatch(/^Which\? \[\(0, 0\), .*\(2, 4\)\]$/);
  expect(readFileSync(join(home, 'out.txt'), 'utf8')).toBe('school/main.py --json out.txt');
});

describe('NumPy', () => {
  test.each(['maze[a, b]', 'maze[a][b]', 'maze[np.int64(a), np.int8(b)]'])(
    'an array that is read as %s is a grid',
    async (cell) => {
      const { result, analysis } = await trace(
        'array.py',
        `import numpy as np${search(cell)}print(search(np.array(list("".join(${ROWS}))).reshape(3, 5)))`,
      );
      expect([result, analysis.lookedAt > 8]).toEqual([SOLVED, true]);
    },
  );

  test('positions that are arrays are cells, and a route through a wall is found', async () => {
    const source = `import numpy as np
maze = np.array([[0, 0, 0, 1, 0], [0, 1, 0, 0, 0], [0, 0, 0, 1, 0]])
start, goal = np.array([0, 0]), np.array([2, 4])
here, path = start, [tuple(start)]
while tuple(here) != tuple(goal):
    here = here + ([1, 0] if here[0] < 2 and maze[here[0] + 1, here[1]] == 0 else [0, 1])
    path.append(tuple(here))
print(path)`;
    const { status, stderr } = await trace('wall.py', source);
    expect([status, stderr]).toEqual([
      3,
      expect.stringContaining('wall, from (row 2, column 2) to (row 2, column 3)'),
    ]);
  });

  test('a maze is followed as it is carved by items, rows, slices and views', async () => {
    const source = `import random, numpy as np
maze = np.zeros((7, 9), dtype=np.uint8)
maze.fill(1)
maze[1::2, 1::2] = 0
maze[1:, 1:][0, :7] = 0
for r in (3, 5):
    for c in (1, 3, 5, 7):
        if c == 7 or random.random() < 0.5:
            maze[r - 1, c] = 0
        else:
            maze[r][c + 1] = 0
print("".join(map(str, maze.ravel())))`;
    const { result, analysis, stdout } = await trace('carve.py', source);
    expect(result).toEqual({ grade: 'right', role: 'generator', width: 9, height: 7, moves: null });
    expect(analysis.made.maze.ground.join('')).toBe(stdout.split('\n')[0]);
  });
});

test('a view of an array changes with it', async () => {
  const source =
    'import numpy as np\nwhole = np.zeros((3, 3), int)\nview = whole[1:, 1:]\nwhole[1, 1] = 7\nview[1][1] = 8';
  const { analysis } = await trace('view.py', source);
  for (const text of ['[[7, 0], [0, 0]]', '[[0, 0, 0], [0, 7, 0], [0, 0, 8]]'])
    expect(analysis.texts.joined).toContain(text);
});

test('a search in a thread is followed while the main thread goes on, and outlives it', async () => {
  const source = `import threading, time${search('(time.sleep(0.001) or maze[a][b])')}
def begin():
    threading.Thread(target=lambda: print(search(${ROWS}))).start()
    time.sleep(0.005)
begin()`;
  expect((await trace('thread.py', source)).result).toEqual(SOLVED);
});

describe('a real window', () => {
  const env = useScreen();
  const opening = `import tkinter${search()}
maze = ${ROWS}
root = tkinter.Tk()
canvas = tkinter.Canvas(root, width=50, height=30)
def draw():
    for r in range(3):
        for c in range(5):
            canvas.create_rectangle(c * 10, r * 10, c * 10 + 9, r * 10 + 9)
`;

  test('gives real answers, and frames that only draw are on the timeline once', async () => {
    const { result, analysis, stdout } = await trace(
      'frames.py',
      `${opening}for _ in range(100):\n    draw()\nprint(search(maze))\nprint("Items:", canvas.find_all()[-1])`,
      { env },
    );
    expect([result, stdout]).toEqual([SOLVED, expect.stringContaining('Items: 1500')]);
    expect(analysis.changes.at(-1)).toBeLessThan(1000);
  });

  test('that is closed early is not held against the program', async () => {
    const source = `${opening}start, goal = (0, 0), (2, 4)\nroot.after(1, root.destroy)\nroot.after(99999, search, maze)\nprint(maze[0][1], maze[1][1])\nroot.mainloop()`;
    expect((await trace('closed.py', source, { env })).result.grade).toBe('unknown');
  });

  test('that waits after the work is ended by Ctrl-C, and the route is graded', async () => {
    write({
      'waits.py': `${opening}root.after(1, lambda: print(search(maze), flush=True))\nroot.mainloop()`,
    });
    const { child, says, ended } = start([...TRACE, 'waits.trace', 'waits.py'], env);
    await says(/\(2, 4\)/);
    child.kill('SIGINT');
    expect(outcomeOf('waits', await ended).result).toEqual(SOLVED);
  });
});

test.each([
  ['endless.py', 'print("Begun", flush=True)\nn = 0\nwhile True:\n    n += 1'],
  ['endless.js', 'console.log("Begun"); let n = 0;\nfor (;;) n++;'],
])('Ctrl-C keeps the steps of %s so far', async (name, source) => {
  write({ [name]: source });
  const { child, says, ended } = start([...TRACE, `${name}.trace`, name]);
  await says(/Begun/);
  child.kill('SIGINT');
  const { saved, analysis } = outcomeOf(name, await ended);
  expect([saved.ending.stop, analysis.judgment.grade, analysis.changes.at(-1) > 1]).toEqual([
    'user',
    'unknown',
    true,
  ]);
});

test.each([
  [
    'common/main.js',
    "const { paint } = require('painter'), { search } = require('./walk'), fs = require('fs');",
    'walk.js',
    `${JS_SEARCH}\nexports.search = search;`,
  ],
  [
    'modules/main.mjs',
    "import { paint } from 'painter'; import { search } from './walk.mjs'; import fs from 'node:fs';",
    'walk.mjs',
    `export const unused = import.meta.url;\nexport ${JS_SEARCH}`,
  ],
])(
  '%s runs in Node with its packages, whose objects and the environment stay out of the run',
  async (name, imports, other, text) => {
    const path = name.replace(/main.*/, other);
    write({
      [path]: text,
      'node_modules/painter/index.js': 'exports.paint = (route) => JSON.stringify(route);',
    });
    const source = `${imports}\nconst { env } = process, all = process;\nconsole.log(paint(search(fs.readFileSync(0, 'utf8').split(' '))));`;
    const { result, saved, file } = await trace(name, source, {
      input: 'S..#. .#... ...#G',
      env: { TOKEN: 'hunter2' },
    });
    expect([result, Object.keys(saved.program.files), file.includes('hunter2')]).toEqual([
      SOLVED,
      [path],
      false,
    ]);
  },
);

test.each(['breadth-first.py', 'breadth-first.js'])('the function in %s is given a maze', async (name) => {
  write({ 'given.txt': 'S..#.\n.#...\n...#G\n' });
  const ended = await run([...TRACE, `${name}.trace`, '--maze', 'given.txt', resolve('examples', name)]);
  expect(outcomeOf(name, ended).result).toEqual(SOLVED);
});

test.each([
  [
    'a.py',
    'x = []\nx[3]',
    'wrong',
    /^Traceback.*\n {2}File ".*a\.py", line 2.*\n(.*\n){1,2}IndexError[\s\S]*Line 2: IndexError/,
  ],
  ['b.py', 'def (', 'wrong', /Line 1: SyntaxError/],
  ['c.py', 'import no_such_module', 'unknown', /“no_such_module”, which its interpreter does not have/],
  ['d.py', 'import os\nos.abort()', 'unknown', /killed by SIGABRT/],
  ['e.js', 'const x = [];\nx[3].y;', 'wrong', /^TypeError.*\n +at .*e\.js:2[\s\S]*Line 2: TypeError/],
  ['f.js', '\nlet let;', 'wrong', /Line 2: SyntaxError/],
  ['g.js', 'require("no-such-module")', 'unknown', /“no-such-module”, which its interpreter does not have/],
  ['h.js', 'document.title', 'unknown', /document is not defined/],
])('the failure of %s is named', async (name, source, grade, pattern) => {
  const { result, stderr } = await trace(name, source);
  expect([result.grade, stderr]).toEqual([grade, expect.stringMatching(pattern)]);
});

test.each(['ending {}', 'log [["call", 99, 1]]', 'run rm -r .'])(
  'a program that forges %j gets no pass',
  async (line) => {
    const source = `const fs = require('fs'), folder = require('os').tmpdir();
    fs.appendFileSync(folder + '/' + fs.readdirSync(folder).find((name) => name.startsWith('mazescope-')) + '/record', '${line}\\n');`;
    write({ 'tmp/keep': '' });
    const { status, stderr } = await trace('forge.js', source, { env: { TMPDIR: join(home, 'tmp') } });
    expect([status, stderr]).toEqual([3, expect.stringContaining('no record of a run')]);
  },
);

test('the run is served to its own page alone, until Ctrl-C', async () => {
  write({ 'serve.py': 'print("hello")' });
  const { child, says, ended } = start(['trace', '--port', '0', 'serve.py']);
  const address = await says(/http:\S+\/(?=#mode=code&live=1\n)/);
  const statusWith = async (headers) =>
    (await once(get(`${address}program/run`, { headers }), 'response'))[0].resume().statusCode;
  const others = [
    { Origin: 'http://other.example' },
    { Host: 'other.example' },
    { 'Sec-Fetch-Site': 'cross-site' },
  ];
  expect(await Promise.all([{}, ...others].map(statusWith))).toEqual([200, 403, 403, 403]);
  child.kill('SIGINT');
  expect((await ended).status).toBe(0);
});

test('a saved run opens with any line ends, and one that is cut short or newer is refused', async () => {
  const { file, saved } = await trace('whole.py', `${search()}print(search(${ROWS}))`);
  expect(readTrace(`${file.replaceAll('\n', '\r\n')}\r\n`)).toEqual(saved);
  for (const end of [10, 40, file.length >> 1, file.length - 3])
    expect(() => readTrace(file.slice(0, end))).toThrow('cut short');
  expect(() => readTrace(file.replace('trace 1', 'trace 2'))).toThrow('version 2');
});

test.each([
  [['Solver.java'], 'Use test'],
  [['missing.py'], 'no such file'],
  [['--python', 'no-such-python', 'plain.py'], 'could not be started'],
  [['--python', 'true', 'plain.py'], 'Python 3.10 or later'],
  [['--save', 'plain.py', 'plain.py'], 'will not replace it'],
])('trace %j is refused', async (words, message) => {
  write({ 'plain.py': 'print(1)' });
  expect(await run(['trace', ...words])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
