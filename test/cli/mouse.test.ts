import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { generate, writeMaze } from '../../src/index.ts';
import { CONTEST_COURSE, mouseThat, SMALL_COURSE } from '../support/mice.ts';

const home = mkdtempSync(join(tmpdir(), 'mazescope-mouse-'));
afterAll(() => rmSync(home, { recursive: true }));
mkdirSync(join(home, 'all'));
writeFileSync(join(home, 'small.txt'), SMALL_COURSE);
writeFileSync(join(home, 'all/contest.txt'), CONTEST_COURSE);
writeFileSync(
  join(home, 'all/large.num'),
  writeMaze(generate({ width: 16, height: 16, seed: 'a', loops: 0.3 }), 'num'),
);
writeFileSync(join(home, 'all/README'), 'Mazes for the club.\n');
writeFileSync(
  join(home, 'hex.json'),
  writeMaze(generate({ shape: 'hex', width: 4, height: 4, seed: 'a' }), 'json'),
);

const argumentsOf = (line, command) => [
  resolve('dist/node/cli/main.js'),
  ...line.split(' '),
  ...(command ? ['--', ...command] : []),
];
const run = (line, command) =>
  spawnSync(process.execPath, argumentsOf(line, command), { cwd: home, encoding: 'utf8' });
const start = (line, command) => spawn(process.execPath, argumentsOf(line, command), { cwd: home });
const resultsIn = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const read = (name) => readFileSync(join(home, name), 'utf8');

const SOLVED = {
  file: 'small.txt',
  solved: true,
  score: 7.7,
  totalDistance: 8,
  totalTurns: 1,
  bestRunDistance: 8,
  bestRunTurns: 1,
  crashes: 0,
  ended: 'exit',
};

test('a solved maze gives a table or a line of JSON, and status 0', () => {
  const { status, stdout } = run('run small.txt --json', mouseThat('solve()'));
  expect([status, resultsIn(stdout)]).toEqual([0, [SOLVED]]);
  const table = run('run small.txt small.txt', mouseThat('solve()')).stdout;
  expect(table.split('\n').map((row) => row.split(/ {2,}/))).toEqual([
    ['Maze', 'Solved', 'Score', 'Distance', 'Turns', 'Best distance', 'Best turns', 'Crashes', 'Ended'],
    ...Array(2).fill(['small.txt', 'yes', '7.70', '8', '1', '8', '1', '0', 'exit']),
    ['Total', '2 of 2', '15.40', '16', '2', '16', '2', '0'],
    [''],
  ]);
});

test('the two example mice solve a folder of mazes, with the same scores', () => {
  const [python, javascript] = [
    ['python3', 'py'],
    [process.execPath, 'js'],
  ].map(([program, extension]) =>
    run('run all --json', [program, resolve(`examples/mouse/flood-fill.${extension}`)]),
  );
  expect([python.status, javascript.status, python.stdout]).toEqual([0, 0, javascript.stdout]);
  expect(resultsIn(python.stdout).map(({ file, crashes }) => [file, crashes])).toEqual([
    ['all/contest.txt', 0],
    ['all/large.num', 0],
  ]);
  expect(python.stderr).toContain('Skipped all/README');
});

test('its arguments reach it as they are, without a shell', () => {
  const command = [
    ...mouseThat('fs.writeFileSync("words", JSON.stringify(process.argv.slice(1)))'),
    '--',
    '$HOME; a',
    '--json',
    '',
  ];
  expect([run('run small.txt', command).status, read('words')]).toEqual([3, '["$HOME; a","--json",""]']);
});

test('CRLF, extra spaces, debugging and drawing are tolerated, and only moves count toward the limit', () => {
  const body = `tell('at the start'); fs.writeFileSync('/dev/stdout', 'setText 0 0 7\\r\\n'.repeat(200000));
    ask(' moveForward  2\\r'); ask('turnRight\\r'); ask('moveForward 2 \\r')`;
  const { stdout, stderr } = run('run small.txt --json --moves 3', mouseThat(body));
  expect(resultsIn(stdout)).toEqual([SOLVED]);
  expect(stderr).toContain('no command: "at the start"');
});

