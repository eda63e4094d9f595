import { choice, range, toggle } from '../../algorithms/common/options.ts';
import { allowsDiagonals } from '../../algorithms/solving.ts';
import { readEnd } from '../../maze/ends.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import { type Cell, type Grid, NONE, SHAPES } from '../../maze/grids/grid.ts';
import { ABSENT, LONGEST_TITLE, Maze, type Opening, SOLID } from '../../maze/maze.ts';
import { roomsOf } from '../../maze/rooms.ts';
import { quote, refuse } from '../../messages/message.ts';
import { checkCrossings, wovenWith, writeCrossings } from './crossings.ts';
import { Fields } from './fields.ts';
import { isObject, type JsonObject } from './parse.ts';

const FORMAT = 'mazescope';
/** A file says 2 only if it has crossings, so that older readers open all that they can. */
const VERSION = 2;

/** The symbols of cells, in order: floor of cost 1 to 9, then a solid cell and a masked one. */
const CELL_SYMBOLS = '.23456789#-';
const SOLID_SYMBOL = CELL_SYMBOLS.indexOf('#');
const ABSENT_SYMBOL = CELL_SYMBOLS.indexOf('-');
/** The symbol for each bit mask of open sides. With four sides it is a hexadecimal digit. */
const PASSAGE_SYMBOLS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/';

const WHOLE = range(1, 1, 1e9, 'whole');

export function writeJson(maze: Maze): string {
  const { grid, title, shape, kind, width, height, diagonal } = maze;
  const place = (cell: Cell): number[] => [grid.column(cell), grid.row(cell)];
  const cellSymbol = (cell: Cell): number =>
    maze.isFloor(cell) ? maze.costOf(cell) - 1 : maze.has(cell) ? SOLID_SYMBOL : ABSENT_SYMBOL;
  const fields = {
    format: FORMAT,
    version: grid.bridges ? VERSION : 1,
    title,
    shape,
    kind,
    width,
    height,
    diagonal,
    start: place(maze.start),
    goals: maze.goals.map(place),
    openings: maze.openings.map(({ cell, side }) => [...place(cell), side]),
    ...(grid.bridges && { crossings: writeCrossings(grid) }),
    ...(maze.rooms.length > 0 && { rooms: roomsOf(maze).map(({ cells }) => cells.map(place)) }),
  };
  const lines = Object.entries(fields).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  lines.push(writeRows('cells', grid, CELL_SYMBOLS, cellSymbol));
  if (kind === 'walls') lines.push(writeRows('passages', grid, PASSAGE_SYMBOLS, (cell) => maze.open[cell]));
  return `{\n${lines.join(',\n')}\n}\n`;
}

function writeRows(name: string, grid: Grid, symbols: string, indexOf: (cell: Cell) => number): string {
  const codes = new Uint8Array(grid.cellCount);
  for (let cell = 0; cell < grid.cellCount; cell++) codes[cell] = symbols.charCodeAt(indexOf(cell));
  const all = new TextDecoder().decode(codes);
  const rows = Array.from(
    { length: grid.height },
    (_, y) => `    "${all.slice(grid.rowStart(y), grid.rowStart(y + 1))}"`,
  );
  return `  "${name}": [\n${rows.join(',\n')}\n  ]`;
}

export const isOwnFile = (root: unknown): root is JsonObject => isObject(root) && root.format === FORMAT;

/** `text` is what `root` was parsed from; faults are reported with their line in it. */
export function mazeOfOwnFile(root: JsonObject, text: string): Maze {
  const file = new Fields(root, text);
  const version = file.option('version', WHOLE);
  if (version > VERSION) refuse('newerVersion', version, VERSION);

  const shape = file.option('shape', choice(SHAPES));
  const kind = file.option('kind', choice(['walls', 'blocks']));
  const plain = createGrid(shape, file.option('width', WHOLE), file.option('height', WHOLE));
  const grid = version > 1 ? file.get('crossings', (given = []) => wovenWith(given, plain, kind)) : plain;
  const maze = new Maze(grid, kind);
  const costs = new Uint8Array(grid.cellCount).fill(1);
  // A solid cell is allowed only in a maze of blocks.
  file.rows(
    'cells',
    grid,
    kind === 'blocks' ? CELL_SYMBOLS : CELL_SYMBOLS.replace('#', '.'),
    (cell, index) => {
      if (index < SOLID_SYMBOL) costs[cell] = index + 1;
      else maze.ground[cell] = index === SOLID_SYMBOL ? SOLID : ABSENT;
    },
  );
  if (costs.some((cost) => cost > 1)) maze.costs = costs;
  if (kind === 'blocks') maze.removeAllWalls();
  else readPassages(file, maze);
  file.get('crossings', () => checkCrossings(maze));
  maze.rooms = file.get('rooms', (given = []) => [given].flat().map((room) => readRoom(maze, room)));

  maze.start = file.get('start', (start) => readEnd(maze, 'start', start));
  maze.goals = file.get('goals', (goals) =>
    Array.isArray(goals) && goals.length > 0
      ? [...new Set(goals.map((goal) => readEnd(maze, 'goal', goal)))]
      : refuse('noGoal'),
  );
  maze.openings = file.get('openings', (given = []) =>
    (Array.isArray(given) ? given : [given]).map((each) => readOpening(maze, each)),
  );
  maze.diagonal = file.option('diagonal', toggle(false), false) && allowsDiagonals(maze);
  maze.title = file.get('title', (title = '') =>
    typeof title === 'string' && title.length <= LONGEST_TITLE
      ? title
      : refuse('notText', 'title', quote(title), LONGEST_TITLE),
  );
  return maze;
}

function readPassages(file: Fields, maze: Maze): void {
  const { grid } = maze;
  file.rows('passages', grid, PASSAGE_SYMBOLS, (cell, sides) => {
    maze.open[cell] = sides;
  });
  for (let cell = 0; cell < maze.cellCount; cell++) {
    for (let side = 0, sides = maze.open[cell]; sides !== 0; side++, sides >>= 1) {
      if ((sides & 1) === 0) continue;
      const next = side < grid.sideCount && maze.has(cell) ? maze.neighbor(cell, side) : NONE;
      if (next !== NONE && maze.isOpen(next, grid.sideToward(next, cell))) continue;
      file.get(
        'passages',
        () => refuse('oneSidedPassage', grid.column(cell), grid.row(cell)),
        grid.row(cell),
      );
    }
  }
}

function readRoom({ grid }: Maze, given: unknown): Cell[] {
  const cellOf = (place: unknown): Cell =>
    Array.isArray(place) && place.length === 2 && place.every(Number.isInteger)
      ? grid.cellAt(place[0], place[1])
      : NONE;
  const cells = Array.isArray(given) ? given.map(cellOf) : [NONE];
  return cells.includes(NONE) ? refuse('badRoom', quote(given)) : cells;
}

function readOpening(maze: Maze, given: unknown): Opening {
  const [x, y, side] =
    Array.isArray(given) && given.length === 3 && given.every(Number.isInteger) ? given : [NONE, NONE, 0];
  const cell = maze.grid.cellAt(x, y);
  const isOnBorder =
    maze.has(cell) && maze.grid.sides(cell).includes(side) && maze.neighbor(cell, side) === NONE;
  return isOnBorder ? { cell, side } : refuse('badOpening', quote(given));
}
