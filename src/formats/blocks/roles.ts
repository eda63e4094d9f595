import { connectedShare } from '../../maze/areas.ts';
import { message, quote } from '../../messages/message.ts';
import { borderOf, type Marks } from '../common/place-ends.ts';
import { AmbiguousError, type Hints } from '../common/reading.ts';
import { roleIn } from '../common/role-assignment.ts';
import { type EndSymbols, mayMarkAnEnd, pickEndSymbols, type Tally } from '../text/end-symbols.ts';
import { refuseLine } from '../text/lines.ts';
import { BLANK } from '../text/rows.ts';
import { cellsOf, mazeOf, type Table } from './table.ts';
import { isAlwaysFloor, isAlwaysWall, isUsuallyWall, likelierReading } from './wall-evidence.ts';

/** What each symbol of a table stands for. Any that is not named is floor. */
export interface Roles {
  readonly walls: readonly string[];
  readonly ends: EndSymbols;
  readonly marks: Marks;
  /** Further symbols that were taken for floor, as those of a route are. */
  readonly route: readonly string[];
  /** Two symbols that trade places if the evidence has misled. */
  readonly doubt?: { readonly wall: string; readonly floor: string };
  /** True if digits are the costs of their cells. */
  readonly hasCosts?: boolean;
}

export function rolesOf(table: Table, hints: Hints): Roles {
  const priced = hints.wall ? undefined : rolesWithCosts(table, hints);
  if (priced) return priced;
  const hasLines = table.symbols.some(({ symbol }) => symbol === '|');
  const isPlainWall = (symbol: string): boolean =>
    !roleIn(hints, symbol) && (isAlwaysWall(symbol) || (hasLines && /^[-+]$/.test(symbol)));
  const main = mainSymbols(table, hints, isPlainWall);
  const rare = table.symbols.filter(({ symbol }) => !main.includes(symbol));
  const ends = pickEndSymbols(
    rare.filter(({ symbol }) => roleIn(hints, symbol) || (symbol !== BLANK && !isPlainWall(symbol))),
    hints,
  );
  const marks = marksOf(table, ends);
  // Among digits, an empty field is a value that went missing.
  const isPlainFloor = (symbol: string): boolean =>
    isAlwaysFloor(symbol) && !(symbol === BLANK && main.join('').match(/^\d\d$/));
  const isSettled = (symbol: string): boolean =>
    [ends.start, ...ends.goals].includes(symbol) ||
    [isPlainWall, isPlainFloor].some((is) => is(symbol)) ||
    roleIn(hints, symbol) !== undefined ||
    ((hints.start ?? hints.goal) !== undefined && mayMarkAnEnd(symbol));
  const odd = rare.filter(({ symbol }) => !isSettled(symbol));
  const symbolsOf = (tallies: readonly Tally[]): string[] => tallies.map(({ symbol }) => symbol);
  if (hints.wall) return { walls: hints.wall, ends, marks, route: symbolsOf(odd) };
  checkIsMaze(table, main, odd);

  const plain = symbolsOf(table.symbols).filter(isPlainWall);
  const inFrame = odd.filter((tally) => drawsOnlyTheBorder(table, tally));
  const certain = [...plain, ...symbolsOf(inFrame)];
  const hasItsWall = main.length < 2 || main.some(isPlainWall);
  const candidates = hasItsWall
    ? []
    : main.filter((symbol) => !isAlwaysFloor(symbol) && !roleIn(hints, symbol));
  const doubt = candidates.length === 2 ? weighWalls(table, candidates, certain, marks, hints) : undefined;
  const walls = [...(doubt ? [doubt.wall] : candidates), ...certain];
  const route = odd.filter((tally) => !inFrame.includes(tally));
  if (route.length > 0) checkIsRoute(table, route, ends, walls, hints);
  return { walls, ends, marks, route: symbolsOf(route), doubt };
}

