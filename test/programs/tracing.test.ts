import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze } from '../../src/programs/analysis/analyze.ts';
import { Machine } from '../../src/programs/memory/machine.ts';
import { samples } from '../support/long-form.ts';
import { analyzed, plainOutput, SMALL, said, trace } from './harness.ts';

const AWKWARD = {
  python: [
    `"""Doc."""
from __future__ import annotations
from dataclasses import dataclass, field
@dataclass(order=True)
class Node:
    cost: int
    path: list[int] = field(default_factory=list)
    def __hash__(self): return self.cost
def f(a, *rest, k=1, **more):
    "Says."
    return a, rest, k, more
print(__doc__, f.__doc__, f(1, 2, z=3), {Node(2): 1}, sorted([Node(2), Node(1)]))
print(sorted(k for k in globals() if not k.startswith("__")))`,
    `def walk(n):
    if n: yield from walk(n - 1)
    yield n
a = b = [[0] * 3 for _ in range(2)]
a[0][1], a[1][2] = 5, 6
a[0][1] += 1; a[1][:2] = [9]; del a[0][0]
for i, (x, *y) in enumerate(a):
    if (z := x + i) > 7: break
else: print("never")
while False: pass
else: print(b, z, y, list(walk(3)), f"{a[0][-1]=}")
match a:
    case [[first, *_], _] if first: print(first)
try: a[5][0] = 1
except IndexError as error: print(error)
finally: print("end", end="")`,
    `import heapq, queue
from collections import Counter, defaultdict, deque
class Stack(list):
    def add(self, item): super().append(item)
    @property
    def top(self): return self[-1]
s, d, q, h = Stack(), defaultdict(list), queue.PriorityQueue(), [5, 1]
s.add(3); d[1].append(2); q.put((2, "b")); q.put((1, "a")); heapq.heapify(h); heapq.heappush(h, 0)
def count():
    n = 0
    def more():
        nonlocal n
        n += 1
        return n
    return more
print(s.top, dict(d), q.get(), h, count()(), Counter("aab"), deque([1, 2], 2), list(map(str, h)))`,
    // Each of these methods counts its calls, so the tracer must make none.
    `from collections import Counter, deque
calls = Counter()
class Spy:
    def __getattr__(self, name): calls["getattr"] += 1; return 7
    def __getattribute__(self, name): calls["getattribute"] += 1; return object.__getattribute__(self, name)
class Key:
    __slots__ = ("n", "unset")
    def __init__(self, n): self.n = n
    def __getattr__(self, name): calls["slot"] += 1; raise AttributeError(name)
    def __hash__(self): calls["hash"] += 1; return self.n
    def __eq__(self, other): calls["eq"] += 1; return self.n == other.n
class Row(list):
    def __len__(self): calls["len"] += 1; return list.__len__(self)
    def __iter__(self): calls["iter"] += 1; return list.__iter__(self)
    def __getitem__(self, at): calls["item"] += 1; return list.__getitem__(self, at)
class Table(dict):
    def items(self): calls["items"] += 1; return super().items()
    def get(self, *given): calls["get"] += 1; return super().get(*given)
spy, row, table, seen = Spy(), Row([1, 2, 3]), Table(), {Key(1)}
spy.x = [spy.y]; row.append(4); row[0] = row[1]; row += [5]
for n in (1, 2, 2): table[Key(n)] = n; seen.add(Key(n)); pair = (Key(n), 0)
seen.discard(Key(1)); del table[Key(2)]
print(sorted(calls.items()), len(seen), len(table), 1 < 2 == 2 != 3, Key(1) == Key(1))`,
    `from functools import cache, lru_cache
@cache
def depth(n): return n and 1 + depth(n - 1)
@lru_cache(maxsize=2)
def twice(n): return 2 * n
print(depth(40), twice(1), twice(1), twice.cache_info())`,
  ],
  javascript: [
    `'use strict'
const a = [[1, 2, 3], [4, 5, 6]]
let i = 0, j
;[a[0][0], j] = [a[1][2], 1]
a[i++][j] += 1
outer: for (const row of a) for (const x of row) { if (x > 4) continue outer; else if (x) i += x; else; }
do i--; while (i > 3)
switch (i) { case 3: console.log('three'); default: let k = 2; console.log(k) }
const f = () => ({ a }), g = function () { return }, h = x => { return[x] }
console.log(a, i, f.name, g(), h(1), a[9]?.[1], a.none?.b[2], a.none?.push(1), typeof nothing, delete a[0][0], a)`,
    `class Base { static n = 0; #secret = 1; constructor(x) { this.x = x; Base.n++ } get twice() { return 2 * this.x } add(y) { return this.#secret += y } }
class Sub extends Base { constructor() { super(4); this.seen = new Set() } add(y) { return super.add(y) } }
function* steps(n) { while (n--) yield n }
const s = new Sub(), m = new Map([[s, new Uint8Array(3)]]), frozen = Object.freeze([1])
s.seen.add('1,2').add('3,4'); m.get(s)[1] = 7; frozen[0] = 2
console.log(s, s.twice, s.add(2), [...steps(3)], m, frozen, Base.n)
console.log('%s has %d', 'it', 3, Array.from({ length: 30 }, (_, x) => ({ x }))[29], Array(30).fill(1))
try { null[0] } catch ({ message }) { console.log(message) }
console.table([[1, 'ab', true], [10, { x: 1 }]]); console.table([{ a: 1 }, { b: 'x' }, 3]); console.table(['#.#', '%d']); console.table(4)
process.stdout.write('no newline')`,
    `const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
async function main() { for (const ms of [20, 1]) { await sleep(ms); console.log('slept', ms); } }
main().then(() => console.log('done'));
let n = 0;
const timer = setInterval(() => { console.log('tick'); if (++n === 1) clearInterval(timer); }, 1);
console.log('first');`,
    `let reads = 0
const q = { get next() { reads++; return [[1, 2, 3], 'abc'] } }, spot = { get y() { reads++; return 0 } }
const importantCells = 1, exports2 = 2;
let importantRows
importantRows = q.next[spot.y][1] + q.next[1].charAt(0) + q?.next?.[0]?.[2] + q.none?.[0][1]
class Row extends Array { constructor(...all) { super(...all); reads++ } *[Symbol.iterator]() { reads++ } }
class Seen extends Set { has(key) { reads++; return super.has(key) } }
const row = new Row(1, 2, 3), seen = new Seen(), spy = new Proxy([[1, 2, 3]], { get: (all, key) => (reads++, all[key]) })
row.push(4); row.sort(); seen.add(1); spy[0][1] = 5
function outer() { var g; function g() { return 1 } function h() {} function h() { return 2 } return g() + h() }
console.log(importantRows, reads, outer(), reads === 7 == true)`,
  ],
};

