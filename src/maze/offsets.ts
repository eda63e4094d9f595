// Encodes the step from a cell to one of those around it in a few bits. The code needs only the length of a
// row, so it works on any grid.

/** The code for a cell that is not adjacent. Lower codes stand for the cell itself and the eight around it. */
export const FAR = 9;

export function codeOfOffset(offset: number, width: number): number {
  const row = +(offset > 1) - +(offset < -1);
  const column = offset - row * width;
  return column >= -1 && column <= 1 ? 3 * row + column + 4 : FAR;
}

export const offsetOfCode = (code: number, width: number): number =>
  (((code / 3) | 0) - 1) * width + (code % 3) - 1;
