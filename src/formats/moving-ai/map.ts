import { createGrid } from '../../maze/grids/create-grid.ts';
import { Maze, SOLID } from '../../maze/maze.ts';
import { message, quote, refuse } from '../../messages/message.ts';
import { lineAt } from '../common/line-at.ts';
import { endsOfLargestArea } from '../common/place-ends.ts';
import { noticesAmong, type Reading } from '../common/reading.ts';
import { isDrawn, linesOf } from '../text/lines.ts';

const HEADER =
  /^\s{0,99}type[ \t]+[\w-]+\s+(height|width)[ \t]+(\d+)\s+(?:width|height)[ \t]+(\d+)\s+map[ \t]*\n/i;
/** Water can be left but not entered, so no route from land crosses it. */
const BLOCKED = '@OTW';

/** A Moving AI benchmark map; undefined for other text. Its G and S are kinds of ground, not ends. */
export function readMovingAiMap(text: string): Reading | undefined {
  const header = HEADER.exec(text);
  if (!header) return undefined;
  const sizes = [Number(header[2]), Number(header[3])];
  const [width, height] = header[1].toLowerCase() === 'width' ? sizes : sizes.toReversed();
  const grid = createGrid('square', width, height);
  const headerLines = lineAt(text, header[0].length) - 1;
  const rows = linesOf(text).slice(headerLines).filter(isDrawn);
  if (rows.length !== height || height === 0)
    refuse('rowsStated', rows.at(-1)?.number ?? headerLines, rows.length, height);

  const maze = new Maze(grid, 'blocks');
  rows.forEach(({ number, text: line }, y) => {
    const row = line.trim();
    const stray = /[^.GS@OTW]/u.exec(row);
    if (stray) refuse('unknownGround', number, stray.index + 1, quote(stray[0]));
    if (row.length !== width) refuse('columnsStated', number, row.length, width);
    for (let x = 0; x < width; x++) if (BLOCKED.includes(row[x])) maze.ground[y * width + x] = SOLID;
  });
  const [start = refuse('noFloor'), goal] = endsOfLargestArea(maze);
  Object.assign(maze, { start, goals: [goal] });
  const chosen = message(
    'endsChosen',
    false,
    grid.column(start),
    grid.row(start),
    grid.column(goal),
    grid.row(goal),
  );
  return {
    maze,
    summary: message('readMovingAi', width, height),
    notices: noticesAmong(/corner/i.test(header[0]) && message('cornersNotCut'), chosen),
  };
}
