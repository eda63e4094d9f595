import { gridOf } from '../../maze/grids/create-grid.ts';
import { type Cell, type Grid, NONE } from '../../maze/grids/grid.ts';
import { stairsFrom, stairsOf } from '../../maze/stairs.ts';
import { quote, refuse } from '../../messages/message.ts';

// The field `stairs`, which version 3 of the format adds, lists the lower end of each stair, open or shut.

export const writeStairs = (grid: Grid): number[][] =>
  Array.from(stairsOf(grid), (cell) => grid.placeOf(cell));

export function withStairs(given: unknown, plain: Grid): Grid {
  const { shape, width, height, floors, wrap } = plain;
  const footOf = (place: unknown): Cell => {
    const cell = plain.cellOf(place);
    return cell !== NONE && plain.sheetOf(cell) < floors - 1 ? cell : refuse('badStair', quote(place));
  };
  const feet = [given].flat().map(footOf);
  return floors > 1 ? gridOf({ shape, width, height, floors, wrap, stairs: stairsFrom(plain, feet) }) : plain;
}
