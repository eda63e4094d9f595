import type { Hints, Role } from '../common/reading.ts';
import { assignedRoles } from '../common/role-assignment.ts';
import { type Color, colorAt, colorNamed, distance, nearestAmong, SAME_COLOR } from './colors.ts';
import type { Ink, Pixels } from './ink.ts';

/** The roles that the user has given to colors. A color that is nearly the same has the same role. */
export class ColorRoles {
  private readonly given: readonly { color: Color; role: Role }[];

  constructor(hints: Hints) {
    this.given = assignedRoles(hints).flatMap(({ name, role }) => {
      const color = colorNamed(name);
      return color === undefined ? [] : [{ color, role }];
    });
  }

  has(role: Role): boolean {
    return this.given.some((each) => each.role === role);
  }

  of(color: Color): Role | undefined {
    const near = this.given.filter((each) => distance(each.color, color) < SAME_COLOR);
    return near.sort((a, b) => distance(a.color, color) - distance(b.color, color))[0]?.role;
  }

  /** `byItself` is what the reader would have said. */
  isWall(color: Color, byItself: boolean): boolean {
    const role = this.of(color);
    return role === undefined ? byItself && !this.has('wall') : role === 'wall';
  }
}

const UNDECIDED = 2;

/**
 * Sorts pixels into wall and floor by the nearest color of the palette. What is ignored is filled in from its
 * surroundings.
 */
export function inkOfColors(pixels: Pixels, palette: readonly Color[], roleOf: (color: Color) => Role): Ink {
  const { width, height } = pixels;
  const nearest = nearestAmong(palette);
  const bitOf = palette.map((color) =>
    roleOf(color) === 'ignore' ? UNDECIDED : Number(roleOf(color) === 'wall'),
  );
  const bits = new Uint8Array(width * height).map((_, at) => bitOf[nearest(colorAt(pixels, at))]);
  if (bits.includes(UNDECIDED)) fillIn(bits, width);
  return { width, height, bits, isCrisp: true };
}

function fillIn(bits: Uint8Array, width: number): void {
  const queue = new Int32Array(bits.length);
  let count = 0;
  for (let at = 0; at < bits.length; at++) if (bits[at] !== UNDECIDED) queue[count++] = at;
  if (count === 0) bits.fill(0);
  const spread = (from: number, to: number): void => {
    if (bits[to] !== UNDECIDED) return;
    bits[to] = bits[from];
    queue[count++] = to;
  };
  for (let head = 0; head < count; head++) {
    const at = queue[head];
    if (at % width > 0) spread(at, at - 1);
    if ((at + 1) % width > 0) spread(at, at + 1);
    spread(at, at - width);
    spread(at, at + width);
  }
}
