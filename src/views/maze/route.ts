import { crossingAbove } from '../../maze/crossings.ts';
import { type Cell, distanceBetween, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Cells } from '../../timeline/board/board.ts';
import { type Color, mix } from '../colors/color.ts';
import type { Palette } from '../colors/palette.ts';
import { between, type Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import { HIDDEN, type View } from '../scene/view.ts';
import { halfDeck } from './bridges.ts';
import { GLOW, lineBetween, passageBetween, pointsBetween } from './marks.ts';
import { drawRings, ringSize } from './rings.ts';

/** More points than this cannot be told apart, and would slow the frame. */
const MOST_POINTS = 12_000;

const MOST_POINTS_GLOWING = 1500;

/** The route, the walker at its head, and the marks on it. `drawEnds` puts the start and the goals in their turn. */
export function drawRoute(ink: Ink, scene: Scene, palette: Palette, drawEnds: () => void): void {
  const { view } = ink;
  const { route, moves, isReeling } = routeInMotion(scene);
  const points = scene.hidesRoute ? [] : pointsThrough(view, route, moves);
  drawRouteLine(ink, points, scene.lighting?.flood ?? 0, palette);

  const [rings] = view.cellSize < 7 ? [] : (scene.run?.drawnAs('rings') ?? []);
  if (scene.walker !== undefined) {
    const { motion, maze, walker: cell } = scene;
    const here = view.centerOf(cell);
    const glides =
      motion?.walkerBefore !== undefined && view.grid.straightMoves(motion.walkerBefore, cell) < 1.5;
    const place = isReeling
      ? (points.at(-1) ?? here)
      : glides
        ? (lineBetween(view, motion.walkerBefore, cell, motion.progress).at(-1) ?? here)
        : here;
    // The walker goes under a mark, and grows so as to show around it.
    const markSize = rings?.has(cell)
      ? ringSize(ink)
      : cell === maze.start || maze.goals.includes(cell)
        ? ink.size(0.64, 9)
        : 0;
    const grown = Math.max(0, markSize + 2 * Math.round(2.5 * view.density) - ink.size(0.56, 7));
    const size =
      ink.size(0.56, 7) + grown * (motion && motion.walkerBefore !== cell ? motion.progress ** 4 : 1);
    const shown =
      view.layout === view.grid ? shareAboveGround(view, place, motion?.walkerBefore ?? cell, cell) : 1;
    ink.glow(GLOW * shown, () =>
      ink.disc(place, ink.size(2, 22), palette.isDark ? palette.walker : palette.accent),
    );
    ink.disc(place, shown * (size + 2 * Math.round(view.density)), palette.background, Math.sign(shown));
    ink.disc(place, shown * size, palette.walker, Math.sign(shown));
  }
  drawEnds();
  if (rings) drawRings(ink, scene, rings, palette);
}

/** The route glows. As the flood comes it turns white or black, with a rim, so as to show on any color. */
function drawRouteLine(ink: Ink, points: readonly Point[], flood: number, palette: Palette): void {
  const { cellSize, density, scale, layout, grid } = ink.view;
  const change = Math.min(1, 4 * flood);
  const isSquare = grid.descriptor.hasSquareCells;
  const radius = (isSquare ? 0.48 : 0.36) * scale;
  const [width, color] = [
    ink.size(isSquare ? 0.21 : 0.18, cellSize < 3 ? 1.5 : 2),
    mix(palette.accent, palette.floodRoute, change),
  ];
  const draw = (weight: number, shade: Color): void =>
    cellSize < 8 || layout !== grid
      ? ink.line(points, weight, shade, cellSize < 3 ? 2 * density : 0.75)
      : ink.curve(points, radius, weight, shade);
  if (change < 1 && cellSize >= 8 && points.length <= MOST_POINTS_GLOWING)
    ink.glow(GLOW * (1 - change), () =>
      ink.curve(points, 0.7 * radius, Math.min(1.3 * scale, 48 * density), palette.accent, 1),
    );
  if (change > 0 && cellSize >= 3)
    draw(width + 2 * Math.round(change * Math.max(density, 0.055 * scale)), palette.floodRim);
  draw(width, color);
}

/** A walker shrinks into a tunnel's mouth, and grows out of the other. */
function shareAboveGround(view: View, place: Point, from: Cell, to: Cell): number {
  const bridge = crossingAbove(view.grid, from, to);
  if (bridge === NONE) return 1;
  return Math.max(
    0,
    Math.min(1, 3 * (distanceBetween(place, view.centerOf(bridge)) / view.scale - halfDeck(view))),
  );
}

/** On a circle a corridor follows its ring, and leaves it straight toward the outer cell. */
function bendBetween(view: View, from: Cell, to: Cell): Point {
  const { grid } = view;
  const [inner, outer] = [Math.min(from, to), Math.max(from, to)];
  if (view.layout !== grid || grid.row(inner) === grid.row(outer)) return passageBetween(view, from, to);
  return between(view.centerOf(0), view.centerOf(outer), grid.row(inner) / grid.row(outer));
}

/** While a route grows or reels back, the longer of the two is drawn, to a length in between. */
function routeInMotion({ board, motion }: Scene): { route: Cells; moves: number; isReeling: boolean } {
  const now = board.route;
  const before = motion?.routeBefore ?? now;
  const shared = Math.min(now.length, before.length);
  const isSameRoute = shared === 0 ? before.length === 0 : now[shared - 1] === before[shared - 1];
  if (!motion || now.length === before.length || !isSameRoute) {
    return { route: now, moves: now.length - 1, isReeling: false };
  }
  const length = before.length + (now.length - before.length) * motion.progress;
  return {
    route: now.length > before.length ? now : before,
    moves: Math.max(0, length - 1),
    isReeling: true,
  };
}

/** The points of a line through a route's first `moves` moves. */
export function pointsThrough(view: View, route: Cells, moves = route.length - 1): Point[] {
  if (route.length === 0) return [];
  const { grid, pane, scale } = view;
  const isOnGrid = view.layout === grid;
  const whole = Math.floor(moves);
  const points: Point[] = [];
  // Far away every few cells will do. Close up each one counts, but those far outside the pane can be leapt.
  const shareShown = Math.min(1, view.cellsInSight / grid.cellCount);
  const stride = view.cellSize < 3 ? Math.max(1, Math.ceil((whole * shareShown) / MOST_POINTS)) : 1;
  const bends = grid.descriptor.hasRings && view.cellSize >= 3;
  for (let i = 0; i < whole; ) {
    const point = view.centerOf(route[i]);
    points.push(point);
    const outside = Math.max(
      pane.x - point.x,
      point.x - pane.x - pane.width,
      pane.y - point.y,
      point.y - pane.y - pane.height,
    );
    const { isSpace } = grid.descriptor;
    const leap = isOnGrid ? Math.max(stride, isSpace ? 1 : Math.floor(outside / (1.5 * scale)) - 1) : 1;
    const next = route[Math.min(i + leap, whole)];
    if (leap === 1)
      points.push(...(bends ? [bendBetween(view, route[i], next)] : pointsBetween(view, route[i], next)));
    else if (isSpace && distanceBetween(grid.center(route[i]), grid.center(next)) > leap) points.push(HIDDEN);
    i += leap;
  }
  if (moves > whole) points.push(...lineBetween(view, route[whole], route[whole + 1], moves - whole));
  else points.push(view.centerOf(route[whole]));
  return points;
}
