import { createGrid } from '../../maze/grids/create-grid.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { Maze, SOLID } from '../../maze/maze.ts';
import { message, quote, refuse } from '../../messages/message.ts';
import { endsAround } from '../blocks/code.ts';
import { lineAt } from '../common/line-at.ts';
import { NO_MARKS, placeEnds } from '../common/place-ends.ts';
import { AmbiguousError, AXES, type Axes, type Hints, type Reading } from '../common/reading.ts';
import { Notes } from '../text/notes.ts';
import { HEIGHT, numberAt, placeOf, WIDTH } from './find-grid.ts';
import { isObject } from './parse.ts';
import { locate } from './syntax.ts';

const WALLS = /^(?:walls?|obstacles?|blocks|blocked|barriers)$/i;

/** Reads an item of exactly two numbers: a third would tell of a side or a length. */
function pairOf(item: unknown): readonly number[] | undefined {
  if (Array.isArray(item)) return item.length === 2 && item.every(Number.isInteger) ? item : undefined;
  return isObject(item) && Object.keys(item).length === 2 ? placeOf(item) : undefined;
}

/** Reads JSON that has a size and a list of the places that are wall. Returns undefined for other JSON. */
export function readWallList(root: unknown, text: string, hints: Hints): Reading | undefined {
  if (!isObject(root)) return undefined;
  const [width, height] = [numberAt(root, WIDTH), numberAt(root, HEIGHT)];
  const [key, list] = Object.entries(root).find(([name]) => WALLS.test(name)) ?? [];
  if (!width || !height || !key || !Array.isArray(list)) return undefined;
  const pairs = list.map(pairOf).filter((pair) => pair !== undefined);
  if (pairs.length < Math.max(1, list.length)) return undefined;

  const grid = createGrid('square', width, height);
  const cellsBy = (axes: Axes): Cell[] =>
    pairs.map(([a, b]) => (axes === 'xy' ? grid.cellAt(a, b) : grid.cellAt(b, a)));
  const { from, to } = locate(text, [key]);
  const line = lineAt(text, from);
  const isNamed = isObject(list[0]);
  const orders: readonly Axes[] = isNamed ? ['xy'] : hints.axes ? [hints.axes] : AXES;
  const fitting = orders.filter((axes) => !cellsBy(axes).includes(NONE));
  if (fitting.length > 1)
    throw new AmbiguousError(
      message('whichAxes', line),
      fitting.map((axes) => ({ ...hints, axes })),
    );
  const [axes = refuse('wallOutside', line, width, height)] = fitting;

  const maze = new Maze(grid, 'blocks');
  for (const cell of cellsBy(axes)) maze.ground[cell] = SOLID;
  const noted = new Notes(endsAround(text, from, to), isNamed ? undefined : axes).applyTo(
    maze,
    NO_MARKS,
    hints,
  );
  return {
    maze,
    summary: message('readBlocks', width, height, [quote(key)]),
    notices: [...noted.notices, ...placeEnds(maze, noted.marks)],
    alternatives: isNamed ? noted.alternatives : [],
  };
}
