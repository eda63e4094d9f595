/*
 * Edits are a few changes on top of a maze, kept as a text with commas between them. They name cells by x and y, so
 * that they outlast a change of size.
 *   s3.4      the start is at (3, 4)
 *   g3.4      the first goal is there; g3.4.1 is the second goal
 *   o3.4.1    side 1 of that cell is open; among blocks, o3.4 is floor
 *   x3.4.1    that side is shut; among blocks, x3.4 is solid
 */
import { crossingOn } from './crossings.ts';
import { reopenEnds } from './ends.ts';
import { type Cell, NONE } from './grids/grid.ts';
import { FLOOR, Maze, SOLID } from './maze.ts';

/** What can be opened and shut: a side of a cell or, without a side, a whole block. */
export interface Spot {
  readonly cell: Cell;
  readonly side?: number;
}

export interface Edited {
  readonly base: Maze;
  readonly maze: Maze;
  /** The edits that fit the base. The others are left out of the maze. */
  readonly edits: string;
  /** The spots that the edits have changed. */
  readonly spots: readonly Spot[];
}

interface Edit extends Spot {
  readonly text: string;
  readonly kind: string;
}

/** The start, and then the goals. An end goes by its place in this list. */
export const endsOf = ({ start, goals }: Maze): Cell[] => [start, ...goals];

export const isOpenAt = (maze: Maze, { cell, side }: Spot): boolean =>
  side === undefined ? maze.isFloor(cell) : maze.isOpen(cell, side);

/** The border and the crossings of a weave cannot be changed, and no block can lie on an end. */
export function canToggle(maze: Maze, { cell, side }: Spot): boolean {
  if (!maze.has(cell) || (side === undefined) !== (maze.kind === 'blocks')) return false;
  if (side === undefined) return !endsOf(maze).includes(cell);
  const next = side < maze.grid.sideCount ? maze.neighbor(cell, side) : NONE;
  return (
    next !== NONE && maze.isFloor(cell) && maze.isFloor(next) && crossingOn(maze.grid, cell, next) === NONE
  );
}

export function applyEdits(base: Maze, text: string): Edited {
  if (text === '') return { base, maze: base, edits: '', spots: [] };
  const all = editsIn(base, text);
  const toggles = all.filter(({ kind }) => kind === 'o' || kind === 'x');
  const cells = toggles.length > 0 && { open: base.open.slice(), ground: base.ground.slice() };
  const maze = Maze.from({ ...base.toData(), ...cells });
  const toggle = (edit: Edit): boolean => canToggle(maze, edit) && setOpen(maze, edit, edit.kind === 'o');
  // An end may stand where a block was taken away, and a block where an end stood.
  const fitting = new Set([
    ...toggles.filter((edit) => edit.kind === 'o' && toggle(edit)),
    ...moveEnds(
      maze,
      all.filter((edit) => !toggles.includes(edit)),
    ),
    ...toggles.filter((edit) => edit.kind === 'x' && toggle(edit)),
  ]);
  return {
    base,
    maze,
    edits: textOf(all.filter((edit) => fitting.has(edit))),
    spots: toggles.filter((edit) => fitting.has(edit) && isOpenAt(base, edit) !== isOpenAt(maze, edit)),
  };
}

/** The edits with one of the ends moved to a cell. */
export function withEndAt({ base, edits }: Edited, end: number, cell: Cell): string {
  const others = editsIn(base, edits).filter((edit) => endOf(edit) !== end);
  const text = `${end === 0 ? 's' : 'g'}${placeOf(base, { cell, side: end > 1 ? end - 1 : undefined })}`;
  return textOf(cell === endsOf(base)[end] ? others : [...others, { text }]);
}

/** The edits with a spot opened if it is shut, and shut if it is open. */
export function withToggled({ base, maze, edits }: Edited, given: Spot): string {
  const spot = fromLowerCell(maze, given);
  const [place, opens] = [placeOf(base, spot), !isOpenAt(maze, spot)];
  const others = editsIn(base, edits).filter(
    (edit) => endOf(edit) !== undefined || edit.text.slice(1) !== place,
  );
  return textOf(opens === isOpenAt(base, spot) ? others : [...others, { text: (opens ? 'o' : 'x') + place }]);
}

const editsIn = ({ grid }: Maze, edits: string): Edit[] =>
  edits
    .split(',')
    .filter(Boolean)
    .map((text) => {
      const [x, y, side] = text.slice(1).split('.').map(Number);
      return { text, kind: text[0], cell: grid.cellAt(x, y), side };
    });

const textOf = (edits: readonly { text: string }[]): string => edits.map(({ text }) => text).join();

const placeOf = ({ grid }: Maze, { cell, side }: Spot): string =>
  [grid.column(cell), grid.row(cell), side ?? []].flat().join('.');

const endOf = ({ kind, side = 0 }: Edit): number | undefined => ({ s: 0, g: 1 + side })[kind];

/** A wall has two sides, and goes by one of them. */
function fromLowerCell(maze: Maze, { cell, side }: Spot): Spot {
  const next = side === undefined ? cell : maze.neighbor(cell, side);
  return next < cell ? { cell: next, side: maze.grid.sideFacing(next, cell) } : { cell, side };
}

function setOpen(maze: Maze, { cell, side }: Spot, isOpen: boolean): true {
  if (side === undefined) maze.ground[cell] = isOpen ? FLOOR : SOLID;
  else if (isOpen) maze.removeWall(cell, maze.neighbor(cell, side));
  else maze.addWall(cell, maze.neighbor(cell, side));
  return true;
}

/** Returns the moves that were made. One onto rock, or onto another end, is not. */
function moveEnds(maze: Maze, wanted: readonly Edit[]): Edit[] {
  const before = endsOf(maze);
  const endsAfter = (moves: readonly Edit[]): Cell[] =>
    before.map((cell, end) => moves.findLast((move) => endOf(move) === end)?.cell ?? cell);
  let moves = wanted.filter((move) => maze.isFloor(move.cell) && (endOf(move) ?? 0) < before.length);
  for (;;) {
    const [start, ...goals] = endsAfter(moves);
    const clash = moves.find(({ cell }) => [start, ...goals].filter((end) => end === cell).length > 1);
    if (!clash) {
      if (moves.length > 0) reopenEnds(maze, start, goals);
      return moves;
    }
    moves = moves.filter((move) => move !== clash);
  }
}
