import { expect, test } from 'vitest';
import { generate } from '../../src/index.ts';
import { analyzed, said, trace } from './harness.ts';

const PYTHON = `rows = ["S.#.", "#...", "..#G"]
todo, path = [[(0, 0)]], []
def step():
    if path: return
    best = todo.pop(0)
    r, c = best[-1]
    if rows[r][c] == "G": path.extend(best)
    for a, b in ((r + 1, c), (r, c + 1)):
        if a < 3 and b < 4 and rows[a][b] != "#": todo.append(best + [(a, b)])
`;
const JAVASCRIPT = `const rows = ['S.#.', '#...', '..#G'], todo = [[[0, 0]]], path = [];
function step() {
  if (path.length > 0) return;
  const best = todo.shift(), [r, c] = best.at(-1);
  if (rows[r][c] === 'G') path.push(...best);
  for (const [a, b] of [[r + 1, c], [r, c + 1]]) if ((rows[a]?.[b] ?? '#') !== '#') todo.push([...best, [a, b]]);
}
`;
const GAME_LOOP = `import pygame
from pygame.locals import *
screen, clock = pygame.display.set_mode((80, 60)), pygame.time.Clock()
while True:
    for event in pygame.event.get():
        if event.type == QUIT: quit()
    if screen and not pygame.key.get_pressed()[K_p]: step()
    for y in range(3):
        for x in range(4):
            pygame.draw.rect(screen, "red", (x * 20, y * 20, 20, 20))
    clock.tick(30)`;

test.each([
  ['pygame', 'python', GAME_LOOP],
  [
    'tkinter',
    'python',
    'import tkinter as tk\nclass App(tk.Tk):\n    def __init__(self):\n        super().__init__()\n        tk.Button(self, text="Quit", command=lambda: 1 / 0)\n        tk.Button(self, text="Solve", command=self.tick).pack()\n    def tick(self):\n        step()\n        self.after(50, self.tick)\nApp().mainloop()',
  ],
  [
    'turtle',
    'python',
    'from turtle import *\ndef tick():\n    step()\n    goto(1, 2)\n    ontimer(tick, 10)\ntick()\ndone()',
  ],
  [
    'matplotlib',
    'python',
    'import matplotlib.pyplot as plt\nfigure, (left, right) = plt.subplots(1, 2)\nwhile not path: step()\nleft.imshow(rows)\nplt.show()',
  ],
  [
    'PIL',
    'python',
    'from PIL import Image\nwhile not path: step()\nwith Image.new("RGB", (4, 3)) as image: image.putpixel((image.width - 1, 0), 0)',
  ],
  [
    'p5.js',
    'javascript',
    'function setup() { createCanvas(80, 60); }\nfunction draw() { if (frameCount % 30 === 0) step(); fill(RED); rect(0, 0, width / 4, 9); }',
  ],
  [
    'DOM',
    'javascript',
    "const pen = document.querySelector('canvas').getContext('2d');\nconst frame = () => { step(); pen.fillRect(0, 0, 9, 9); requestAnimationFrame(frame); };\nwindow.addEventListener('load', frame);",
  ],
])(
  'a search that draws with %s runs to its end, and the verdict says what stood in',
  async (library, language, rest) => {
    const { judgment } = await analyzed(language, (language === 'python' ? PYTHON : JAVASCRIPT) + rest);
    expect([judgment.grade, said(judgment)]).toMatchObject([
      'right',
      { shortest: [5, undefined], stoodIn: [[library]] },
    ]);
  },
);

test.each([
  [
    'python',
    `${PYTHON}import turtle\npen = turtle.Turtle()\nwhile not path and not pen.xcor() > 9: step()`,
    'turtle.Turtle().xcor()',
  ],
  [
    'javascript',
    `${JAVASCRIPT}const size = Number(document.getElementById('size').value);\nfor (let i = 0; i < size; i++) step();`,
    '#size.value',
  ],
  [
    'javascript',
    `${JAVASCRIPT}while (!path.length && !document.body.classList.contains('paused')) step();`,
    'document.body.classList.contains',
  ],
])('a program whose logic asks a stand-in is not checked: %s', async (language, source, asked) => {
  const { judgment } = await analyzed(language, source);
  expect([judgment.grade, judgment.findings[0]]).toEqual([
    'unknown',
    { key: 'needsWindow', values: [asked] },
  ]);
});

test('a loop that only draws is left off the timeline after its first runs', async () => {
  const { log, endings } = await trace('python', PYTHON + GAME_LOOP);
  const drawn = (PYTHON + GAME_LOOP).split('\n').findIndex((line) => line.includes('draw.rect')) + 1;
  expect(endings[0].lines).toBeGreaterThan(5000);
  expect(log.flatMap((batch) => JSON.parse(batch)).filter((entry) => entry === drawn).length).toBeLessThan(
    40,
  );
});

test.each([
  ['python', 'queue = [(0, 0)]\nwhile queue:\n    cell = queue[0]\n    around = [cell, cell]', 'circles'],
  [
    'javascript',
    'const queue = [[0, 0]];\nwhile (queue.length) {\n  const next = [queue[0][0] + 1, 0];\n}',
    'circles',
  ],
  ['python', 'for each in [0] * 200_000:\n    pass', undefined],
  ['javascript', 'let left = 200000;\nwhile (left > 0) left--;', undefined],
])('%s: %j ends as %s, long before the limit on lines', async (language, source, stop) => {
  const [ending] = (await trace(language, source)).endings;
  expect([ending.stop, ending.lines < 500_000]).toEqual([stop, true]);
});

test.each([
  [
    'python',
    'def solve(maze):\n    todo, seen = [[maze.start]], {maze.start}\n    while todo:\n        path = todo.pop(0)\n        if maze.is_goal(path[-1]): return path\n        for cell in maze.neighbors(path[-1]):\n            if cell not in seen:\n                seen.add(cell)\n                longer = list(path)\n                longer.append(cell)\n                todo.append(longer)',
  ],
  [
    'javascript',
    'function solve(maze) {\n  const todo = [[maze.start]], seen = new Set([maze.start]);\n  for (const path of todo) {\n    if (maze.isGoal(path.at(-1))) return path;\n    for (const cell of maze.neighbors(path.at(-1))) if (!seen.has(cell) && seen.add(cell)) todo.push([...path, cell]);\n  }\n}',
  ],
])(
  '%s: a list for each path costs the log the same for each cell, however long the paths are',
  async (language, source) => {
    const perLine = async (width) => {
      const { log, endings } = await trace(language, source, { mazes: [generate({ width, height: 1 })] });
      return log.join('').length / endings[0].lines;
    };
    expect(await perLine(1000)).toBeLessThan(1.5 * (await perLine(100)));
    expect(
      (await analyzed(language, source, { maze: generate({ width: 60, height: 3 }) })).judgment.grade,
    ).toBe('right');
  },
);
