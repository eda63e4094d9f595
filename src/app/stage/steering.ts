import type { Cell, Grid, Point } from '../../maze/grids/grid.ts';
import { distanceBetween } from '../../maze/sweep.ts';

const [UP, RIGHT, DOWN, LEFT] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const ARROWS = [UP, RIGHT, DOWN, LEFT];
const slant = (x: number, y: number): Point => ({ x: x * Math.SQRT1_2, y: y * Math.SQRT1_2 });

/** The arrow that is most like a direction. */
export const arrowAlong = ({ x, y }: Point): Point =>
  Math.abs(x) > Math.abs(y) ? (x > 0 ? RIGHT : LEFT) : y > 0 ? DOWN : UP;

/** By the key's place on the keyboard, so that WASD works in any layout. */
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
    KeyQ: slant(-1, -1),
    KeyE: slant(1, -1),
    KeyZ: slant(-1, 1),
    KeyC: slant(1, 1),
  }),
);

// Cosines: how well a way must line up with a key to be taken, alone and when the arrows are shared out.
const ROUGHLY = 0.45;
const AT_A_PINCH = 0.15;

/**
 * Which of the ways from a cell a key leads to, on any grid. Where passages slant, the four arrows are shared
 * out among them so that each passage has a key of its own; a key that is left over takes the way most like it.
 */
export function steer(grid: Grid, cell: Cell, ways: readonly Cell[], key: Point): Cell | undefined {
  if (grid.shape === 'square' && !ARROWS.includes(key)) return undefined;
  const here = grid.center(cell);
  const fit = (way: Cell, direction: Point): number => {
    const there = grid.center(way);
    return (
      ((there.x - here.x) * direction.x + (there.y - here.y) * direction.y) / distanceBetween(here, there)
    );
  };

  const share = (
    keys: readonly Point[],
    ways: readonly Cell[],
  ): { score: number; ways: (Cell | undefined)[] } => {
    if (keys.length === 0) return { score: 0, ways: [] };
    const options = [undefined, ...ways.filter((way) => fit(way, keys[0]) > AT_A_PINCH)].map((way) => {
      const rest = share(
        keys.slice(1),
        ways.filter((other) => other !== way),
      );
      return {
        score: rest.score + (way === undefined ? 0 : 10 + fit(way, keys[0])),
        ways: [way, ...rest.ways],
      };
    });
    return options.reduce((best, option) => (option.score > best.score ? option : best));
  };

  const likest = ways.filter((way) => fit(way, key) > ROUGHLY).sort((a, b) => fit(b, key) - fit(a, key))[0];
  return share(ARROWS, ways).ways[ARROWS.indexOf(key)] ?? likest;
}