test.each([
  [
    'goes on for ever',
    'for (;;) ask("turnLeft")',
    '--moves 50',
    { ended: 'limit', totalTurns: 48 },
    'after 50 moves',
  ],
  [
    'never flushes',
    'fs.writeSync(1, "turnLeft"); fs.readSync(input, buffer)',
    '--timeout 4',
    { ended: 'timeout' },
    'after 4 s',
  ],
  [
    'mistypes a command',
    'fs.writeSync(1, "moveforward\\n"); fs.readSync(input, buffer)',
    '--timeout 4',
    { ended: 'timeout' },
    'Its last line, "moveforward", is no command',
  ],
  [
    'never ends a line',
    'for (;;) fs.writeSync(1, "x".repeat(9999))',
    '--timeout 4',
    { ended: 'timeout' },
    'after 4 s',
  ],
  ['never reads', 'for (;;) tell("wallLeft")', '--timeout 4', { ended: 'timeout' }, 'after 4 s'],
  [
    'dies',
    'log("out of cheese"); process.exit(7)',
    '--moves 9',
    { ended: 'failure' },
    'status 7. The end of its log:\n  out of cheese',
  ],
  [
    'is killed',
    'process.kill(process.pid, "SIGSEGV")',
    '--moves 9',
    { ended: 'failure' },
    'killed by SIGSEGV',
  ],
])('a mouse that %s keeps its result', (_, body, flags, differences, remark) => {
  const { status, stdout, stderr } = run(`run small.txt --json ${flags}`, mouseThat(`solve(); ${body}`));
  expect([status, resultsIn(stdout)]).toEqual([
    0,
    [{ ...SOLVED, score: expect.any(Number), ...differences }],
  ]);
  expect(stderr).toContain(remark);
});

test.each([
  ['run small.txt', undefined, 'needs a command after --'],
  ['run', ['x'], 'takes files or folders of mazes'],
  ['run small.txt', ['no such mouse'], 'There is no shell'],
  ['run small.txt --timeout soon', ['x'], 'timeout must be a number'],
  ['run hex.json', ['x'], 'hex.json: A micromouse needs a maze of square cells'],
  ['run all --watch', ['x'], '--watch shows one maze'],
  ['run all --save small.txt', ['x'], '--save needs a folder'],
  ['check missing.txt', undefined, 'no such file'],
])('%s is refused', (line, command, words) => {
  const { status, stderr } = run(line, command);
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});

const isAlive = (pid) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);

test.each(['exit', 'SIGINT', 'SIGTERM'])('nothing that the mouse started outlives %s', async (how) => {
  const body = `process.on('SIGINT', () => {}).on('SIGTERM', () => {}); solve();
    const { pid } = require('child_process').spawn('sleep', ['600'], { stdio: 'inherit' });
    fs.writeFileSync('pids', process.pid + ' ' + pid); fs.renameSync('pids', '${how}');
    ${how === 'exit' ? 'process.exit()' : ''}`;
  const child = start('run small.txt --json', mouseThat(body));
  const [printed, closed] = [child.stdout.toArray(), once(child, 'close')];
  await expect.poll(() => existsSync(join(home, how))).toBe(true);
  if (how !== 'exit') child.kill(how);
  expect([(await closed)[0], resultsIn(String(await printed))]).toEqual([
    how === 'exit' ? 0 : 130,
    [{ ...SOLVED, ended: how === 'exit' ? how : 'stopped' }],
  ]);
  await expect.poll(() => read(how).split(' ').filter(isAlive)).toEqual([]);
});