test.each(
  Object.entries(AWKWARD).flatMap(([language, all]) => all.map((source, i) => [language, i, source])),
)('awkward %s, number %d, prints what it does untraced', async (language, _, source) => {
  const { output, judgment } = await analyzed(language, source);
  expect([output, said(judgment).error]).toEqual([await plainOutput(language, source), undefined]);
});

/** The variables of the program itself at the end, rebuilt from its log alone. */
function rebuilt({ log, kinds: [kind] }) {
  const machine = new Machine(log, kind, 1000);
  for (const _ of machine.steps([]));
  const plain = (value) =>
    typeof value !== 'object'
      ? value
      : value.kind === 'list'
        ? value.items.map(plain)
        : [...value.entries].map((pair) => pair.map(plain)).sort();
  return Object.fromEntries([...machine.frames[0].values].map(([{ name }, value]) => [name, plain(value)]));
}

const CHANGES = {
  python: {
    before:
      'import heapq, json, random, bisect\nfrom collections import deque\na, q, h, s, d = [1, 2], deque([3]), [], set(), {}',
    each: 'a.append(N)|a += [N, N]|a.insert(1, N)|a.insert(0, N)|a and a.pop()|a and a.pop(0)|a.sort()|a.reverse()|a[:1] = [N, 4]|del a[-1:]|random.shuffle(a)|bisect.insort(a, N)|q.append(N)|q.appendleft(N)|q and q.popleft()|q.rotate()|heapq.heappush(h, N)|heapq.heappush(h, N - 5)|h and heapq.heappop(h)|heapq.heappushpop(h, N)|s.add(N)|s.discard(N)|s ^= {N, 1}|d[N] = len(a)|d.pop(N, 0)|d.setdefault(N, 1)|d.update({N: 2})',
    after: 'print(json.dumps([a, list(q), h, sorted([k, True] for k in s), sorted(d.items())]))',
  },
  javascript: {
    before: 'const a = [1, 2], q = new Int8Array(3), h = [], s = new Set(), d = new Map();',
    each: 'a.push(N, 1)|a.unshift(N)|a.pop()|a.shift()|a.splice(1, 2, N)|a.sort()|a.reverse()|a[a.length] = N|a.length = Math.min(a.length, N)|a.fill(N, 2)|q[N % 3]++|q.fill(N, 1)|h.push(N)|;[h[0], a[0]] = [a[0] ?? 0, h[0] ?? 0]|s.add(N)|s.delete(N)|s.clear()|d.set(N, a.length)|d.delete(N)',
    after: 'console.log(JSON.stringify([a, [...q], h, [...s].sort().map((k) => [k, true]), [...d].sort()]))',
  },
};

