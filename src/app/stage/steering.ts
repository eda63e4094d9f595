import { type Cell, distanceBetween, type Grid, NONE, type Point } from '../../maze/grids/grid.ts';
import { DOWNSTAIRS, UPSTAIRS } from '../../maze/grids/sheets.ts';
import type { View } from '../../views/scene/view.ts';

const [UP, RIGHT, DOWN, LEFT] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const ARROWS = [UP, RIGHT, DOWN, LEFT];
const slant = (x: number, y: number): Point => ({ x: x * Math.SQRT1_2, y: y * Math.SQRT1_2 });
const SLANTS = [slant(-1, -1), slant(1, -1), slant(-1, 1), slant(1, 1)];
/** The stairs have no direction in the picture, so these two points only stand for them. */
export const STAIRS = { up: { x: 0, y: 0 }, down: { x: 0, y: 0 } };

/** Keys are named by their place on the keyboard, so that WASD works in any layout. */
export const KEY_DIRECTIONS: ReadonlyMap<string, Point> = new Map(
  Object.entries({
    ArrowUp: UP,
    ArrowRight: RIGHT,
    ArrowDown: DOWN,
    ArrowLeft: LEFT,
    KeyW: UP,
    KeyD: RIGHT,
    KeyS: DOWN,
    KeyA: LEFT,
    KeyQ: SLANTS[0],
    KeyE: SLANTS[1],
    KeyZ: SLANTS[2],
    KeyC: SLANTS[3],
    PageUp: STAIRS.up,
    PageDown: STAIRS.down,
  }),
);

// The least cosine between a way and a direction: for a swipe, for a leftover key, and when keys are shared out.
const LEAST_SWIPE_FIT = 0.7;
const LEAST_LEFTOVER_FIT = 0.45;
const LEAST_SHARED_FIT = 0.15;

type Fit = (way: Cell, direction: Point) => number;

/** In a space, a way leads toward the side by which it leaves, as `view` shows that. A stair fits no direction. */
function fitFrom(grid: Grid, cell: Cell, view: View | undefined): Fit {
  const center = grid.center(cell);
  const shown = ({ x, y }: Point): Point =>
    view?.solid ? view.beside(cell, { x: x - center.x, y: y - center.y }) : { x, y };
  return (way, { x, y }) => {
    const toward = grid.descriptor.isSpace
      ? grid.sideMiddle(cell, grid.sideToward(cell, way))
      : grid.center(way);
    const [here, there] = [shown(center), shown(toward)];
    const distance = distanceBetween(here, there);
    return distance < 1e-6
      ? -1
      : ((there.x - here.x) * x + (there.y - here.y) * y) / distance / Math.hypot(x, y);
  };
}

const closestWay = (fit: Fit, ways: readonly Cell[], direction: Point, least: number): Cell | undefined =>
  ways.filter((way) => fit(way, direction) > least).sort((a, b) => fit(b, direction) - fit(a, direction))[0];

/** Gives each key a way, so that as many ways as possible have a key, and as closely as possible. */
function shareOut(
  fit: Fit,
  keys: readonly Point[],
  ways: readonly Cell[],
): { score: number; ways: (Cell | undefined)[] } {
  if (keys.length === 0) return { score: 0, ways: [] };
  const options = [undefined, ...ways.filter((way) => fit(way, keys[0]) > LEAST_SHARED_FIT)].map((way) => {
    const rest = shareOut(
      fit,
      keys.slice(1),
      ways.filter((other) => other !== way),
    );
    return {
      score: rest.score + (way === undefined ? 0 : 10 + fit(way, keys[0])),
      ways: [way, ...rest.ways],
    };
  });
  return options.reduce((best, option) => (option.score > best.score ? option : best));
}

/** Which of the ways from a cell a swipe leads to, at any angle. */
export const swipeTo = (
  grid: Grid,
  cell: Cell,
  ways: readonly Cell[],
  swipe: Point,
  view?: View,
): Cell | undefined => closestWay(fitFrom(grid, cell, view), ways, swipe, LEAST_SWIPE_FIT);

/**
 * Which of the ways from a cell a key leads to. Where passages slant, the arrows are shared out among them, and the
 * slanted keys among those that are left; a key that is left over takes the way most like it.
 */
export function steer(
  grid: Grid,
  cell: Cell,
  ways: readonly Cell[],
  key: Point,
  view?: View,
): Cell | undefined {
  if (key === STAIRS.up || key === STAIRS.down)
    return ways.find(
      (way) => grid.floors > 1 && way === grid.neighbor(cell, key === STAIRS.up ? UPSTAIRS : DOWNSTAIRS),
    );
  if (grid.descriptor.hasSquareCells && !ARROWS.includes(key)) return undefined;
  const fit = fitFrom(grid, cell, view);
  // On a turned solid, each arrow keeps to one side of the cell, whichever of the sides are open.
  if (view?.solid) {
    const way = shareOut(fit, ARROWS, neighborsOf(grid, cell)).ways[ARROWS.indexOf(key)];
    return ways.find((each) => each === way);
  }
  const byArrow = shareOut(fit, ARROWS, ways).ways;
  const bySlant = shareOut(
    fit,
    SLANTS,
    ways.filter((way) => !byArrow.includes(way)),
  ).ways;
  return (
    [...byArrow, ...bySlant][[...ARROWS, ...SLANTS].indexOf(key)] ??
    closestWay(fit, ways, key, LEAST_LEFTOVER_FIT)
  );
}

/** The cells that touch one, whether or not they are part of the maze. */
export const neighborsOf = (grid: Grid, cell: Cell): Cell[] =>
  Array.from({ length: grid.sideCount }, (_, side) => grid.neighbor(cell, side)).filter(
    (next) => next !== NONE,
  );