test('a saved run has the log in its place among the moves', () => {
  const body = 'for (let i = 0; i < 300; i++) { tell("setText 0 0 x"); log(i); ask("turnLeft"); }';
  run('run small.txt small.txt --save runs', mouseThat(body));
  expect(readdirSync(join(home, 'runs'))).toEqual(['small.txt-2.mouse', 'small.txt.mouse']);
  expect(
    read('runs/small.txt.mouse')
      .split('\n')
      .slice(1, -1)
      .filter((line) => !line.startsWith('setText')),
  ).toEqual([...Array.from({ length: 300 }, (_, i) => [`# ${i}`, 'turnLeft']).flat(), '! exit']);
});

test.each(['small.txt', './all/../small.txt', 'all/README'])(
  '--save does not replace %s, which is no run',
  (path) => {
    const before = read(path);
    const { status, stderr } = run(`run small.txt --save ${path}`, mouseThat('solve()'));
    expect([status, stderr, read(path)]).toEqual([2, expect.stringContaining('is not a saved run'), before]);
  },
);

test.each([
  ['dies at once', 'process.exit(1)', 'failure'],
  ['exits at once', '', 'exit'],
  ['gives up on the way', 'ask("moveForward")', 'exit'],
  ['is interrupted', 'solve(); process.kill(process.ppid, "SIGINT"); setInterval(() => {}, 99)', 'stopped'],
])('a mouse that %s is saved beside a good run', (_, body, ending) => {
  run('run small.txt --save good.mouse', mouseThat('solve()'));
  const good = read('good.mouse');
  const { stderr } = run('run small.txt --save good.mouse', mouseThat(body));
  expect([read('good.mouse'), read('good.unfinished.mouse').split('\n').at(-2)]).toEqual([
    good,
    `! ${ending}`,
  ]);
  expect(stderr).toContain('The new one is good.unfinished.mouse');
});

test('a run replaces one that got no further', () => {
  for (const [body, last] of [
    ['ask("moveForward")', 'moveForward'],
    ['ask("moveForward 3")', 'moveForward 3'],
    ['solve()', 'moveForward 2'],
    ['solve(); ask("turnLeft")', 'turnLeft'],
  ]) {
    run('run small.txt --save latest.mouse', mouseThat(body));
    expect(read('latest.mouse').split('\n').at(-3)).toBe(last);
  }
});

test('a save that fails costs no score, and no other run', () => {
  const body = 'fs.mkdirSync("some/small.txt.mouse", { recursive: true }); solve()';
  const { status, stdout, stderr } = run('run small.txt small.txt --json --save some', mouseThat(body));
  expect([status, resultsIn(stdout)]).toEqual([2, [SOLVED, SOLVED]]);
  expect(stderr).toContain('small.txt.mouse could not be written');
  expect(read('some/small.txt-2.mouse')).toMatch(/! exit\n$/);
});

test('a saved run names the program and its script, and nothing else of the command', () => {
  const script = join(home, 'mouse.cjs');
  writeFileSync(script, mouseThat('solve()')[2]);
  run('run small.txt --save named.mouse', [
    process.execPath,
    '--no-warnings',
    script,
    '--token',
    'secret.js',
    home,
  ]);
  expect(read('named.mouse').split('\n')[0].split(' ').slice(3)).toEqual(['node', 'mouse.cjs']);
});

test.each([
  ['cut.num', read('all/large.num').slice(0, 999)],
  ['cut.txt', CONTEST_COURSE.slice(0, 150)],
  ['cut.json', read('hex.json').slice(0, 99)],
  ['cut.maz', '\x0e\x0a\x09'],
  ['empty.txt', ''],
])('%s in a folder is a fault, and the other mazes are still judged', (name, content) => {
  const folder = mkdtempSync(join(home, 'damaged-'));
  writeFileSync(join(folder, name), content);
  writeFileSync(join(folder, 'whole.txt'), CONTEST_COURSE);
  writeFileSync(join(folder, 'notes.txt'), 'Bring batteries.\n');
  const { status, stdout, stderr } = run(`check ${folder}`);
  expect([status, stdout]).toEqual([2, expect.stringContaining('whole.txt: It keeps every contest rule')]);
  expect(stderr).toContain(`mazescope: ${join(folder, name)}: `);
  expect(stderr).toContain(`Skipped ${join(folder, 'notes.txt')}`);
});

