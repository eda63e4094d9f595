import type { Point } from '../../maze/grids/grid.ts';

// Numbers are drawn as lines, so that SVG, PNG and PDF show the same without a typeface.

/** Each digit is one line through points of a grid that is 3 wide and 6 high. */
const DIGITS = [
  '10 20 31 35 26 16 05 01 10',
  '11 20 26',
  '01 10 20 31 32 06 36',
  '01 10 20 31 32 23 13 23 34 35 26 16 05',
  '26 20 04 34',
  '30 00 03 23 34 35 26 16 05',
  '20 10 01 05 16 26 35 34 23 03',
  '00 30 16',
  '13 02 01 10 20 31 32 23 13 04 05 16 26 35 34 23',
  '16 26 35 31 20 10 01 02 13 33',
];
const [WIDTH, HEIGHT, PITCH] = [3, 6, 4.6];

/** The lines of a whole number, centered on a point. It is `height` high, unless that would make it wider than `room`. */
export function numberLines(number: number, center: Point, height: number, room: number): Point[][] {
  const digits = [...String(number)];
  const width = (digits.length - 1) * PITCH + WIDTH;
  const unit = Math.min(height / HEIGHT, room / width);
  return digits.map((digit, i) =>
    DIGITS[Number(digit)].split(' ').map(([x, y]) => ({
      x: center.x + (i * PITCH + Number(x) - width / 2) * unit,
      y: center.y + (Number(y) - HEIGHT / 2) * unit,
    })),
  );
}
