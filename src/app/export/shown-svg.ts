import { escaped } from '../../formats/print/svg.ts';
import type { Size } from '../../maze/grids/grid.ts';
import { css } from '../../views/colors/color.ts';
import type { Palette } from '../../views/colors/palette.ts';
import { baselineOf, Ink, type Label, labelFont } from '../../views/scene/ink.ts';
import { CanvasSurface } from '../../views/surfaces/flat/canvas-surface.ts';
import type { Stencil } from '../../views/surfaces/flat/stencils.ts';
import { type StrokeRun, strokeRunsOf } from '../../views/surfaces/flat/stroke-runs.ts';
import { SMALLEST_TILE, tilesOf } from '../../views/surfaces/flat/tiles.ts';
import type { Pane } from '../../views/surfaces/surface.ts';

/** The thin stroke closes the seams that would show between tiles when the picture is scaled. */
const TILE_PAINT = 'fill="currentColor" stroke="currentColor" stroke-width="0.4" stroke-linejoin="round"';

const brief = (value: number): number => Number(value.toFixed(2));

/** The picture that a surface would draw, as SVG without its closing tag. Cells that are too small to be tiles are embedded as pixels. */
export function svgOf(panes: readonly Pane[], palette: Palette, { width, height }: Size): string {
  const definitions: string[] = [];
  const define = (tag: string, rest: string): string => {
    const id = `d${definitions.length}`;
    definitions.push(`<${tag} id="${id}"${rest}</${tag}>`);
    return `#${id}`;
  };
  const groups = panes.map((pane) => {
    const { scale, pane: rect } = pane.view;
    const isTiled = !pane.isBare && scale >= SMALLEST_TILE;
    const { tiles = [], lines = [] } = isTiled ? tilesOf(pane, palette) : {};
    const ids = new Map<Stencil, string>();
    const uses = tiles.map(({ stencil, x, y, turn, color }) => {
      if (!ids.has(stencil))
        ids.set(stencil, define('path', ` d="${pathOf(stencil, scale)}" ${TILE_PAINT}>`));
      const turned = turn === 0 ? '' : ` rotate(${((180 * turn) / Math.PI).toFixed(3)})`;
      return `<use href="${ids.get(stencil)}" transform="translate(${brief(x)} ${brief(y)})${turned}" color="${css(color)}"/>`;
    });
    const clip = define(
      'clipPath',
      `><rect x="${rect.x}" y="${rect.y}" width="${rect.width}" height="${rect.height}"/>`,
    );
    return [
      `<g clip-path="url(${clip})">`,
      ...(isTiled || pane.isBare ? uses : [pixelsOf(pane, palette, { width, height })]),
      ...strokeRunsOf(lines, pane.ink).map(strokesOf),
      ...pane.ink.labels.map(textOf),
      '</g>',
    ].join('\n');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<defs>${definitions.join('\n')}</defs>`,
    `<rect width="${width}" height="${height}" fill="${css(palette.background)}"/>`,
    ...groups,
    '',
  ].join('\n');
}

const pathOf = (stencil: Stencil, scale: number): string =>
  stencil
    .map((polygon) => `M${polygon.map(({ x, y }) => `${brief(x * scale)} ${brief(y * scale)}`).join(' ')}Z`)
    .join('');

function pixelsOf(pane: Pane, palette: Palette, size: Size): string {
  const surface = new CanvasSurface();
  surface.resize(size);
  surface.draw([{ ...pane, ink: new Ink(pane.view) }], palette);
  return `<image width="${size.width}" height="${size.height}" href="${surface.canvas.toDataURL()}"/>`;
}

function strokesOf({ strokes, width, color, opacity, isSquare }: StrokeRun): string {
  const path = strokes.map(({ x0, y0, x1, y1 }) => `M${[x0, y0, x1, y1].map(brief).join(' ')}`).join('');
  return `<path d="${path}" fill="none" stroke="${css(color)}" stroke-width="${brief(width)}" stroke-opacity="${opacity.toFixed(3)}" stroke-linecap="${isSquare ? 'square' : 'round'}"/>`;
}

function textOf(label: Label): string {
  const { x, text, size, color, halo } = label;
  const rim =
    halo === undefined
      ? ''
      : ` stroke="${css(halo)}" stroke-width="${brief(size / 3)}" stroke-linejoin="round" paint-order="stroke"`;
  return `<text x="${brief(x)}" y="${baselineOf(label)}" text-anchor="middle" style="font: ${labelFont(size)}" fill="${css(color)}"${rim}>${escaped(text)}</text>`;
}
