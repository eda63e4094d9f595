import { connectedShare } from '../../maze/areas.ts';
import { message, quote, refuse } from '../../messages/message.ts';
import { borderOf, type Marks } from '../place-ends.ts';
import { AmbiguousError, type Hints } from '../reading.ts';
import { type EndSymbols, pickEndSymbols, type Tally } from '../text/end-symbols.ts';
import { refuseLine } from '../text/lines.ts';
import { BLANK } from './rows.ts';
import { cellsOf, mazeOf, type Table } from './table.ts';
import { isAlwaysFloor, isAlwaysWall, likelierWall } from './wall-evidence.ts';

/** What each symbol of a table stands for. Any that is not named is floor. */
export interface Roles {
  readonly walls: readonly string[];
  readonly ends: EndSymbols;
  readonly marks: Marks;
  /** Symbols that trace a route over the floor. */
  readonly route: readonly string[];
  /** The symbol that would be wall if the evidence has misled. */
  readonly otherWall?: string;
  /** Whether digits are the costs of their cells. */
  readonly hasCosts?: boolean;
}

export function rolesOf(table: Table, hints: Hints): Roles {
  const hasLines = table.symbols.some(({ symbol }) => symbol === '|');
  const isPlainWall = (symbol: string): boolean =>
    isAlwaysWall(symbol) || (hasLines && /^[-+]$/.test(symbol));
  const priced = hints.wall ? undefined : rolesWithCosts(table);
  if (priced) return priced;
  const main = mainSymbols(table, isPlainWall);
  const rare = table.symbols.filter(({ symbol }) => !main.includes(symbol) && !hints.wall?.includes(symbol));
  const ends = pickEndSymbols(rare.filter(({ symbol }) => symbol !== BLANK && !isPlainWall(symbol)));
  const marks = marksOf(table, ends);
  // Among digits, an empty field is a value that went missing.
  const isPlainFloor = (symbol: string): boolean =>
    isAlwaysFloor(symbol) && !(symbol === BLANK && main.join('').match(/^\d\d$/));
  const odd = rare.filter(
    ({ symbol }) =>
      symbol !== ends.start && symbol !== ends.goal && !isPlainWall(symbol) && !isPlainFloor(symbol),
  );
  checkIsMaze(table, main, odd);

  const all = table.symbols.map(({ symbol }) => symbol);
  const unknown = hints.wall?.find((symbol) => !all.includes(symbol));
  if (unknown !== undefined) refuse('notAChoice', 'wall', quote(unknown), all.map(quote));
  if (hints.wall) return { walls: hints.wall, ends, marks, route: [] };

  const plain = all.filter(isPlainWall);
  const isSettled =
    main.length < 2 || main.some(isPlainWall) || (plain.length > 0 && main.every(isAlwaysFloor));
  const chosen = isSettled ? undefined : chooseWall(table, main, marks, hints);
  const inFrame = odd.filter((tally) => drawsOnlyTheBorder(table, tally));
  const walls = [...(chosen === undefined ? [] : [chosen]), ...plain, ...inFrame.map(({ symbol }) => symbol)];
  const route = odd.filter((tally) => !inFrame.includes(tally));
  if (route.length > 0) checkIsRoute(table, route, ends, walls, hints);
  const otherWall =
    chosen === undefined ? undefined : main.find((symbol) => symbol !== chosen && !isAlwaysFloor(symbol));
  return { walls, ends, marks, route: route.map(({ symbol }) => symbol), otherWall };
}

/** Beside lettered ends, digits from 1 to 9 are costs, as long as two of them differ and nothing else is in doubt. */
function rolesWithCosts(table: Table): Roles | undefined {
  const isDigit = ({ symbol }: Tally): boolean => /^[1-9]$/.test(symbol);
  const all = table.symbols.map(({ symbol }) => symbol);
  const walls = all.filter((symbol) => isAlwaysWall(symbol) || symbol === 'X');
  const rest = table.symbols.filter(
    (tally) => !isDigit(tally) && !walls.includes(tally.symbol) && !isAlwaysFloor(tally.symbol),
  );
  const digits = table.symbols.filter(isDigit);
  const isPriced = digits.length > 2 || (walls.length > 0 && digits.some(({ symbol }) => symbol !== '1'));
  if (!isPriced || rest.length !== 2 || !rest.every(({ symbol }) => /^[SGET]$/i.test(symbol)))
    return undefined;
  const ends = pickEndSymbols(rest);
  return { walls, ends, marks: marksOf(table, ends), route: [], hasCosts: true };
}

