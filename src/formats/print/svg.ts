import type { Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { refuse } from '../../messages/message.ts';
import type { ExportOptions } from '../common/export-options.ts';
import { closedWithMaze } from '../pictures/embedded.ts';
import { type Layer, layersOf, marginFor, rounded, type Style, sizeOf } from './drawing.ts';

/** With more cells than this, viewers take minutes over a file of tens of megabytes. */
const MOST_VECTOR_CELLS = 1_100_000;
const USUAL_CELL_PIXELS = 24;
const USUAL_SIZE = [400, 2400];

export function checkSvg(maze: Maze): void {
  if (maze.cellCount > MOST_VECTOR_CELLS) refuse('tooLargeForVectors', maze.cellCount, MOST_VECTOR_CELLS);
}

/** Text as XML, without the characters that XML cannot hold at all. */
export const escaped = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

export function writeSvg(maze: Maze, options: ExportOptions): string {
  const { width, height } = sizeOf(maze);
  const longer = Math.max(width, height);
  const size = options.size || Math.min(Math.max(longer * USUAL_CELL_PIXELS, USUAL_SIZE[0]), USUAL_SIZE[1]);
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round((size * side) / longer)));
  const box = [-marginFor(maze), -marginFor(maze), width, height].map(rounded);
  const title = options.title || maze.title;
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="${box.join(' ')}">
${title && `<title>${escaped(title)}</title>\n`}<rect x="${box[0]}" y="${box[1]}" width="${box[2]}" height="${box[3]}" fill="${options.background}"/>
${svgPaths(maze, options)}`;
  return closedWithMaze(drawing, maze);
}

export const svgPaths = (maze: Maze, style: Style, margin?: number): string =>
  layersOf(maze, style, margin).map(pathOf).join('');

/** A level or an upright line needs only its length. */
function commandTo({ x, y }: Point, previous: Point | undefined): string {
  if (previous?.y === y) return `h${rounded(x - previous.x)}`;
  return previous?.x === x
    ? `v${rounded(y - previous.y)}`
    : `${previous ? 'L' : 'M'}${rounded(x)} ${rounded(y)}`;
}

export function pathOf({ name, color, opacity, width, hasSquareEnds, shapes }: Layer): string {
  let data = '';
  for (const points of shapes) {
    data += points.map((point, i) => commandTo(point, points[i - 1])).join('');
    if (width === undefined) data += 'Z';
  }
  const paint =
    width === undefined
      ? `fill="${color}"`
      : `fill="none" stroke="${color}" stroke-width="${rounded(width)}" stroke-linecap="${hasSquareEnds ? 'square' : 'round'}" stroke-linejoin="round"`;
  return (
    data && `<path class="${name}" ${paint}${opacity ? ` opacity="${rounded(opacity)}"` : ''} d="${data}"/>\n`
  );
}
