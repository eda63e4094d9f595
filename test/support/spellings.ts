import { generate, writeMaze } from '../../src/index.ts';
import { asBlocks } from '../../src/maze/reshape.ts';

// Mazes spelled the ways that other people's programs spell them, without using the readers' code.

export const passagesOf = (maze) => Array.from({ length: maze.cellCount }, (_, cell) => maze.passages(cell));

/** A square maze of thin walls, with an opening at each end. */
export const sampleWalls = (seed, width = 5 + (seed % 7), height = 4 + (seed % 5)) =>
  generate({
    algorithm: ['wilson', 'backtracker', 'prim'][seed % 3],
    width,
    height,
    seed,
    loops: seed % 4 === 3 ? 0.3 : 0,
  });

/** The same as rows of # . S G, with the ends in gaps of the border or just inside a closed one. */
export function sampleRows(seed, isClosed = false) {
  const walls = sampleWalls(seed);
  if (isClosed) walls.openings = [];
  return writeMaze(asBlocks(walls), 'text').trim().split('\n');
}

/** `symbols` stand for the wall, the floor, the start and the goal. */
export const respell = (rows, symbols) =>
  rows.map((row) => [...row].map((symbol) => symbols['#.SG'.indexOf(symbol)] ?? symbols[1]));

export const joined = (table, separator = '', end = '\n') =>
  table.map((row) => row.join(separator) + end).join('');

export function hasWall(maze, x, y, side) {
  if (x < 0 || y < 0 || x >= maze.width || y >= maze.height) return false;
  const cell = y * maze.width + x;
  return !maze.isOpen(cell, side) && !maze.openings.some((gap) => gap.cell === cell && gap.side === side);
}

export const wallAbove = (maze, x, y) => hasWall(maze, x, y, 0) || hasWall(maze, x, y - 1, 2);
export const wallBefore = (maze, x, y) => hasWall(maze, x, y, 3) || hasWall(maze, x - 1, y, 1);
export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** `post` is told which walls meet it: up 1, right 2, down 4, left 8. */
export function lineArt(maze, { post, level = '-', upright = '|', across = 3, tall = 1 }) {
  const arms = (x, y) =>
    wallBefore(maze, x, y - 1) +
    2 * wallAbove(maze, x, y) +
    4 * wallBefore(maze, x, y) +
    8 * wallAbove(maze, x - 1, y);
  const posts = (y) =>
    times(maze.width + 1, (x) => post(arms(x, y)) + (wallAbove(maze, x, y) ? level : ' ').repeat(across));
  const cells = (y) =>
    times(maze.width + 1, (x) => (wallBefore(maze, x, y) ? upright : ' ') + ' '.repeat(across));
  const lines = times(maze.height + 1, (y) => [
    posts(y),
    ...times(y < maze.height ? tall : 0, () => cells(y)),
  ]);
  return joined(lines.flat()).replace(/ +$/gm, '');
}

export const boxPost = (arms) => ' ╵╶└╷│┌├╴┘─┴┐┤┬┼'[arms];

export function underscoreArt(maze, across = 1) {
  const row = (y) =>
    times(
      maze.width + 1,
      (x) => (wallBefore(maze, x, y) ? '|' : ' ') + (wallAbove(maze, x, y + 1) ? '_' : ' ').repeat(across),
    );
  return joined(times(maze.height + 1, (y) => row(y - 1)));
}

/** Column by column from the bottom left, as micromouse files go. */
export const mouseCells = (maze) =>
  times(maze.cellCount, (i) => {
    const [x, y] = [Math.floor(i / maze.height), i % maze.height];
    return [x, y, ...times(4, (side) => Number(hasWall(maze, x, maze.height - 1 - y, side)))];
  });

export const mazBytes = (maze) =>
  Uint8Array.from(mouseCells(maze), ([, , n, e, s, w]) => n + 2 * e + 4 * s + 8 * w);

export function pyamazeCsv(maze) {
  const lines = mouseCells(maze).map(
    ([x, y, n, e, s, w]) => `"(${maze.height - y}, ${x + 1})",${[e, w, n, s].map((wall) => 1 - wall)}`,
  );
  return `  cell  ,E,W,N,S\r\n${lines.join('\r\n')}\r\n`;
}

export const movingAiMap = (rows) =>
  `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join('\n')}\n`;
