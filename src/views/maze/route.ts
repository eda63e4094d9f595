import type { ContainerView } from '../../containers/view.ts';
import { crossingAbove } from '../../maze/crossings.ts';
import { type Cell, distanceBetween, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Cells } from '../../timeline/board/board.ts';
import type { Replay } from '../../timeline/replay.ts';
import type { Palette } from '../colors/palette.ts';
import { between, type Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import { contains, type View } from '../scene/view.ts';
import { halfDeck } from './bridges.ts';
import { passageBetween } from './marks.ts';

/** More points than this cannot be told apart, and would slow the frame. */
const MOST_POINTS = 12_000;

/** Rings that are smaller, in CSS pixels, have no number and no arrows. */
const SMALLEST_NUMBERED = 13;
const MOST_RINGS = 5000;

/** The route, the walker at its head, and the marks on it. `drawEnds` puts the start and the goals in their turn. */
export function drawRoute(ink: Ink, scene: Scene, palette: Palette, drawEnds: () => void): void {
  const { view } = ink;
  const { route, moves, isReeling } = routeInMotion(scene);
  const points = scene.hidesRoute ? [] : pointsThrough(view, route, moves);
  ink.line(points, ink.size(0.2, 2), palette.accent, view.cellSize < 3 ? 2 * view.density : 0.75);

  const [rings] = view.cellSize < 7 ? [] : (scene.run?.drawnAs('rings') ?? []);
  if (scene.walker !== undefined) {
    const { motion, maze, walker: cell } = scene;
    const here = view.centerOf(cell);
    const glides =
      motion?.walkerBefore !== undefined && view.grid.straightMoves(motion.walkerBefore, cell) < 1.5;
    const place = isReeling
      ? (points.at(-1) ?? here)
      : glides
        ? between(view.centerOf(motion.walkerBefore), here, motion.progress)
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
    ink.disc(place, shown * (size + 2 * Math.round(view.density)), palette.background, Math.sign(shown));
    ink.disc(place, shown * size, palette.walker, Math.sign(shown));
  }
  drawEnds();
  if (rings && scene.run) drawRings(ink, scene.run, rings, palette);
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

const smallRing = (ink: Ink): number => Math.min(ink.size(0.5, 6), ink.size(0, 9));
const ringSize = (ink: Ink): number =>
  ink.view.cellSize < SMALLEST_NUMBERED ? smallRing(ink) : Math.min(ink.size(0.6, 17), ink.size(0, 34));

/** Draws rings, numbered as in their container, each pointing along the ways that are still to be tried. */
function drawRings(ink: Ink, run: Replay, rings: ContainerView, palette: Palette): void {
  const { view } = ink;
  const size = ringSize(ink);
  const cells = rings.entries();
  const drawRing = (center: Point, diameter: number): void => {
    ink.disc(center, diameter, palette.crossroad);
    ink.disc(center, diameter - 2 * Math.max(1, Math.round(diameter * 0.08)), palette.background);
  };
  // Where there is no room to number all rings, the newer ones get their numbers first.
  const numbered: { center: Point; text: string }[] = [];
  for (let i = cells.length - 1; i >= Math.max(0, cells.length - MOST_RINGS); i--) {
    const center = view.centerOf(cells[i]);
    if (!contains(view.pane, center)) continue;
    const isLarge = view.cellSize >= SMALLEST_NUMBERED;
    for (const way of (isLarge && run.display.styles[rings.name]?.untried?.(run.moment, cells[i])) || [])
      drawUntried(ink, center, view.centerOf(way), size, palette);
    if (isLarge && numbered.every((other) => distanceBetween(other.center, center) >= 0.9 * size))
      numbered.push({ center, text: String(i + 1) });
    else drawRing(center, smallRing(ink));
  }
  for (const { center, text } of numbered) {
    drawRing(center, size);
    ink.label({
      ...center,
      text,
      size: Math.round(size * Math.min(0.6, 1.15 / text.length)),
      color: palette.crossroad,
    });
  }
}

/** Draws an untried way: as an arrow in the maze, and as the first piece of its branch in the tree. */
function drawUntried(ink: Ink, center: Point, toward: Point, ring: number, palette: Palette): void {
  const { density, layout, grid } = ink.view;
  const barb = Math.max(0.2 * ring, 3 * density);
  const tip = between(center, toward, (ring / 2 + 1.6 * barb) / distanceBetween(center, toward));
  if (layout === grid) ink.arrowhead(center, tip, barb, Math.max(2 * density, 0.1 * ring), palette.crossroad);
  else ink.line([center, toward], 2.5 * density, palette.crossroad);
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
    const leap = isOnGrid ? Math.max(stride, Math.floor(outside / (1.5 * scale)) - 1) : 1;
    if (bends && leap === 1) points.push(passageBetween(view, route[i], route[i + 1]));
    i += leap;
  }
  const last = view.centerOf(route[whole]);
  points.push(last);
  if (moves > whole) points.push(between(last, view.centerOf(route[whole + 1]), moves - whole));
  return points;
}
