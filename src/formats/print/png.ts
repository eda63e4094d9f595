import type { Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { ExportOptions } from '../common/export-options.ts';
import { withEmbeddedMaze } from '../pictures/embedded.ts';
import { pngOfPixels } from '../pictures/png-chunks.ts';
import { Coverage } from './coverage.ts';
import { channelsOf, layersOf } from './drawing.ts';
import { pngSize } from './png-size.ts';

export function writePng(maze: Maze, options: ExportOptions): Uint8Array {
  const { width, height, scale } = pngSize(maze, options.size);
  const isSquare = maze.grid.descriptor.hasSquareCells;
  const thickness = Math.max(1, isSquare ? Math.round(options.walls * scale) : options.walls * scale);
  // Walls of an odd thickness are centered on a pixel, not between two. Blocks have only a border, of even thickness.
  const wall =
    maze.kind === 'blocks' && isSquare ? 2 * Math.round(thickness / 2 - (scale < 4 ? 0.5 : 0)) : thickness;
  const { extent } = maze.grid;
  const [left, top] = [width - extent.width * scale, height - extent.height * scale].map(
    (spare) => Math.round(spare / 2) + (isSquare ? (wall % 2) / 2 : 0),
  );
  const toPixels = ({ x, y }: Point): Point => ({ x: left + x * scale, y: top + y * scale });

  const data = new Uint8ClampedArray(3 * width * height);
  const paper = channelsOf(options.background);
  for (let at = 0; at < data.length; at++) data[at] = paper[at % 3];
  const coverage = new Coverage(width, height);
  for (const layer of layersOf(maze, { ...options, walls: wall / scale })) {
    for (const shape of layer.shapes) {
      if (layer.width === undefined) coverage.polygon(shape.map(toPixels), !layer.overlaps);
      else coverage.line(shape.map(toPixels), layer.width * scale, layer.hasSquareEnds ?? false);
    }
    blend(data, coverage.values, channelsOf(layer.color), layer.opacity ?? 1);
    coverage.values.fill(0);
  }
  return withEmbeddedMaze(pngOfPixels(width, height, data), maze);
}

function blend(
  data: Uint8ClampedArray,
  coverage: Uint8ClampedArray,
  color: readonly number[],
  opacity: number,
): void {
  for (let at = 0; at < coverage.length; at++) {
    if (coverage[at] === 0) continue;
    const share = (opacity * coverage[at]) / 255;
    for (let channel = 0; channel < 3; channel++)
      data[3 * at + channel] += share * (color[channel] - data[3 * at + channel]);
  }
}
