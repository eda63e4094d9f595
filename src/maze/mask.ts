import { fromLinkText, toLinkText } from './bytes.ts';
import { MAX_SIDE } from './grids/create-grid.ts';
import type { Cell, Grid } from './grids/grid.ts';

/** A black-and-white picture of the shape that a maze should take. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  /** The pixels row by row: 1 inside the shape, 0 outside. */
  readonly inside: Uint8Array;
}

/** A polar grid's outer ring can be this long. */
const WIDEST = 1.5 * MAX_SIDE;

/** Writes a mask as `WIDTHxHEIGHT.RUNS`: the lengths of the runs outside and inside by turns, seven bits to a byte. */
export function packMask({ width, height, inside }: Mask): string {
  const bytes: number[] = [];
  for (let at = 0, value = 0; at < inside.length; value ^= 1) {
    let run = 0;
    for (; inside[at] === value; at++) run++;
    for (; run >= 128; run >>= 7) bytes.push((run & 127) | 128);
    bytes.push(run);
  }
  return `${width}x${height}.${toLinkText(Uint8Array.from(bytes))}`;
}

/** Reads what `packMask` wrote; returns undefined if the text is damaged. */
export function unpackMask(text: string): Mask | undefined {
  const parts = /^(\d{1,4})x(\d{1,4})\.(.*)$/.exec(text);
  const bytes = parts && fromLinkText(parts[3]);
  if (!bytes) return undefined;
  const [width, height] = [Number(parts[1]), Number(parts[2])];
  if (width < 1 || height < 1 || width > WIDEST || height > MAX_SIDE) return undefined;

  const inside = new Uint8Array(width * height);
  let [at, value, run, shift] = [0, 0, 0, 0];
  for (const byte of bytes) {
    run += (byte & 127) * 2 ** shift;
    shift += 7;
    if (byte >= 128) continue;
    inside.fill(value, at, at + run);
    [at, value, run, shift] = [at + run, value ^ 1, 0, 0];
  }
  return at === inside.length ? { width, height, inside } : undefined;
}

/** Reads rows of `#` for inside and `.` or a space for outside. Returns undefined if they hold anything else. */
export function maskFromRows(rows: readonly string[]): Mask | undefined {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0 || width > WIDEST || rows.length > MAX_SIDE) return undefined;
  if (rows.some((row) => /[^#. ]/.test(row))) return undefined;
  const inside = new Uint8Array(width * rows.length).map((_, at) =>
    Number(rows[Math.floor(at / width)][at % width] === '#'),
  );
  return { width, height: rows.length, inside };
}

/**
 * Tells whether a cell lies inside the mask. A mask of the grid's own size names the cells one by one;
 * any other is centered on the drawing, as large as fits.
 */
export function fitMask(mask: Mask, grid: Grid): (cell: Cell) => boolean {
  if (mask.width === grid.width && mask.height === grid.rowCount) {
    return (cell) => mask.inside[grid.row(cell) * mask.width + grid.column(cell)] === 1;
  }
  const { width, height } = grid.extent;
  const scale = maskScale(mask, grid);
  return (cell) => {
    const center = grid.center(cell);
    // The nudge keeps centers off the edges of pixels, where machines could round differently.
    const x = Math.floor((center.x - width / 2) * scale + mask.width / 2 + 1e-6);
    const y = Math.floor((center.y - height / 2) * scale + mask.height / 2 + 1e-6);
    return x >= 0 && x < mask.width && mask.inside[y * mask.width + x] === 1;
  };
}

/** How many pixels of the mask one cell covers, when the mask is as large as fits the grid. */
export function maskScale(mask: Mask, { descriptor, extent }: Grid): number {
  if (descriptor.outline === 'disc') return (2 * farthestFromMiddle(mask)) / extent.width;
  // On a cube a mask goes around the four middle faces, since the rest of the net would cut it up.
  const height = descriptor.outline === 'net' ? extent.height / 3 : extent.height;
  return Math.max(mask.width / extent.width, mask.height / height);
}

function farthestFromMiddle({ width, height, inside }: Mask): number {
  let farthest = 0;
  for (let at = 0; at < inside.length; at++) {
    if (!inside[at]) continue;
    const dx = Math.abs((at % width) + 0.5 - width / 2) + 0.5;
    const dy = Math.abs(Math.floor(at / width) + 0.5 - height / 2) + 0.5;
    farthest = Math.max(farthest, dx * dx + dy * dy);
  }
  return Math.sqrt(farthest);
}
