import { type Cell, NONE, type Point, type Size } from '../../../maze/grids/grid.ts';
import { fieldOf, GROUND, SOLID_GROUND } from '../../../timeline/board/look.ts';
import { type Color, css } from '../../colors/color.ts';
import type { Palette } from '../../colors/palette.ts';
import type { Stroke } from '../../scene/ink.ts';
import { ColorTable } from '../gl/color-table.ts';
import { paintLabel } from '../paint-label.ts';
import type { Pane, Surface } from '../surface.ts';
import { wallsOf } from '../wall-style.ts';

/** Below this cell size, the surface samples one color per pixel and leaves out the walls. */
const SMALLEST_DRAWN_CELL = 4;

/** Draws with the 2D canvas, for browsers without WebGL. A frame costs by cells, so it suits ordinary sizes. */
export class CanvasSurface implements Surface {
  readonly canvas = document.createElement('canvas');
  private readonly context = this.canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  private table: ColorTable | undefined;

  resize({ width, height }: Size): void {
    Object.assign(this.canvas, { width, height });
  }

  draw(panes: readonly Pane[], palette: Palette): void {
    const { context, canvas } = this;
    context.fillStyle = css(palette.background);
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (const pane of panes) {
      const { x, y, width, height } = pane.view.pane;
      context.save();
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      if (!pane.isBare)
        this[pane.view.cellSize >= SMALLEST_DRAWN_CELL ? 'drawCells' : 'sampleCells'](pane, palette);
      for (const stroke of pane.ink.strokes) this.drawStroke(stroke);
      for (const label of pane.ink.labels) paintLabel(context, label, palette.font);
      context.restore();
    }
  }

  private drawCells(pane: Pane, palette: Palette): void {
    const { context } = this;
    const { view, scene } = pane;
    const colorOf = this.cellColors(pane, palette);
    const walls = wallsOf(pane, palette);
    const fills = new Map<Color, Path2D>();
    const wallPath = new Path2D();
    const trace = (path: Path2D, points: readonly Point[]): void => {
      points.forEach((point, i) => {
        const { x, y } = view.toCanvas(point);
        if (i === 0) path.moveTo(x, y);
        else path.lineTo(x, y);
      });
    };
    for (const cell of view.visibleCells()) {
      if (!scene.maze.has(cell)) continue;
      const fill = fills.get(colorOf(cell)) ?? new Path2D();
      fills.set(colorOf(cell), fill);
      trace(fill, view.grid.polygon(cell));
      const look = scene.board.looks[cell];
      if (fieldOf(look, GROUND) === SOLID_GROUND && walls.opacityOnBlocks === 0) continue;
      for (let side = 0; side < view.grid.sideCount; side++) {
        const isOurs = scene.maze.neighbor(cell, side) > cell;
        if (isOurs && (look & (1 << side)) === 0) trace(wallPath, view.grid.sideLine(cell, side));
      }
    }
    for (const [color, path] of fills) {
      context.fillStyle = css(color);
      context.fill(path);
    }
    context.strokeStyle = css(walls.color);
    context.lineWidth = walls.width;
    context.lineCap = view.grid.descriptor.isSquareLattice ? 'square' : 'round';
    context.globalAlpha = walls.opacity;
    context.stroke(wallPath);
    context.globalAlpha = 1;
  }

  private sampleCells(pane: Pane, palette: Palette): void {
    const { view, scene } = pane;
    const [left, top, width, height] = Object.values(view.covered).map(Math.round);
    if (width === 0 || height === 0) return;
    const colorOf = this.cellColors(pane, palette);
    const image = this.context.createImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    const corner = view.toDrawing({ x: left + 0.5, y: top + 0.5 });
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = view.grid.locate(corner.x + x / view.scale, corner.y + y / view.scale);
        const color = cell !== NONE && scene.maze.has(cell) ? colorOf(cell) : palette.background;
        pixels.setInt32(4 * (y * width + x), (color << 8) | 255);
      }
    }
    this.context.putImageData(image, left, top);
  }

  private cellColors(pane: Pane, palette: Palette): (cell: Cell) => Color {
    const table = this.table?.palette === palette ? this.table : new ColorTable(palette);
    this.table = table;
    table.update(pane);
    return (cell) => table.colorOf(pane.scene.board.looks[cell]);
  }

  private drawStroke({ x0, y0, x1, y1, width, color, opacity, isSquare }: Stroke): void {
    const { context } = this;
    context.globalAlpha = opacity;
    context.strokeStyle = css(color);
    context.lineWidth = width;
    context.lineCap = isSquare ? 'square' : 'round';
    context.beginPath();
    context.moveTo(x0, y0);
    // A line of no length at all would be skipped.
    context.lineTo(x1 + 0.001, y1);
    context.stroke();
    context.globalAlpha = 1;
  }
}