test.each(Object.keys(CHANGES))(
  'the log of any changes to %s containers rebuilds them, recorded to the end or not',
  (language) => {
    const { before, each, after } = CHANGES[language];
    const change = fc
      .tuple(fc.constantFrom(...each.split('|')), fc.nat(9))
      .map(([line, n]) => line.replaceAll('N', n));
    return fc.assert(
      fc.asyncProperty(
        fc.array(change, { minLength: 40, maxLength: 80 }),
        fc.constantFrom(20, 1000),
        async (lines, steps) => {
          const run = await trace(language, [before, ...lines, after].join('\n'), { limits: { steps } });
          const printed = run.log
            .flatMap((batch) => JSON.parse(batch))
            .flatMap((entry) => (entry[0] === 'print' ? [entry[1]] : []));
          const { a, q, h, s, d } = rebuilt(run);
          expect([a, q, h, s, d]).toEqual(JSON.parse(printed.join('')));
        },
      ),
      { numRuns: samples(40) },
    );
  },
);

test.each([
  [
    'python',
    'seen = set()\nstack = []\nfor i in range(N):\n    seen.add((i, i))\n    stack.append(i)\n    other = seen',
  ],
  [
    'javascript',
    'const seen = new Map(), queue = [];\nfor (let i = 0; i < N; i++) {\n  seen.set(i, queue);\n  queue.push(i, i);\n  queue.shift();\n}',
  ],
])('a %s log grows with the lines run, and not with what the containers hold', async (language, source) => {
  const sizeFor = async (count) => (await trace(language, source.replace('N', count))).log.join('').length;
  expect((await sizeFor(8000)) / (await sizeFor(2000))).toBeLessThan(4.5);
});

