import { type Cell, distanceBetween, type Grid, type Point } from '../../maze/grids/grid.ts';
import { UPSTAIRS } from '../../maze/grids/sheets.ts';
import { beyondSide, type Link, linksOf } from '../../maze/links.ts';
import { type Color, isLight, mix } from '../colors/color.ts';
import { INK, type Palette } from '../colors/palette.ts';
import { outlineOf } from '../maze/outline.ts';
import { between, type Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import { isHidden, type View } from '../scene/view.ts';

/** In smaller cells, in CSS pixels, the two ends of a link have only their color in common, unless the route takes it. */
const SMALLEST_NUMBERED = 12;
/** Smaller text, in CSS pixels, cannot be read. */
const SMALLEST_TEXT = 7;

/**
 * Shows where each open seam and stair comes out: both ends have the same number and color, and those of the cells in hand
 * are joined by a dotted line. On a solid the seams are closed, and need none of this.
 */
export function drawTies(
  ink: Ink,
  scene: Scene,
  palette: Palette,
  floorName: (floor: number) => string,
): void {
  const { maze, board, pointed = [], pace, record } = scene;
  const { grid, solid, pane } = ink.view;
  if (solid && palette.look === 'corridors') drawRim(ink, scene, palette);
  if (solid && scene.showsEnds) drawHiddenEnds(ink, scene, palette);
  const route = new Set(solid ? [] : board.route);
  const links = linksOf(grid).filter(({ ends }) => ends.every(({ cell }) => maze.has(cell)));
  const stairCount = links.filter(({ isStair }) => isStair).length;
  const inHand = [...pointed.slice(0, 2), scene.walker ?? record?.cell].slice(
    0,
    pace === 'fast' ? pointed.length : 3,
  );
  for (const [i, link] of links.entries()) {
    if (solid && !link.isStair) break;
    const isOpen = board.isOpen(maze, link.ends[0].cell, link.ends[1].cell);
    // Along the seams the colors run in order, which shows a twist at a glance.
    const color = link.isStair
      ? palette.regions[i % palette.regions.length]
      : palette.heat[
          Math.floor((palette.heat.length * 0.8 * (i - stairCount)) / (links.length - stairCount))
        ];
    if (isOpen && link.ends.some(({ cell }) => inHand.includes(cell))) drawArc(ink, link, palette.text);
    if (link.isStair) drawStair(ink, link, isOpen ? color : undefined, scene.walker, palette);
    else if (isOpen)
      drawSeamEnds(
        ink,
        link,
        color,
        link.ends.every(({ cell }) => route.has(cell)),
        palette,
      );
  }
  if (grid.floors > 1 && !(solid && pane.isSnug)) drawFloorNames(ink, grid, palette, floorName);
}

/** A fine line along a solid's border parts it from what lies behind. */
function drawRim(ink: Ink, { maze }: Scene, palette: Palette): void {
  const { view } = ink;
  for (const line of outlineOf(maze))
    ink.line(
      line.map((point) => ({ ...view.toCanvas(point), pixels: undefined })),
      1.5 * view.density,
      mix(palette.background, palette.text, 0.28),
    );
}

/** An end on the far side shows through the solid as a ring. */
function drawHiddenEnds(ink: Ink, { maze }: Scene, palette: Palette): void {
  const { view } = ink;
  for (const end of [maze.start, ...maze.goals]) {
    if (!isHidden(view.centerOf(end))) continue;
    const { x, y } = view.beside(end, { x: 0, y: 0 });
    ink.ring({ x, y }, 7 * view.density, 4.5 * view.density, palette.background);
    ink.ring({ x, y }, 7 * view.density, 2 * view.density, end === maze.start ? palette.start : palette.goal);
  }
}

function drawSeamEnds(
  ink: Ink,
  { number, ends }: Link,
  color: Color,
  isOnRoute: boolean,
  palette: Palette,
): void {
  const { view } = ink;
  const text = String(number);
  const hasRoom = view.cellSize >= SMALLEST_NUMBERED;
  const size = Math.round(
    Math.min(10 * view.density, hasRoom ? (1.5 * view.scale) / Math.max(2.4, text.length) : Infinity),
  );
  const isNumbered = hasRoom || isOnRoute;
  for (const { cell, side } of ends) {
    const at = (pixels: number): Point =>
      view.toCanvas(beyondSide(view.grid, cell, side, pixels / view.scale));
    const stub = (isNumbered ? 3 : 5) * view.density;
    ink.line([at(view.density), at(stub)], ink.size(isNumbered ? 0.16 : 0.4, 2), color);
    if (isNumbered)
      ink.label({
        ...at(stub + 0.8 * size),
        text,
        size,
        color: mix(color, palette.text, 0.45),
        halo: palette.background,
      });
  }
}

/** A stair is a triangle that points up or down. It is hollow while the stair is shut, and gives way to the walker. */
function drawStair(
  ink: Ink,
  { number, ends }: Link,
  color: Color | undefined,
  walker: Cell | undefined,
  palette: Palette,
): void {
  const { view } = ink;
  const centers = ends.map(({ cell }) => view.centerOf(cell));
  if (view.solid && color !== undefined) ink.segment(centers[0], centers[1], view.density, color, 0.4);
  for (const [i, { cell, side }] of ends.entries()) {
    const { x, y } = centers[i];
    const [reach, down] = [
      Math.max(Math.min(0.3 * widthAt(view, cell), 12 * view.density), 3.2 * view.density),
      side === UPSTAIRS ? -1 : 1,
    ];
    const corners = [
      { x: x - reach, y: y - 0.7 * down * reach },
      { x, y: y + 1.1 * down * reach },
      { x: x + reach, y: y - 0.7 * down * reach },
    ];
    const outline = [...corners, corners[0]];
    if (color === undefined || cell === walker) {
      ink.line(outline, ink.size(0.06), palette.faintText);
      continue;
    }
    ink.line(outline, 0.7 * reach + 3 * view.density, palette.background);
    ink.line(outline, 0.7 * reach, color);
    ink.disc({ x, y }, 1.2 * reach, color);
    const text = String(number);
    const size = Math.round(Math.min(16 * view.density, reach * (text.length > 1 ? 1.45 : 1.75)));
    if (size >= SMALLEST_TEXT * view.density)
      ink.label({ x, y: y - 0.14 * down * reach, text, size, color: isLight(color) ? INK : 0xffffff });
  }
}

const widthAt = (view: View, cell: Cell): number =>
  distanceBetween(view.beside(cell, { x: -0.5, y: 0 }), view.beside(cell, { x: 0.5, y: 0 }));

/** A dotted line that bows, so that it is not taken for a corridor. */
function drawArc(ink: Ink, { ends }: Link, color: Color): void {
  const { view } = ink;
  const [from, to] = ends.map(({ cell, side }) => view.toCanvas(view.grid.sideMiddle(cell, side)));
  if (isHidden(from) || isHidden(to)) return;
  const [middle, bow] = [
    between(from, to, 0.5),
    view.solid ? 0 : Math.min(0.25, (90 * view.density) / distanceBetween(from, to)),
  ];
  const top = { x: middle.x + bow * (to.y - from.y), y: middle.y - bow * (to.x - from.x) };
  const shares = Array.from({ length: 25 }, (_, i) => i / 24);
  ink.dotted(
    shares.map((share) => between(between(from, top, share), between(top, to, share), share)),
    2.5 * view.density,
    color,
  );
}

/** A floor's name stands above its top left corner or, on the solid, beside whichever corner is farthest left. */
function drawFloorNames(ink: Ink, grid: Grid, palette: Palette, floorName: (floor: number) => string): void {
  const { view } = ink;
  const size = Math.round(12 * view.density);
  for (const [floor, corner] of grid.sheets.entries()) {
    const text = floorName(floor);
    const half = 0.3 * size * text.length;
    const edge = Array.from({ length: 2 * grid.width }, (_, i) =>
      view.beside(grid.cellOf([i >> 1, (i & 1) * (grid.height - 1), floor]), { x: 0, y: 0 }),
    );
    const leftmost = edge.reduce((best, point) => (point.x < best.x ? point : best));
    const flat = view.toCanvas(corner);
    const at = view.solid
      ? { x: Math.max(view.pane.x + half + 2, leftmost.x - view.scale - half - size / 2), y: leftmost.y }
      : { x: flat.x + half, y: flat.y - (grid.wrap === 'torus' ? 2 : 0.8) * size };
    ink.label({ ...at, text, size, color: palette.faintText, halo: palette.background });
  }
}
