import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import { RIGHT } from '../../maze/grids/square.ts';
import { mix } from '../colors/color.ts';
import type { Palette } from '../colors/palette.ts';
import { Tones } from '../colors/tones.ts';
import type { Ink, Stroke } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';

/** The smallest cell in which a bridge is drawn, in CSS pixels. */
const SMALLEST_BRIDGE = 5;

/** Half the width of a bridge's deck, in cells. */
export const halfDeck = ({ wallWidth, scale }: View): number => 0.5 - wallWidth / scale / 2;

/**
 * Two lines beside a bridge, `aside` pixels to either side, each from `reach` pixels before its middle to as
 * many after.
 */
function linesBeside(ink: Ink, cell: Cell, aside: number, reach: number): Point[][] {
  const { x, y } = ink.view.centerOf(cell);
  return [-aside, aside].map((out) =>
    [-reach, reach].map((along) =>
      isTunnelLevel(ink, cell) ? { x: x + out, y: y + along } : { x: x + along, y: y + out },
    ),
  );
}

/** The crossings in sight whose tunnels have been dug. */
export function bridgesIn({ view }: Ink, { board }: Scene): Set<Cell> {
  const cells = view.grid.bridges && view.cellSize >= SMALLEST_BRIDGE ? [...view.visibleCells()] : [];
  return new Set(cells.filter((cell) => board.looks[cell] & view.grid.tunnelSides(cell)));
}

/** Draws the gap on either side of each bridge, and beyond it the tunnel's mouth in the bridge's shadow. */
export function drawTunnels(
  ink: Ink,
  bridges: ReadonlySet<Cell>,
  { board, lighting }: Scene,
  palette: Palette,
): void {
  const { view } = ink;
  const { scale, wallWidth } = view;
  const tones = new Tones(palette, lighting);
  for (const cell of bridges) {
    const stride = isTunnelLevel(ink, cell) ? 1 : view.grid.width;
    for (const [from, to] of linesBeside(ink, cell, (scale - wallWidth / 2) / 2, (scale - wallWidth / 2) / 2))
      ink.segment(from, to, wallWidth / 2, palette.wall, 1, true);
    const mouths = linesBeside(ink, cell, scale / 2, Math.max(0, scale / 2 - wallWidth));
    for (const [i, [from, to]] of mouths.entries()) {
      const floor = tones.colorOf(board.looks[cell + (2 * i - 1) * stride]);
      ink.segment(
        from,
        to,
        Math.min(wallWidth, scale - wallWidth),
        mix(floor, 0, palette.isDark ? 0.16 : 0.08),
        1,
        true,
      );
    }
  }
}

/** Cuts every line drawn so far where it runs through a tunnel, and then draws the rails on top. */
export function drawBridges(ink: Ink, bridges: ReadonlySet<Cell>, palette: Palette): void {
  if (bridges.size === 0) return;
  const { view } = ink;
  ink.strokes = ink.strokes.flatMap((stroke) => piecesOf(ink, stroke, bridges));
  const hasCorridors = palette.look === 'corridors';
  const width = ink.size(hasCorridors ? 0.1 : 0.08);
  // Among lines, a rail must stand out from the wall at its ends, and from the floor between.
  const color = hasCorridors
    ? palette.wall
    : palette.isDark
      ? palette.text
      : mix(palette.wall, palette.floor, 0.42);
  const deck = halfDeck(view) * view.scale;
  for (const cell of bridges)
    for (const rail of linesBeside(ink, cell, deck + width / 2, hasCorridors ? deck : view.scale - deck))
      ink.line(rail, width, color);
}

const isTunnelLevel = ({ view }: Ink, cell: Cell): boolean =>
  (view.grid.tunnelSides(cell) & (1 << RIGHT)) !== 0;

function piecesOf(ink: Ink, stroke: Stroke, bridges: ReadonlySet<Cell>): Stroke[] {
  const { view } = ink;
  const { x0, y0, x1, y1, width } = stroke;
  const isLevel = y0 === y1;
  const [along, aside] = isLevel ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const [from, to] = [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ]
    .sort((a, b) => a[along] - b[along])
    .map((point) => view.toDrawing(point));
  if (from[aside] !== to[aside] || Math.abs((from[aside] % 1) - 0.5) > 0.15) return [stroke];

  // Round ends stop under the rails.
  const reach = halfDeck(view) + (0.6 * width) / view.scale;
  const stops = [from[along]];
  for (let at = Math.floor(from[along]); at <= to[along]; at++) {
    const cell = view.cellAt({ ...from, [along]: at + 0.5 });
    if (
      cell !== NONE &&
      bridges.has(cell) &&
      isTunnelLevel(ink, cell) === isLevel &&
      from[along] !== to[along]
    )
      stops.push(at + 0.5 - reach, at + 0.5 + reach);
  }
  if (stops.length === 1) return [stroke];
  stops.push(to[along]);
  const pieces: Stroke[] = [];
  for (let i = 0; i < stops.length; i += 2) {
    const [a, b] = [stops[i], Math.min(stops[i + 1], to[along])].map((at) =>
      view.toCanvas({ ...from, [along]: at }),
    );
    if (a[along] < b[along]) pieces.push({ ...stroke, x0: a.x, y0: a.y, x1: b.x, y1: b.y });
  }
  return pieces;
}
