import { message } from '../../messages/message.ts';
import type { Reading } from '../reading.ts';
import { readCellList } from './cell-list.ts';

const HEADER = /^\s{0,99}"?\s{0,9}cell\s{0,9}"?[,;\t]E[,;\t]W[,;\t]N[,;\t]S[^\n]{0,9}\n/i;
const LINE = /^"?\(([1-9]\d{0,8}), ?([1-9]\d{0,8})\)"?[,;\t]([01])[,;\t]([01])[,;\t]([01])[,;\t]([01])$/;

/** The CSV that pyamaze saves: a row and a column from 1, then 1 for each open side. Undefined for other text. */
export function readPyamaze(text: string): Reading | undefined {
  const header = HEADER.exec(text);
  if (!header) return undefined;
  const { maze, notices } = readCellList(text, header[0].length, {
    example: '"(1, 1)",1,0,0,1',
    countsFromBottom: false,
    parse(line) {
      const [, row, column, east, west, north, south] = LINE.exec(line)?.map(Number) ?? [];
      return row
        ? [column - 1, row - 1, 0b1111 ^ (north | (east << 1) | (south << 2) | (west << 3))]
        : undefined;
    },
  });
  maze.start = maze.cellCount - 1;
  maze.goals = [0];
  return { maze, summary: message('readPyamaze', maze.width, maze.height), notices };
}