/** Beside lettered ends, digits from 1 to 9 are costs, as long as two of them differ and nothing else is in doubt. */
function rolesWithCosts(table: Table, hints: Hints): Roles | undefined {
  const isDigit = ({ symbol }: Tally): boolean => /^[1-9]$/.test(symbol);
  const all = table.symbols.map(({ symbol }) => symbol);
  const walls = all.filter((symbol) => (isAlwaysWall(symbol) || symbol === 'X') && !roleIn(hints, symbol));
  const rest = table.symbols.filter(
    (tally) => !isDigit(tally) && !walls.includes(tally.symbol) && !isAlwaysFloor(tally.symbol),
  );
  const digits = table.symbols.filter(isDigit);
  const isPriced = digits.length > 2 || (walls.length > 0 && digits.some(({ symbol }) => symbol !== '1'));
  if (!isPriced || rest.length !== 2 || !rest.every(({ symbol }) => /^[SGET]$/i.test(symbol)))
    return undefined;
  const ends = pickEndSymbols(rest, hints);
  return { walls, ends, marks: marksOf(table, ends), route: [], hasCosts: true };
}

const marksOf = (table: Table, { start, goals }: EndSymbols): Marks => ({
  start: cellsOf(table, start)[0],
  goals: goals.flatMap((goal) => cellsOf(table, goal)),
});

/** The wall and the floor: the two commonest symbols, unless one of them is plainly an end. */
function mainSymbols(
  { symbols, cells }: Table,
  hints: Hints,
  isPlainWall: (symbol: string) => boolean,
): string[] {
  const hasOneExit = symbols.some(({ symbol, count }) => symbol === 'E' && count === 1);
  const isEnd = ({ symbol, count }: Tally): boolean =>
    symbol === 'S' ||
    (symbol === 'G' && (count === 1 || !hasOneExit)) ||
    (count === 1 && (cells.length > 6 || /^[23]$/.test(symbol)) && !isFamiliar(symbol));
  const mayBeMain = (tally: Tally): boolean => {
    const role = roleIn(hints, tally.symbol);
    return role === undefined ? !isEnd(tally) : role === 'wall' || role === 'floor';
  };
  const [first, ...rest] = symbols
    .filter(mayBeMain)
    .sort((a, b) => b.count - a.count)
    .map(({ symbol }) => symbol);
  const isFloor = (symbol: string): boolean => isAlwaysFloor(symbol) || roleIn(hints, symbol) === 'floor';
  // Dots on a blank floor are food or a route, and leave the wall still to be found.
  const isLikeFirst = (symbol: string): boolean =>
    [isFloor, isPlainWall].some((is) => is(symbol) && is(first));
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
  // Brackets or quotes left in a symbol show that the rows were taken apart wrongly, which no role can mend.
  const fragment = symbols.find(({ symbol }) => symbol.length > 2 && /["'<>=[\]{}()]/.test(symbol));
  const hasTwoSymbols = main.length === 2 || main.some(isFamiliar);
  const isPlain = Math.min(width, height) > 1 && oddCount <= (width * height) / 3 && !isWordy && !fragment;
  if (isPlain && hasTwoSymbols) return;
  refuseLine(lines.find((line) => line.number === (fragment ?? odd[0])?.lines[0]) ?? lines[0]);
}

/** Decides which of two symbols is the wall. The `certain` symbols are walls either way. */
function weighWalls(
  table: Table,
  candidates: readonly string[],
  certain: readonly string[],
  marks: Marks,
  hints: Hints,
): Roles['doubt'] {
  const wallLists = candidates.map((symbol) => [symbol, ...certain]);
  const readings = wallLists.map((walls) => ({
    maze: mazeOf(table, walls),
    isUsual: isUsuallyWall(walls[0]),
    mayLackRoute: !(table.isLaidOutAsOurs && walls[0] === '0'),
  }));
  const likelier = likelierReading(readings, marks);
  if (likelier !== undefined) return { wall: candidates[likelier], floor: candidates[1 - likelier] };
  const choices = wallLists.map((wall) => ({ ...hints, wall }));
  throw new AmbiguousError(message('whichWall', candidates.map(quote)), choices);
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
  const trail = [...route, ends.start, ...ends.goals];
  const offTrail = table.symbols.map(({ symbol }) => symbol).filter((symbol) => !trail.includes(symbol));
  const length = tallies.reduce((sum, { count }) => sum + count, 0);
  if (length > 2 && connectedShare(mazeOf(table, offTrail)) === 1) return;
  const extras = [[], route, ...(route.length > 1 ? route.slice(0, 4).map((symbol) => [symbol]) : [])];
  throw new AmbiguousError(
    message('wallOrFloor', tallies[0].lines[0], route.map(quote)),
    extras.map((extra) =>
      walls.length + extra.length > 0
        ? { ...hints, wall: [...walls, ...extra] }
        : { ...hints, floor: [...(hints.floor ?? []), ...route] },
    ),
  );
}