test.each([
  ['#', (text) => text.replace(/[-o|]/g, '#')],
  ['*', (text) => text.replace(/[-o|]/g, '*').replaceAll('\n', '\r\n')],
  ['x', (text) => text.replaceAll('---', ' x ').replace(/[o|]/g, 'x')],
  ['# between posts', (text) => text.replace(/[-|]/g, '#')],
])('a map drawn in %s is run, as in mms', (_, redraw) => {
  writeFileSync(join(home, 'drawn.map'), redraw(SMALL_COURSE));
  expect(resultsIn(run('run drawn.map --json', mouseThat('solve()')).stdout)).toEqual([
    { ...SOLVED, file: 'drawn.map' },
  ]);
});

test('a maze of blocks is not taken for such a map', () => {
  writeFileSync(join(home, 'blocks.txt'), '#########\n#   #   #\n# # # # #\n# #   # #\n#########\n');
  expect(run('check blocks.txt').stderr).toContain('needs a maze of square cells with thin walls');
});

test('run and check say what they assumed of a file', () => {
  writeFileSync(join(home, 'unknown.txt'), SMALL_COURSE.replace('o   o---o', 'o   o...o'));
  for (const { stderr } of [run('check unknown.txt'), run('run unknown.txt', mouseThat('solve()'))])
    expect(stderr).toContain('unknown.txt: Unknown walls (".") were taken to stand.');
});

test('with --watch, only its own page may read the run or press Reset', async () => {
  const child = start(
    'run small.txt --watch --port 0',
    mouseThat('while (ask("wasReset") === "false"); ask("ackReset"); solve()'),
  );
  try {
    const { origin } = new URL(String((await once(child.stdout, 'data'))[0]).match(/http\S+/)[0]);
    const ask = async (method, path, headers) =>
      (await once(request(`${origin}/${path}`, { method, headers }).end(), 'response'))[0];
    for (const headers of [
      { origin: 'https://example.org' },
      { origin: 'null' },
      { host: 'example.org' },
      { 'sec-fetch-site': 'cross-site' },
    ])
      for (const [method, path] of [
        ['GET', 'mouse/run'],
        ['POST', 'mouse/reset'],
      ])
        expect((await ask(method, path, headers)).statusCode).toBe(403);
    expect((await ask('GET', 'mouse/reset')).statusCode).toBe(404);
    const news = await ask('GET', 'mouse/run');
    expect((await ask('POST', 'mouse/reset', { origin })).statusCode).toBe(204);
    expect((await news.toArray()).join('')).toMatch(
      /\nackReset\nmoveForward 2\nturnRight\nmoveForward 2\n! exit\n$/,
    );
  } finally {
    child.kill('SIGINT');
  }
  expect(await once(child, 'close')).toEqual([0, null]);
});

test('check lists what is broken, and its status says whether anything is', () => {
  expect(run('check all/contest.txt')).toMatchObject({
    status: 0,
    stdout: 'all/contest.txt: It keeps every contest rule.\n',
  });
  const { status, stdout } = run('check small.txt');
  expect([status, stdout.split('\n')[0]]).toEqual([
    1,
    'small.txt: The goal has 2 entrances instead of one, from (3, 2) (1, 2).',
  ]);
  expect(resultsIn(run('check small.txt --json').stdout)[0].broken[0]).toEqual({
    rule: 'goalEntrances',
    cells: [
      [3, 2],
      [1, 2],
    ],
  });
});
