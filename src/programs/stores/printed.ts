import { readAnyMaze } from '../../formats/read.ts';
import { InputError } from '../../messages/message.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { KeptMaze } from './find-store.ts';

const FEWEST_LINES = 4;

/** The first of the largest drawings that a script printed, as the readers of files understand it. */
export function printedMaze(output: string): KeptMaze | undefined {
  const isDrawn = (line: string): boolean =>
    line.trim().length > 4 && !/\p{L}{3}/u.test(line.replace(/(.)\1+/gu, '$1'));
  const drawings = output
    .split('\n')
    .map((line) => (isDrawn(line) ? line : ''))
    .join('\n')
    .split(/\n{2,}/)
    .filter((text) => text.trim().split('\n').length >= FEWEST_LINES)
    .sort((a, b) => b.split('\n').length - a.split('\n').length);
  try {
    const { maze } = readAnyMaze(drawings[0] ?? '');
    if (maze.cellCount > LIMITS.cells) return undefined;
    const symbols = new Array<string>(maze.cellCount).fill(' ');
    const carving = { first: maze, cuts: [], until: 0 };
    return { id: -2, name: '', form: 'printed', maze, symbols, isTransposed: false, oneSided: 0, carving };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
