// Mazes that are drawn in text, as the readers of files understand them.
import { readAnyMaze } from '../../formats/read.ts';
import type { Maze } from '../../maze/maze.ts';
import { InputError } from '../../messages/message.ts';
import type { FoundMaze } from '../cells/find-mazes.ts';
import type { KeptMaze } from '../cells/kept-maze.ts';
import type { Survey } from '../cells/survey.ts';
import { LIMITS } from '../protocol/limits.ts';

const FEWEST_LINES = 4;
/** The id of a maze that is no object of the program's. */
const NO_OBJECT = -2;

function mazeOf(drawing: string): Maze | undefined {
  try {
    const { maze } = readAnyMaze(drawing);
    return maze.cellCount <= LIMITS.cells ? maze : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function keptOf(maze: Maze, name: string, form: KeptMaze['form']): KeptMaze {
  const symbols = new Array<string>(maze.cellCount).fill(' ');
  return { id: NO_OBJECT, name, form, maze, symbols, isTransposed: false, oneSided: 0 };
}

/** The first of the largest drawings that a generator printed. */
export function printedMaze(output: string): KeptMaze | undefined {
  const isDrawn = (line: string): boolean =>
    line.trim().length > 4 && !/\p{L}{3}/u.test(line.replace(/(.)\1+/gu, '$1'));
  const [drawing] = output
    .split('\n')
    .map((line) => (isDrawn(line) ? line : ''))
    .join('\n')
    .split(/\n{2,}/)
    .filter((text) => text.trim().split('\n').length >= FEWEST_LINES)
    .sort((a, b) => b.split('\n').length - a.split('\n').length);
  const maze = drawing === undefined ? undefined : mazeOf(drawing);
  return maze && { ...keptOf(maze, '', 'printed'), carving: { first: maze, cuts: [], until: 0 } };
}

/** A drawing of thin walls, if the script counts in its cells. One that walks from character to character has blocks. */
export function drawnMaze(
  { use: { symbols, name } }: FoundMaze,
  { sightings }: Survey,
): KeptMaze | undefined {
  const { width, height, cells } = symbols;
  if (!cells.some((symbol) => symbol === '|' || symbol === '│')) return undefined;
  const maze = mazeOf(
    Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join('')).join('\n'),
  );
  const pairs = sightings.filter(({ slot, form }) => slot === '' && !form.startsWith('#'));
  const side = Math.max(maze?.width ?? 0, maze?.height ?? 0);
  const countsCells =
    pairs.length > side && pairs.every(({ first, second }) => Math.max(first, second) <= side);
  return maze?.kind === 'walls' && countsCells ? keptOf(maze, name, 'sides') : undefined;
}
