import { choice, range, toggle } from '../../algorithms/common/options.ts';
import { MAZE_OPTIONS } from '../../algorithms/recipe.ts';
import { allowsDiagonals } from '../../algorithms/solving.ts';
import { readEnd } from '../../maze/ends.ts';
import { gridOf } from '../../maze/grids/create-grid.ts';
import { type Cell, type Grid, NONE, SHAPES } from '../../maze/grids/grid.ts';
import { ABSENT, LONGEST_TITLE, Maze, type Opening, SOLID } from '../../maze/maze.ts';
import { roomsOf } from '../../maze/rooms.ts';
import { quote, refuse } from '../../messages/message.ts';
import { checkCrossings, wovenWith, writeCrossings } from './crossings.ts';
import { Fields } from './fields.ts';
import { isObject, type JsonObject } from './parse.ts';
import { withStairs, writeStairs } from './stairs.ts';

const FORMAT = 'mazescope';
const VERSION = 3;

/** A file says the lowest version that can hold its maze, so that older readers open all that they can. */
const versionFor = ({ descriptor, bridges }: Grid): number => (descriptor.isSpace ? 3 : bridges ? 2 : 1);

/** The symbols of cells, in order: floor of cost 1 to 9, then a solid cell and a masked one. */
const CELL_SYMBOLS = '.23456789#-';
const SOLID_SYMBOL = CELL_SYMBOLS.indexOf('#');
const ABSENT_SYMBOL = CELL_SYMBOLS.indexOf('-');
/** The symbol for each bit mask of open sides. With four sides it is a hexadecimal digit. */
const PASSAGE_SYMBOLS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/';

const WHOLE = range(1, 1, 1e9, 'whole');

export function writeJson(maze: Maze): string {
  const { grid, title, shape, kind, width, height, floors, wrap, diagonal } = maze;
  const place = (cell: Cell): number[] => grid.placeOf(cell);
  const cellSymbol = (cell: Cell): number =>
    maze.isFloor(cell) ? maze.costOf(cell) - 1 : maze.has(cell) ? SOLID_SYMBOL : ABSENT_SYMBOL;
  const fields = {
    format: FORMAT,
    version: versionFor(grid),
    title,
    shape,
    kind,
    width,
    height,
    ...(floors > 1 && { floors }),
    ...(wrap !== 'none' && { wrap }),
    diagonal,
    start: place(maze.start),
    goals: maze.goals.map(place),
    openings: maze.openings.map(({ cell, side }) => [...place(cell), side]),
    ...(grid.bridges && { crossings: writeCrossings(grid) }),
    ...(floors > 1 && { stairs: writeStairs(grid) }),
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
    { length: grid.rowCount },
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
  const [width, height] = [file.option('width', WHOLE), file.option('height', WHOLE)];
  const space = version > 2 && {
    floors: file.option('floors', MAZE_OPTIONS.floors, 1),
    wrap: file.option('wrap', MAZE_OPTIONS.wrap, 'none'),
  };
  const plain = gridOf({ shape, width, height, ...space });
  const stacked = version > 2 ? file.get('stairs', (given = []) => withStairs(given, plain)) : plain;
  const grid = version > 1 ? file.get('crossings', (given = []) => wovenWith(given, stacked, kind)) : plain;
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
      file.get('passages', () => refuse('oneSidedPassage', ...grid.placeOf(cell)), grid.row(cell));
    }
  }
}

function readRoom({ grid }: Maze, given: unknown): Cell[] {
  const cells = Array.isArray(given) ? given.map((place) => grid.cellOf(place)) : [NONE];
  return cells.includes(NONE) ? refuse('badRoom', quote(given)) : cells;
}

function readOpening(maze: Maze, given: unknown): Opening {
  const [cell, side] = Array.isArray(given)
    ? [maze.grid.cellOf(given.slice(0, -1)), given.at(-1)]
    : [NONE, 0];
  const isOnBorder =
    maze.has(cell) && maze.grid.sides(cell).includes(side) && maze.neighbor(cell, side) === NONE;
  return isOnBorder ? { cell, side } : refuse('badOpening', quote(given));
}
