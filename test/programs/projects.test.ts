import { expect, test } from 'vitest';
import {
  entriesAmong,
  programsAmong,
  projectOf,
  withoutCommonFolder,
} from '../../src/app/modes/code/project-files.ts';
import { sourceAt, sourcesOf } from '../../src/programs/protocol/sources.ts';
import { analyzed, said } from './harness.ts';

const LEVEL = 'S.#.\n#...\n..#G\n';
const WALK_PY = `def walk(rows):
    todo = [[(0, 0)]]
    for path in todo:
        r, c = path[-1]
        if rows[r][c] == "G": return path
        for a, b in ((r + 1, c), (r, c + 1)):
            if a < len(rows) and b < len(rows[0]) and rows[a][b] != "#": todo.append(path + [(a, b)])
`;
const WALK_JS = `function walk(rows) {
  const todo = [[[0, 0]]];
  for (const path of todo) {
    const [r, c] = path.at(-1);
    if (rows[r][c] === 'G') return path;
    for (const [a, b] of [[r + 1, c], [r, c + 1]]) if ((rows[a]?.[b] ?? '#') !== '#') todo.push([...path, [a, b]]);
  }
}
`;
const ROWS = JSON.stringify(LEVEL.trim().split('\n'));

function opened(files, entry) {
  const texts = new Map(Object.entries(files));
  return projectOf(texts, entry ?? entriesAmong(texts)[0], '');
}
const run = ({ language, source, files, path, arguments: given }) =>
  analyzed(language, source, { files, path, arguments: given });

test.each(
  Object.entries({
    'imports of imports, in a package': {
      'start.py': 'import levels, tools\nprint(tools.walk(levels.ROWS))',
      'levels.py': `ROWS = ${ROWS}`,
      'tools/__init__.py': 'from .search import walk',
      'tools/search.py': WALK_PY,
    },
    'a module that is named like one of the library’s': {
      'main.py': `from queue import walk\nprint(walk(${ROWS}))`,
      'queue.py': WALK_PY,
    },
    'a data file that is an argument': {
      'README.md': '# Maze',
      'src/main.py': `import sys\n${WALK_PY}print(walk(open(sys.argv[1]).read().split()))`,
      'data/level.txt': LEVEL,
    },
    'a path of its author’s machine': {
      'main.py': `${WALK_PY}print(walk(open("C:\\\\maze\\\\level.txt").read().split()))`,
      'data/level.txt': LEVEL,
    },
    require: {
      'index.js': "const { walk } = require('./lib/walk');\nconsole.log(walk(require('./level.json')));",
      'lib/walk.js': `${WALK_JS}module.exports = { walk };`,
      'level.json': ROWS,
    },
    'import and export': {
      'main.mjs': "import search, { ROWS as rows } from './lib/all.js';\nconsole.log(search(rows));",
      'lib/all.js': `export { walk as default } from '../walk.js';\nexport const ROWS = ${ROWS};`,
      'walk.js': `export ${WALK_JS}`,
    },
    'scripts that share their globals': {
      'main.js': 'console.log(walk(ROWS));',
      'level.js': `const ROWS = ${ROWS};`,
      'search.js': WALK_JS,
    },
    'a page, with a button': {
      'index.html': `<script src="js/walk.js"></script><!-- <script>broken(</script> -->\n<button onclick="go()">Solve</button>\n<script>\nconst go = () => console.log(walk(${ROWS}));\n</script>`,
      'js/walk.js': WALK_JS,
    },
  }),
)('a project with %s is traced and judged', async (_, files) => {
  const { judgment, mazes } = await run(opened(files));
  expect([judgment.grade, said(judgment).shortest, mazes[0].width]).toEqual(['right', [5, undefined], 4]);
});

test.each([
  [{ 'main.py': 'import tool\n\ntool.fail()', 'tool.py': 'def fail():\n    return 1 / 0' }, 'tool.py', 2],
  [{ 'main.py': 'x = 1\nimport tool', 'tool.py': '\n\ndef broken(:' }, 'tool.py', 3],
  [
    { 'main.js': "\nrequire('./tool')();", 'tool.js': 'module.exports = () => {\n\n  null.x;\n};' },
    'tool.js',
    3,
  ],
  [{ 'main.js': '\n\nfail();', 'tool.js': 'function fail() {\n  null.x;\n}' }, 'tool.js', 2],
  [{ 'main.js': 'one();\nnull.x;', 'tool.js': 'function one() {\n\n\n}' }, 'main.js', 2],
])('an error is told with its own file and line: %j', async (files, path, line) => {
  const program = opened(files);
  const [, whole] = said((await run(program)).judgment).error;
  const source = sourceAt(sourcesOf(program), whole);
  expect([source.path, whole - source.offset]).toEqual([path, line]);
});

test('a file that is never imported may be broken', async () => {
  const { output } = await run(opened({ 'main.py': 'print("fine")', 'old.py': 'print "no"' }));
  expect(output).toBe('fine\n');
});

test('in a class’s folder, each student has their own files and the teacher’s', () => {
  const { name, texts } = withoutCommonFolder(
    new Map(
      Object.entries({
        'week/level.txt': '',
        'week/ada/main.py': 'import tool',
        'week/ada/tool.py': '',
        'week/bo/maze.py': '',
        'week/cy.js': '',
      }),
    ),
  );
  expect(
    programsAmong(texts, entriesAmong(texts), name).map((each) => [each.name, Object.keys(each.files)]),
  ).toEqual([
    ['week/ada/main.py', ['level.txt', 'ada/tool.py']],
    ['week/bo/maze.py', ['level.txt']],
    ['week/cy.js', ['level.txt']],
  ]);
});

test('a class that nothing calls gets the line that would', async () => {
  const source =
    'class Solver:\n    def __init__(self, rows):\n        pass\n    def find(self, start, goal):\n        return self.helper()\n    def helper(self):\n        pass';
  expect(said((await analyzed('python', source)).judgment)).toEqual({
    nothingCalls: ['find', 'print(Solver(rows).find(start, goal))'],
  });
});