test.each([
  ['python', 'def solve(maze):\n    return None', 'solve'],
  ['python', 'def solve(maze):\n    return None\nsolve([])', 'script'],
  ['python', 'def solve(maze, start):\n    return None', 'script'],
  ['python', 'def solve(maze, cell=None):\n    return solve(maze, 1)', 'solve'],
  ['python', 'def solve(maze): pass\ndef main(): solve([])\nif __name__ == "__main__": main()', 'script'],
  ['python', 'def generate(maze): pass\ndef solve(maze): pass', 'solve generate'],
  ['javascript', 'function solve(maze, cell = 0) { return cell || solve(maze, 1); }', 'solve'],
  ['javascript', 'function generate(maze) {}\nconst solve = (maze) => null;', 'solve generate'],
  ['javascript', 'function solve(maze) {}\nconst main = () => solve([]);\nmain();', 'script'],
  ['python', 'def generate(grid):\n    pass', 'generate'],
  ['javascript', 'const solve = (maze) => null;', 'solve'],
  ['javascript', 'export default function generate(maze) {}', 'generate'],
  ['javascript', 'function solve(maze) {}\nmodule.exports = { solve };', 'solve'],
  ['javascript', 'function solve(maze) {}\nconsole.log(solve([]));', 'script'],
])('in %s, %j is a %s', async (language, source, kind) => {
  expect((await trace(language, source)).kinds.join(' ')).toBe(kind);
});

test.each([
  ['python', 'while True:\n    try:\n        x = 1\n    except BaseException:\n        pass', 'lines'],
  ['python', 'def f(n):\n    return f(n + 1)\nf(0)', 'depth'],
  ['python', 'import sys\nsys.setrecursionlimit(10**9)\ndef f(n):\n    return f(n + 1)\nf(0)', 'stack'],
  ['python', 'while True:\n    print("again" * 20)', 'output'],
  ['javascript', 'for (;;) try { let x = 1; } catch {}', 'lines'],
  ['javascript', 'setInterval(() => { let x = 1; }, 5);', 'lines'],
  ['javascript', 'function f(n) {\n  return f(n + 1);\n}\nf(0);', 'stack'],
  ['javascript', 'while (true) console.log("again".repeat(20));', 'output'],
  ['javascript', 'const all = [];\nwhile (true) all.push(new Array(1000).fill(0));', 'megabytes'],
])('%s: %j ends at the limit on %s, with its steps kept', async (language, source, stop) => {
  const limits = { steps: 2000, lines: 50_000, output: 10_000, megabytes: 2, depth: 3000 };
  const { judgment, reports } = await analyzed(language, source, { limits });
  // A limit of ours is the program's fault only if it was seen to repeat itself.
  const repeats = ['lines', 'output'].includes(stop);
  expect([judgment.grade, said(judgment).stopped]).toEqual([repeats ? 'wrong' : 'unknown', [stop]]);
  expect(reports.reduce((sum, { chunk }) => sum + (chunk?.steps ?? 0), 0)).toBeGreaterThan(100);
});

test.each([
  [
    'python',
    'print(1)\ndef f(a):\n    return a[3]\nf([])',
    { error: ['IndexError: list index out of range', 3] },
    '1\n',
  ],
  ['python', 'x = 1\nif x\n    pass', { error: ["SyntaxError: expected ':'", 2] }, ''],
  ['python', 'import os\nimport numpy as np', { lacks: ['numpy', 2] }, ''],
  ['python', 'input("a? ")\ninput()\ninput()', { needsInput: [3] }, 'a? '],
  [
    'javascript',
    'console.log(1);\nconst f = (a) => {\n  return a[3].x;\n};\nf([]);',
    { error: [expect.stringMatching(/^TypeError/), 3] },
    '1\n',
  ],
  [
    'javascript',
    'let a = 1;\nlet a = 2;',
    { error: ["SyntaxError: Identifier 'a' has already been declared", 2] },
    '',
  ],
  ['javascript', '\nimport chalk from "chalk";', { lacks: ['chalk', 2] }, ''],
])('%s: %j is told with its line', async (language, source, findings, output) => {
  const analysis = await analyzed(language, source, { input: 'one\ntwo' });
  expect([said(analysis.judgment), analysis.output]).toEqual([findings, output]);
});

test.each([
  ['python', 'print(open("m.txt").read(), input())\nexit()\nprint("no")'],
  [
    'javascript',
    'console.log(require("fs").readFileSync(__dirname + "/m.txt", "utf8"), prompt());\nprocess.exit();\nconsole.log("no");',
  ],
])('%s reads the files and the input that it is given, and may leave early', async (language, source) => {
  const { output, judgment } = await analyzed(language, source, { files: { 'm.txt': '#é#' }, input: '7\n' });
  expect([output, said(judgment)]).toEqual(['#é# 7\n', { noMaze: [] }]);
});

