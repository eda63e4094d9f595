import { NONE, type Point } from '../../maze/grids/grid.ts';
import type { Cells } from '../../timeline/board/board.ts';
import type { Palette } from '../colors/palette.ts';
import { between, type Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';

/** More points than this cannot be told apart, and would slow the frame. */
const MOST_POINTS = 12_000;

/** The route, the crossroads on it, and the walker at its head. */
export function drawRoute(ink: Ink, scene: Scene, palette: Palette, underWalker: () => void): void {
  const { view } = ink;
  const { route, moves, isReeling } = routeInMotion(scene);
  const points = scene.hidesRoute ? [] : routePoints(view, route, moves);
  ink.line(points, ink.size(0.2, 2), palette.accent, view.cellSize < 3 ? 2 * view.density : 0.75);

  if (view.cellSize >= 7) {
    for (const cell of scene.run?.drawnAs('rings').flatMap((rings) => [...rings.entries()]) ?? []) {
      const center = view.centerOf(cell);
      ink.disc(center, ink.size(0.54, 6), palette.crossroad);
      ink.disc(center, ink.size(0.54, 6) - 2 * Math.max(1, Math.round(view.scale * 0.08)), palette.floor);
    }
  }
  underWalker();

  if (scene.walker === undefined) return;
  const { motion } = scene;
  const here = view.centerOf(scene.walker);
  const glides =
    motion?.walkerBefore !== undefined && view.grid.straightMoves(motion.walkerBefore, scene.walker) < 1.5;
  let walker = glides ? between(view.centerOf(motion.walkerBefore), here, motion.progress) : here;
  if (isReeling) walker = points[points.length - 1];
  ink.disc(walker, ink.size(0.56, 7) + 2 * Math.round(1.5 * view.density), palette.background);
  ink.disc(walker, ink.size(0.56, 7), palette.walker);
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

function routePoints(view: View, route: Cells, moves: number): Point[] {
  if (route.length === 0) return [];
  const { grid, pane, scale } = view;
  const whole = Math.floor(moves);
  const points: Point[] = [];
  // Far away every few cells will do. Close up each one counts, but those far outside the pane can be leapt.
  const shareShown = Math.min(
    1,
    (view.covered.width * view.covered.height) / (grid.cellCount * scale * scale),
  );
  const stride = view.cellSize < 3 ? Math.max(1, Math.ceil((whole * shareShown) / MOST_POINTS)) : 1;
  const bends = grid.shape === 'polar' && view.cellSize >= 3;
  for (let i = 0; i < whole; ) {
    const point = view.centerOf(route[i]);
    points.push(point);
    const outside = Math.max(
      pane.x - point.x,
      point.x - pane.x - pane.width,
      pane.y - point.y,
      point.y - pane.y - pane.height,
    );
    const leap = Math.max(stride, Math.floor(outside / (1.5 * scale)) - 1);
    if (bends && leap === 1) points.push(passageBetween(view, route[i], route[i + 1]));
    i += leap;
  }
  const last = view.centerOf(route[whole]);
  points.push(last);
  if (moves > whole) points.push(between(last, view.centerOf(route[whole + 1]), moves - whole));
  return points;
}

/** The middle of the side between two neighbors, or the point halfway between any other two cells. */
export function passageBetween(view: View, from: number, to: number): Point {
  const side = view.grid.sideToward(from, to);
  if (side === NONE) return between(view.centerOf(from), view.centerOf(to), 0.5);
  return view.toCanvas(view.grid.sideMiddle(from, side));
}
