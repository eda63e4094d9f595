import { type Cell, distanceBetween, type Grid, type Point } from '../../maze/grids/grid.ts';

const [UP, RIGHT, DOWN, LEFT] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const ARROWS = [UP, RIGHT, DOWN, LEFT];
const slant = (x: number, y: number): Point => ({ x: x * Math.SQRT1_2, y: y * Math.SQRT1_2 });
const SLANTS = [slant(-1, -1), slant(1, -1), slant(-1, 1), slant(1, 1)];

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
  }),
);

// The least cosine between a way and a direction: for a swipe, for a leftover key, and when keys are shared out.
const LEAST_SWIPE_FIT = 0.7;
const LEAST_LEFTOVER_FIT = 0.45;
const LEAST_SHARED_FIT = 0.15;

type Fit = (way: Cell, direction: Point) => number;

function fitFrom(grid: Grid, cell: Cell): Fit {
  const here = grid.center(cell);
  return (way, { x, y }) => {
    const there = grid.center(way);
    return (
      ((there.x - here.x) * x + (there.y - here.y) * y) / distanceBetween(here, there) / Math.hypot(x, y)
    );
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
export const swipeTo = (grid: Grid, cell: Cell, ways: readonly Cell[], swipe: Point): Cell | undefined =>
  closestWay(fitFrom(grid, cell), ways, swipe, LEAST_SWIPE_FIT);

/**
 * Which of the ways from a cell a key leads to. Where passages slant, the arrows are shared out among them, and the
 * slanted keys among those that are left; a key that is left over takes the way most like it.
 */
export function steer(grid: Grid, cell: Cell, ways: readonly Cell[], key: Point): Cell | undefined {
  if (grid.descriptor.isSquareLattice && !ARROWS.includes(key)) return undefined;
  const fit = fitFrom(grid, cell);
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