test.each([
  ['python', 'import sys\nprint(sys.stdin.buffer.read().decode().split()[1])'],
  ['python', 'print(open(0).read().split()[1])'],
  ['python', 'import os\nos.write(1, os.read(0, 99).split()[1] + b"\\n")'],
  [
    'python',
    'import sys\nsys.stdout.reconfigure(encoding="utf-8")\ninput()\nprint(input())\nsys.stdout.close()',
  ],
  [
    'python',
    'import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(list(sys.stdin)[1].strip())',
  ],
  ['python', 'import logging\nlogging.basicConfig(format="%(message)s")\nlogging.error("é")'],
  ['python', 'import atexit\natexit.register(print, "é")'],
  ['javascript', 'if (import.meta.url === "file://" + process.argv[1]) console.log("é");'],
  ['javascript', 'const fs = await import("fs");\nconsole.log(fs.readFileSync(0, "utf8").split("\\n")[1]);'],
])('%s: %j reads and prints as it would anywhere, time after time', async (language, source) => {
  for (const _ of [1, 2]) expect((await analyzed(language, source, { input: 'a\né\n' })).output).toBe('é\n');
});

test('a cached recursion goes as deep as any other', async () => {
  const source =
    'from functools import cache\n@cache\ndef f(n):\n    return n and 1 + f(n - 1)\nprint(f(900))';
  expect((await analyzed('python', source)).output).toBe('900\n');
});

test('the holes of a sparse list are not logged', async () => {
  const source =
    'const a = [];\nfor (let i = 1; i <= 30; i++) a[i * 1e7] = i;\nconst b = a;\nconsole.log(b[3e8]);';
  const { log } = await trace('javascript', source);
  expect([log.join('').length < 5000, (await analyzed('javascript', source)).output]).toEqual([true, '30\n']);
});

test('what one Python program changes is gone for the next', async () => {
  await trace(
    'python',
    'import builtins, random, math\nbuiltins.divmod = None\nrandom.choice = None\nopen("left", "w").close()',
  );
  const { output } = await analyzed(
    'python',
    'import os, random\nprint(*os.listdir(), random.choice([4]), divmod(3, 2))',
  );
  expect(output).toBe('program.py 4 (1, 1)\n');
});

test('a log with anything at all written into it gives a verdict, and never an exception', async () => {
  const source =
    'const m = [[0,1,0],[0,0,0]];\nconst seen = new Set();\nfunction f(r, c) {\n  if (m[r]?.[c] !== 0) return;\n  m[r][c] = 2;\n  seen.add([r, c]);\n  f(r + 1, c); f(r, c + 1);\n}\nf(0, 0);';
  const { log, endings } = await trace('javascript', source);
  const entries = log.flatMap((batch) => JSON.parse(batch));
  const names = [
    'bind',
    'call',
    'return',
    'splice',
    'put',
    'probe',
    'look',
    'carve',
    'list',
    'print',
    'unwind',
  ];
  const part = fc.oneof(
    fc.integer({ min: -2, max: 9 }),
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom([0], [1], [[0]], 1e15),
  );
  const entry = fc.oneof(part, fc.tuple(fc.constantFrom(...names), part, part, part, part));
  fc.assert(
    fc.property(
      fc.nat(entries.length),
      entry,
      fc.constantFrom('script', 'solve', 'generate'),
      (at, forged, kind) => {
        const forgedLog = [JSON.stringify(entries.toSpliced(at, 0, forged))];
        const request = {
          language: 'javascript',
          source,
          kind,
          log: forgedLog,
          ending: endings[0],
          maze: SMALL.toData(),
          corrections: {},
        };
        expect(analyze(request).judgment.findings).not.toEqual([]);
      },
    ),
    { numRuns: samples(600) },
  );
});
