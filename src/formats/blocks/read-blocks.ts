import { message, quote } from '../../messages/message.ts';
import { placeEnds } from '../place-ends.ts';
import { type Hints, noticesAmong, type Reading } from '../reading.ts';
import { guessNotice } from '../text/end-symbols.ts';
import { Notes } from '../text/notes.ts';
import { rolesOf } from './roles.ts';
import type { Rows } from './rows.ts';
import { mazeOf, padsWithFloor, tableOf } from './table.ts';

/** A grid with one symbol for each block, whatever the symbols. */
export function readBlocks(rows: Rows, hints: Hints): Reading {
  const table = tableOf(rows);
  const { walls, ends, marks, route, otherWall, hasCosts } = rolesOf(table, hints);
  const maze = mazeOf(table, walls);
  if (hasCosts)
    maze.costs = table.cells.map((index) => Number(table.symbols[index]?.symbol.trim() || 1) || 1);
  const noted = new Notes(table.notes).applyTo(maze, marks, hints);
  const { firstShortLine, indent } = table;
  return {
    maze,
    summary: message('readBlocks', maze.width, maze.height, walls.map(quote)),
    notices: noticesAmong(
      ...noted.notices,
      indent > 0 && message('indentIgnored', indent),
      firstShortLine !== undefined && message('shortRowsFilled', firstShortLine, padsWithFloor(table, walls)),
      route.length > 0 && message('takenForFloor', route.map(quote)),
      hasCosts && message('digitsAreCosts'),
      guessNotice(ends),
      ...placeEnds(maze, noted.marks),
    ),
    alternatives: otherWall === undefined ? [] : [{ ...hints, wall: [otherWall] }],
  };
}