const marksOf = (table: Table, { start, goal }: EndSymbols): Marks => ({
  start: cellsOf(table, start)[0],
  goals: cellsOf(table, goal),
});

/** The wall and the floor: the two commonest symbols, unless one of them is plainly an end. */
function mainSymbols({ symbols, cells }: Table, isPlainWall: (symbol: string) => boolean): string[] {
  const isEnd = ({ symbol, count }: Tally): boolean =>
    /^[SG]$/.test(symbol) ||
    (count === 1 && (cells.length > 6 || /^[23]$/.test(symbol)) && !isFamiliar(symbol));
  const [first, ...rest] = symbols
    .filter((tally) => !isEnd(tally))
    .sort((a, b) => b.count - a.count)
    .map(({ symbol }) => symbol);
  // Dots on a blank floor are food or a route, and leave the wall still to be found.
  const isLikeFirst = (symbol: string): boolean =>
    [isAlwaysFloor, isPlainWall].some((is) => is(symbol) && is(first));
  return [first, rest.find((symbol) => !isLikeFirst(symbol)) ?? rest[0]].filter(
    (symbol) => symbol !== undefined,
  );
}

const isFamiliar = (symbol: string): boolean =>
  /^[01]$/.test(symbol) || isAlwaysWall(symbol) || isAlwaysFloor(symbol);

/** A maze is made mostly of two symbols. A single line, or a single symbol, is one only in familiar notation. */
function checkIsMaze(
  { width, height, symbols, lines }: Table,
  main: readonly string[],
  odd: readonly Tally[],
): void {
  const alphabet = symbols
    .map(({ symbol }) => symbol)
    .sort()
    .join('');
  if (/^ ?#?\.?G?S?$|^0?1?23$/.test(alphabet)) return;
  const oddCount = odd.reduce((sum, { count }) => sum + count, 0);
  const isWordy = odd.length > 4 && odd.some(({ symbol }) => /\p{L}{2}|[a-u]/u.test(symbol));
  const hasTwoSymbols = main.length === 2 || main.some(isFamiliar);
  if (Math.min(width, height) > 1 && oddCount <= (width * height) / 3 && !isWordy && hasTwoSymbols) return;
  refuseLine(lines.find((line) => line.number === odd[0]?.lines[0]) ?? lines[0]);
}

function chooseWall(table: Table, main: readonly string[], marks: Marks, hints: Hints): string {
  const candidates = main.filter((symbol) => !isAlwaysFloor(symbol));
  if (candidates.length === 1) return candidates[0];
  const readings = main.map((symbol) => mazeOf(table, [symbol]));
  const wall = likelierWall(main, readings, marks);
  if (wall !== undefined) return wall;
  const choices = main.map((symbol) => ({ ...hints, wall: [symbol] }));
  throw new AmbiguousError(message('whichWall', main.map(quote)), choices);
}

function drawsOnlyTheBorder(table: Table, tally: Tally): boolean {
  const index = table.symbols.indexOf(tally);
  const border = borderOf(table);
  return (
    tally.count > border.length / 2 &&
    border.filter((cell) => table.cells[cell] === index).length === tally.count
  );
}

/** Further symbols are floor if they form one trail with the ends. Otherwise only the user can tell. */
function checkIsRoute(
  table: Table,
  tallies: readonly Tally[],
  ends: EndSymbols,
  walls: readonly string[],
  hints: Hints,
): void {
  const route = tallies.map(({ symbol }) => symbol);
  const trail = [...route, ends.start, ends.goal];
  const offTrail = table.symbols.map(({ symbol }) => symbol).filter((symbol) => !trail.includes(symbol));
  const length = tallies.reduce((sum, { count }) => sum + count, 0);
  if (length > 2 && connectedShare(mazeOf(table, offTrail)) === 1) return;
  const extras = [[], route, ...(route.length > 1 ? route.slice(0, 4).map((symbol) => [symbol]) : [])];
  throw new AmbiguousError(
    message('wallOrFloor', tallies[0].lines[0], route.map(quote)),
    extras.map((extra) => ({ ...hints, wall: [...walls, ...extra] })),
  );
}
