import { message, quote, refuse } from '../../messages/message.ts';
import { placeEnds } from '../common/place-ends.ts';
import { type Hints, noticesAmong, type Part, type Reading } from '../common/reading.ts';
import { assignedRoles } from '../common/role-assignment.ts';
import { guessNotice } from '../text/end-symbols.ts';
import { Notes } from '../text/notes.ts';
import type { Rows } from '../text/rows.ts';
import { withConvention } from './conventions.ts';
import { readDetails } from './details.ts';
import { rolesOf } from './roles.ts';
import { mazeOf, padsWithFloor, tableOf, withoutIgnored } from './table.ts';

/** A grid with one symbol for each block, whatever the symbols. */
export function readBlocks(rows: Rows, given: Hints): Reading {
  const detailed = assignedRoles(given).length === 0 && !rows.isDrawing && readDetails(rows);
  if (detailed) return detailed;
  const whole = tableOf(rows);
  const names = whole.symbols.map(({ symbol }) => symbol);
  const unknownName = given.wall?.find((name) => !names.includes(name));
  if (unknownName !== undefined) refuse('notAChoice', 'wall', quote(unknownName), names.map(quote));
  const { hints, notice } = withConvention(whole, given);
  const table = withoutIgnored(whole, hints.ignore);
  const { walls, ends, marks, route, doubt, hasCosts } = rolesOf(table, hints);
  const maze = mazeOf(table, walls);
  if (hasCosts)
    maze.costs = table.cells.map((index) => Number(table.symbols[index]?.symbol.trim() || 1) || 1);
  const noted = new Notes(table.notes).applyTo(maze, marks, hints);
  const { firstShortLine, firstBlankLine, indent } = table;
  const assignment = { wall: walls, start: [ends.start], goal: ends.goals, ignore: hints.ignore ?? [] };
  const partOf = (name: string): Part => ({
    name,
    kind: 'symbol',
    role:
      (['wall', 'start', 'goal', 'ignore'] as const).find((role) => assignment[role].includes(name)) ??
      'floor',
  });
  return {
    maze,
    summary: message('readBlocks', maze.width, maze.height, walls.map(quote)),
    notices: noticesAmong(
      notice,
      ...noted.notices.filter(({ key }) => !notice || key !== 'notesSkipped'),
      doubt && message('wallAssumed', [quote(doubt.wall)], quote(doubt.floor)),
      indent > 0 && message('indentIgnored', indent),
      firstBlankLine !== undefined && message('blankRowSkipped', firstBlankLine),
      firstShortLine !== undefined && message('shortRowsFilled', firstShortLine, padsWithFloor(table, walls)),
      route.length > 0 && message('takenForFloor', route.map(quote)),
      hasCosts && message('digitsAreCosts'),
      guessNotice(ends),
      ...placeEnds(maze, noted.marks),
    ),
    parts: names.map(partOf),
    alternatives: [
      ...(doubt ? [{ ...given, wall: walls.map((wall) => (wall === doubt.wall ? doubt.floor : wall)) }] : []),
      ...noted.alternatives,
    ],
  };
}
