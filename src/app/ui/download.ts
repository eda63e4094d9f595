import { hasFloorsOrWrap } from '../../maze/grids/shapes.ts';
import type { Maze } from '../../maze/maze.ts';
import { el } from './dom.ts';

/** Characters that a file system might refuse become hyphens. */
export const fileName = (stem: string, extension: string): string =>
  `${[...stem.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')].slice(0, 80).join('')}.${extension}`;

/** `name` is the maze's title or seed. */
export function mazeStem(maze: Maze, name: string): string {
  const size = maze.grid.descriptor.hasRings ? `${maze.height}-rings` : `${maze.width}x${maze.height}`;
  const { shape, wrap, floors, grid } = maze;
  const space = grid.descriptor.isSpace
    ? [!hasFloorsOrWrap(maze) && shape, wrap !== 'none' && wrap, floors > 1 && `${floors}-floors`]
    : [];
  return ['maze', [...name].slice(0, 50).join(''), size, ...space.filter(Boolean)].join('-');
}

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const downloadText = (name: string, text: string, type = 'text/plain'): void =>
  download(name, new Blob([text], { type }));
