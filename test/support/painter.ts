import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { writeMaze } from '../../src/index.ts';
import { wallAbove, wallBefore } from './spellings.ts';

export const BLACK = [0, 0, 0, 255];
export const WHITE = [255, 255, 255, 255];

/** A picture from a function of the place, smoothed as a drawing program would. */
export function paint(width, height, colorAt, samples = 3) {
  const picture = new PNG({ width: Math.ceil(width), height: Math.ceil(height) });
  for (let at = 0; at < picture.data.length / 4; at++) {
    const sum = [0, 0, 0, 0];
    for (let i = 0; i < samples ** 2; i++) {
      const x = (at % picture.width) + ((i % samples) + 0.5) / samples;
      const color = colorAt(x, Math.floor(at / picture.width) + (Math.floor(i / samples) + 0.5) / samples);
      for (let channel = 0; channel < 4; channel++) sum[channel] += color[channel] / samples ** 2;
    }
    picture.data.set(sum.map(Math.round), 4 * at);
  }
  return picture;
}

/** `over` may give a color for any place; it is told where that is in pixels, and in cells. */
export function paintMaze(maze, { pitch, wall = 2, margin = 0, ink = BLACK, paper = WHITE, over, samples }) {
  const line = maze.kind === 'blocks' ? 0 : wall;
  const isWall = (u, v) => {
    const [x, y] = [Math.floor(u), Math.floor(v)];
    if (maze.kind === 'blocks') return x >= 0 && x < maze.width && maze.ground[y * maze.width + x] === 1;
    const [onUpright, onLevel] = [(u - x) * pitch < wall, (v - y) * pitch < wall];
    if (onUpright && onLevel && (wallAbove(maze, x - 1, y) || wallBefore(maze, x, y - 1))) return true;
    return (onUpright && wallBefore(maze, x, y)) || (onLevel && wallAbove(maze, x, y));
  };
  const [width, height] = [maze.width, maze.height].map((cells) => cells * pitch + line + 2 * margin);
  const colorAt = (x, y) => {
    const [u, v] = [(x - margin) / pitch, (y - margin) / pitch];
    return over?.({ x, y, u, v, width, height }) ?? (isWall(u, v) ? ink : paper);
  };
  return paint(width, height, colorAt, samples);
}

export const asPng = (picture, options) => PNG.sync.write(picture, options);
export const asJpeg = (picture, quality = 50) => jpeg.encode(picture, quality).data;

/** Passages as outlined ribbons, with each bridge drawn over its tunnel. */
export function paintWoven(maze, fill) {
  const { passages, crossings, openings } = JSON.parse(writeMaze(maze, 'json'));
  const [pitch, margin, half, line] = [32, 12, 10, 2];
  return paint(
    maze.width * pitch + 2 * margin,
    maze.height * pitch + 2 * margin,
    (px, py) => {
      const [x, y] = [px, py].map((at) => Math.floor((at - margin) / pitch));
      if (passages[y]?.[x] === undefined) return WHITE;
      const [dx, dy] = [px - margin - (x + 0.5) * pitch, py - margin - (y + 0.5) * pitch];
      const [along, across] = [Math.max, Math.min].map((of) => of(Math.abs(dx), Math.abs(dy)));
      const side = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 1 : 3) : dy > 0 ? 2 : 0;
      const bridge = crossings.find(([cx, cy]) => cx === x && cy === y)?.[2];
      const isTunnel = bridge === (side % 2 ? 'vertical' : 'horizontal');
      const isOpen =
        (Number.parseInt(passages[y][x], 16) >> side) & 1 ||
        openings.some((each) => String(each) === `${x},${y},${side}`);
      if (along < half) return WHITE;
      if (along < half + line && (isTunnel || !isOpen)) return BLACK;
      if (!(isOpen || isTunnel) || across > half + line) return fill;
      return across < half ? WHITE : BLACK;
    },
    1,
  );
}
