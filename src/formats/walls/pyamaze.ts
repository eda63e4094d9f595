import { message } from '../../messages/message.ts';
import type { Reading } from '../common/reading.ts';
import { readCellList } from './cell-list.ts';

const HEADER = /^.*\bcell\b.*\n/im;
const PLACE = /\(\s*([1-9]\d{0,8}),\s*([1-9]\d{0,8})\s*\)/;
/** pyamaze's names for a cell's sides, in our order. */
const SIDES = ['N', 'E', 'S', 'W'];

const fieldsOf = (line: string): string[] =>
  line.split(/[,;\t]/).map((field) => field.replaceAll('"', '').trim());

/**
 * Reads the CSV that pyamaze saves: a row and a column from 1, then 1 for each open side. Returns undefined
 * for other text.
 */
export function readPyamaze(text: string): Reading | undefined {
  const header = HEADER.exec(text.slice(0, 1000));
  const columns = SIDES.map((side) => fieldsOf(header?.[0].toUpperCase() ?? '').indexOf(side));
  if (!header || columns.includes(-1)) return undefined;
  const { maze, notices } = readCellList(text, header.index + header[0].length, {
    example: '"(1, 1)",1,0,0,1',
    countsFromBottom: false,
    parse(line) {
      const [place, row, column] = PLACE.exec(line) ?? [];
      if (!place) return undefined;
      // The place is one field, wherever it stands, although it holds a comma.
      const fields = fieldsOf(line.replace(place, ''));
      const open = columns.map((at) => Number.parseFloat(fields[at]));
      if (!open.every((value) => value === 0 || value === 1)) return undefined;
      return [
        Number(column) - 1,
        Number(row) - 1,
        open.reduce<number>((walls, isOpen, side) => walls | ((1 - isOpen) << side), 0),
      ];
    },
  });
  maze.start = maze.cellCount - 1;
  maze.goals = [0];
  return { maze, summary: message('readPyamaze', maze.width, maze.height), notices };
}
