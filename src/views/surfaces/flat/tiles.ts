import { type Cell, distanceBetween, NONE, type Point } from '../../../maze/grids/grid.ts';
import { CLEAR_CORNERS, fieldOf, GROUND, OPEN, SOLID_GROUND } from '../../../timeline/board/look.ts';
import { type Color, mix } from '../../colors/color.ts';
import type { Palette } from '../../colors/palette.ts';
import { Tones } from '../../colors/tones.ts';
import { between, type Stroke } from '../../scene/ink.ts';
import { isHidden, type View } from '../../scene/view.ts';
import type { Pane } from '../surface.ts';
import { CORNER_COVER, corridorOf, shadowOf, threadOf, wallsOf } from '../wall-style.ts';
import { cornerStencil, corridorStencil, offsetIn, type Stencil } from './stencils.ts';

/** A stencil, filled with a color at a point of the canvas. */
export interface Tile extends Point {
  readonly stencil: Stencil;
  /** How far it is turned clockwise, in radians. */
  readonly turn: number;
  readonly color: Color;
}

/** Below this cell size in pixels, cells are not tiles: each pixel takes one cell's color, and walls are left out. */
export const SMALLEST_TILE = 4;

/** A pane's cells as tiles, from the bottom up, and the lines that go over them. Cells that look alike share a stencil. */
export function tilesOf(pane: Pane, palette: Palette): { tiles: Tile[]; lines: Stroke[] } {
  const { view, scene } = pane;
  const { grid } = view;
  const [tones, walls, corridor] = [
    new Tones(palette, scene.lighting),
    wallsOf(pane, palette),
    corridorOf(pane),
  ];
  const cut = {
    pixel: 1 / view.scale,
    overlap: (view.isAligned ? (view.wallWidth % 2) / 2 : 0.7) / view.scale,
  };
  const hasCorridors = palette.look === 'corridors';
  const layers: Tile[][] = [[], [], [], []];
  const stencils = new Map<number, Stencil>();
  const lines: Stroke[] = [];

  for (const cell of view.visibleCells()) {
    if (!scene.maze.has(cell)) continue;
    const look = scene.board.looks[cell];
    const [open, corners, color] = [fieldOf(look, OPEN), fieldOf(look, CLEAR_CORNERS), tones.colorOf(look)];
    const { model, turn } = modelOf(pane, cell);
    const { x, y } = view.beside(cell, { x: 0, y: 0 });
    const lay = (layer: number, bits: number, fill: Color, make: () => Stencil): void => {
      const key = (model * 64 + bits) * layers.length + layer;
      const stencil = stencils.get(key) ?? make().map(clockwise);
      stencils.set(key, stencil);
      // A solid's cells come from the back to the front, and each must cover all of those before it.
      if (view.solid) layers[0].push(draped(view, cell, stencil, shaded(view, cell, fill, palette)));
      else layers[layer].push({ stencil, x, y, turn, color: fill });
    };
    const ground = mix(color, walls.color, hasCorridors ? walls.opacity : 0);
    if (ground !== palette.background || view.solid)
      lay(0, 0, ground, () => [
        grid
          .polygon(model)
          .map(offsetIn(grid, model))
          .map(({ x, y }) => ({ x: x * (1 + cut.overlap), y: y * (1 + cut.overlap) })),
      ]);
    if (!hasCorridors) {
      if (fieldOf(look, GROUND) !== SOLID_GROUND || walls.opacityOnBlocks > 0)
        lines.push(...wallsAhead(pane, cell, walls));
      continue;
    }
    if (corners)
      lay(1, corners, mix(ground, color, CORNER_COVER), () => cornerStencil(grid, model, corners, cut));
    lay(2, open, color, () => corridorStencil(grid, model, open, corridor, cut));
    const thread = corners ? 0 : tones.threadOf(look);
    if (thread > 0)
      lay(3, open, mix(color, tones.threadColor, thread), () =>
        corridorStencil(grid, model, open, threadOf(view), cut),
      );
  }
  return { tiles: layers.flat(), lines };
}

export function shaded({ solid }: View, cell: Cell, color: Color, palette: Palette): Color {
  const shadow = shadowOf(palette);
  return solid ? mix(color, shadow.color, shadow.strength * solid.shadeOf(cell)) : color;
}

/** Lays a stencil over a cell of a solid. Its straight edges get points between their ends, so that they bend. */
function draped(view: View, cell: Cell, stencil: Stencil, color: Color): Tile {
  const longest = 14 / view.cellSize;
  const polygons = stencil.map((polygon) =>
    polygon.flatMap((from, i) => {
      const to = polygon[(i + 1) % polygon.length];
      const pieces = Math.ceil(distanceBetween(from, to) / longest);
      return Array.from({ length: pieces }, (_, piece) => {
        const { x, y } = view.beside(cell, between(from, to, piece / pieces));
        return { x: x / view.scale, y: y / view.scale };
      });
    }),
  );
  return { stencil: polygons, x: 0, y: 0, turn: 0, color };
}

/** The first cell that has this cell's shape, and how far it must be turned to lie as this one does. */
function modelOf({ view: { grid } }: Pane, cell: Cell): { model: Cell; turn: number } {
  const [row, column] = [grid.row(cell), grid.column(cell)];
  if (!grid.descriptor.hasRings)
    return { model: grid.descriptor.neighborsAbove === 'alternating' ? (row + column) & 1 : 0, turn: 0 };
  const model = grid.rowStart(row);
  return { model, turn: (2 * Math.PI * column) / (grid.rowStart(row + 1) - model) };
}

/** Polygons that overlap would cancel each other if they ran opposite ways. */
function clockwise(polygon: readonly Point[]): readonly Point[] {
  const area = polygon.reduce((sum, { x, y }, i) => {
    const next = polygon[(i + 1) % polygon.length];
    return sum + x * next.y - next.x * y;
  }, 0);
  return area < 0 ? polygon.toReversed() : polygon;
}

/** The walls between a cell and those after it. */
function wallsAhead(
  { view, scene }: Pane,
  cell: Cell,
  { color, width, opacity }: ReturnType<typeof wallsOf>,
): Stroke[] {
  const strokes: Stroke[] = [];
  const isSquare = view.grid.descriptor.hasSquareCells === true;
  for (let side = 0; side < (view.grid.edgeCount ?? view.grid.sideCount); side++) {
    const next = scene.maze.neighbor(cell, side);
    if (
      next === NONE ||
      (next < cell && !view.grid.isLink(cell, next)) ||
      scene.board.looks[cell] & (1 << side)
    )
      continue;
    const points = view.grid.sideLine(cell, side).map((point) => view.toCanvas(point));
    if (points.some(isHidden)) continue;
    for (const [i, to] of points.slice(1).entries())
      strokes.push({ x0: points[i].x, y0: points[i].y, x1: to.x, y1: to.y, width, color, opacity, isSquare });
  }
  return strokes;
}
