import type { Cell } from '../../maze/grids/grid.ts';
import { DOWN, RIGHT } from '../../maze/grids/square.ts';
import { type Color, distance, distanceFromBlend, shadesOf } from './colors.ts';
import { BOTH_AXES, type Span } from './frame.ts';
import { bandBetween, CLEAR_LINE, type Dispute, type Line, type Redrawing } from './redrawing.ts';

/** Blur and rounding can weaken a line, but not to less than this share. */
const FAINTEST_SHARE = 0.22;
/** A wall of this many pixels has two faces, which are compared one by one. */
const THICK_WALL = 4;
/** Fewer boundaries than this do not show what is usual for their kind. */
const FEWEST_ALIKE = 6;

/** Where two cells meet, and the line that the picture has there. */
interface Boundary extends Line {
  readonly cell: Cell;
  readonly next: Cell;
}

/** Boundaries that the reading draws alike: all walls or all open, and between the same two colors. */
interface Kind {
  readonly isWall: boolean;
  readonly boundaries: Boundary[];
}

export interface LineComparison {
  readonly disputes: readonly Dispute[];
  /** True if some thin walls have another color than the rest, as a route that was taken for walls has. */
  readonly hasOddWalls: boolean;
}

/** Compares boundaries that should look alike. If some have a clear line and some none, the fewer are disputed. */
export function compareLines(drawn: Redrawing): LineComparison {
  const { fills } = drawn;
  const kinds = kindsOf(drawn);
  const [passages, walls] = [false, true].map((isWall) =>
    kinds.filter((kind) => kind.isWall === isWall).flatMap(({ boundaries }) => boundaries),
  );
  const wallColor: Color | undefined = shadesOf(walls.map(({ color }) => color))[0]?.color;
  const isInWallColor = ({ color, cell, next }: Boundary): boolean =>
    wallColor !== undefined &&
    [cell, next].some((each) => distanceFromBlend(color, wallColor, fills[each]) < CLEAR_LINE * 0.75);
  const [usualPassage, usualWall] = [passages, walls].map(medianOf);
  // A kind of boundary may be too rare to show its own look. Then a passage is odd if it looks like a wall, and a wall if it does not show.
  const isOddAlone = (each: Boundary, isWall: boolean): boolean =>
    isWall
      ? areUnlike(each.strength, usualWall) &&
        each.strength < usualWall &&
        distanceFromBlend(wallColor ?? 0, fills[each.cell], fills[each.next]) > CLEAR_LINE
      : areUnlike(each.strength, usualPassage) &&
        each.strength > Math.max(usualPassage, usualWall / 2) &&
        isInWallColor(each);
  const odd = kinds.flatMap(({ isWall, boundaries }) => {
    const usual = medianOf(boundaries);
    const isRare = boundaries.length < FEWEST_ALIKE;
    return boundaries.filter((each) => (isRare ? isOddAlone(each, isWall) : areUnlike(each.strength, usual)));
  });
  const strays = walls.filter(
    (each) => !isInWallColor(each) && distance(each.color, wallColor ?? 0) > CLEAR_LINE,
  );
  return {
    disputes: odd.map(({ cell, next }) => ({ about: 'line', cell, box: drawn.boxOf(cell, next) })),
    hasOddWalls: strays.length > walls.length / 20,
  };
}

const areUnlike = (a: number, b: number): boolean =>
  Math.max(a, b) >= CLEAR_LINE && Math.min(a, b) < FAINTEST_SHARE * Math.max(a, b);

const medianOf = (lines: readonly Line[]): number =>
  new Uint16Array(lines.length).map((_, i) => lines[i].strength).sort()[lines.length >> 1];

function kindsOf(drawn: Redrawing): Kind[] {
  const { maze, spans, fills, shades, shadeAt } = drawn;
  const kinds = new Map<number, Kind>();
  for (const axis of BOTH_AXES) {
    const [step, stepAcross] = axis === 0 ? [1, maze.width] : [maze.width, 1];
    for (let line = 0; line + 1 < spans[axis].length; line++) {
      const [before, after] = [spans[axis][line], spans[axis][line + 1]];
      const band = bandBetween(before, after);
      const middle = (band[0] + band[1]) >> 1;
      const faces: Span[] =
        after[0] - before[1] < THICK_WALL
          ? [band]
          : [
              [band[0], middle],
              [middle, band[1]],
            ];
      spans[1 - axis].forEach((length, i) => {
        const cell = line * step + i * stepAcross;
        const next = cell + step;
        if (maze.isFloor(cell) !== maze.isFloor(next)) return;
        const isWall = maze.kind === 'walls' && !maze.isOpen(cell, axis === 0 ? RIGHT : DOWN);
        const colors =
          shades.length * Math.min(shadeAt[cell], shadeAt[next]) + Math.max(shadeAt[cell], shadeAt[next]);
        const kind = kinds.get(2 * colors + Number(isWall)) ?? { isWall, boundaries: [] };
        kinds.set(2 * colors + Number(isWall), kind);
        for (const part of isWall ? faces : [band]) {
          const { color, strength } = drawn.lineIn(axis, part, length, fills[cell], fills[next], !isWall);
          kind.boundaries.push({ cell, next, color, strength });
        }
      });
    }
  }
  return [...kinds.values()];
}
