import { NONE, type Size } from '../../../maze/grids/grid.ts';
import { type Color, css, mix } from '../../colors/color.ts';
import type { Palette } from '../../colors/palette.ts';
import { Tones } from '../../colors/tones.ts';
import { paintLabel } from '../paint-label.ts';
import type { Pane, Surface } from '../surface.ts';
import { wallsOf } from '../wall-style.ts';
import type { Stencil } from './stencils.ts';
import { type StrokeRun, strokeRunsOf } from './stroke-runs.ts';
import { SMALLEST_TILE, shaded, type Tile, tilesOf } from './tiles.ts';

/** Draws with the 2D canvas, for figures, films and browsers without WebGL. A frame costs by cells, so it suits ordinary sizes. */
export class CanvasSurface implements Surface {
  readonly canvas = document.createElement('canvas');
  private readonly context = this.canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;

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
      const isTiled = !pane.isBare && pane.view.scale >= SMALLEST_TILE;
      const { tiles = [], lines = [] } = isTiled ? tilesOf(pane, palette) : {};
      if (!isTiled && !pane.isBare) this.sampleCells(pane, palette);
      this.drawTiles(tiles, pane.view.scale);
      for (const run of strokeRunsOf(lines, pane.ink)) this.drawStrokes(run);
      for (const label of pane.ink.labels) paintLabel(context, label, palette.font);
      context.restore();
    }
  }

  private drawTiles(tiles: readonly Tile[], scale: number): void {
    const { context } = this;
    const paths = new Map<Stencil, Path2D>();
    let lastColor: Color | undefined;
    for (const { stencil, x, y, turn, color } of tiles) {
      const path = paths.get(stencil) ?? pathOf(stencil);
      paths.set(stencil, path);
      if (color !== lastColor) context.fillStyle = css(color);
      lastColor = color;
      const [cos, sin] = [scale * Math.cos(turn), scale * Math.sin(turn)];
      context.setTransform(cos, sin, -sin, cos, x, y);
      context.fill(path);
    }
    context.resetTransform();
  }

  private sampleCells(pane: Pane, palette: Palette): void {
    const { view, scene } = pane;
    const [left, top, width, height] = Object.values(view.covered).map(Math.round);
    if (width === 0 || height === 0) return;
    const [tones, walls] = [new Tones(palette, scene.lighting), wallsOf(pane, palette)];
    const known = new Map<number, Color>();
    const image = this.context.createImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = view.cellAt(view.toDrawing({ x: left + x + 0.5, y: top + y + 0.5 }));
        const look = cell !== NONE && scene.maze.has(cell) ? scene.board.looks[cell] : NONE;
        if (!known.has(look))
          known.set(
            look,
            look === NONE ? palette.background : mix(tones.colorOf(look), walls.color, walls.haze),
          );
        const color = known.get(look) ?? 0;
        pixels.setInt32(
          4 * (y * width + x),
          ((view.solid && cell !== NONE ? shaded(view, cell, color, palette) : color) << 8) | 255,
        );
      }
    }
    this.context.putImageData(image, left, top);
  }

  private drawStrokes({ strokes, width, color, opacity, isSquare }: StrokeRun): void {
    const { context } = this;
    context.globalAlpha = opacity;
    context.strokeStyle = css(color);
    context.lineWidth = width;
    context.lineCap = isSquare ? 'square' : 'round';
    context.beginPath();
    for (const { x0, y0, x1, y1 } of strokes) {
      context.moveTo(x0, y0);
      // A line of no length at all would be skipped.
      context.lineTo(x1 + 0.001, y1);
    }
    context.stroke();
    context.globalAlpha = 1;
  }
}

function pathOf(stencil: Stencil): Path2D {
  const path = new Path2D();
  for (const [first, ...rest] of stencil) {
    path.moveTo(first.x, first.y);
    for (const { x, y } of rest) path.lineTo(x, y);
  }
  return path;
}
