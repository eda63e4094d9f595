import { countSymbols, UNREADABLE } from './grids.ts';
import type { KeptMaze } from './kept-maze.ts';
import type { GridUse, Survey } from './survey.ts';

const MOST_MAZES = 6;
const MOST_SYMBOLS = 24;
/** Rows that a script never indexes are its maze only if two symbols fill this share of them. */
const LEAST_SHARE_OF_TWO = 0.6;

/** A maze that a script works on, and the steps in which it does. */
export interface FoundMaze {
  readonly use: GridUse;
  readonly from: number;
  readonly to: number;
  /** The maze, if the script keeps it in another way than as rows of symbols, or makes it. */
  readonly kept?: KeptMaze;
}

/** A script's mazes, in the order in which it works on them. */
export function findMazes({ grids, accesses }: Survey): FoundMaze[] {
  const isPlausible = ({ symbols, blank, reads }: GridUse): boolean => {
    const counts = countSymbols(symbols);
    const isMostlyTwo = counts[0][1] + (counts[1]?.[1] ?? 0) >= LEAST_SHARE_OF_TWO * symbols.cells.length;
    const isUnread =
      reads === 0 && (symbols.height < 3 || counts.length > 6 || blank !== undefined || !isMostlyTwo);
    return counts.length <= MOST_SYMBOLS && !isUnread && counts[0][0] !== UNREADABLE;
  };
  const isSearched = ({ lines }: GridUse): boolean => [...lines].some((line) => accesses.wanders(line));
  const merit = (use: GridUse): number => {
    const { blank, reads, written } = use;
    const rank = blank !== undefined ? (written.size === 0 ? 2 : 1) : isSearched(use) ? 4 : 3;
    return reads === 0 ? 0 : 1e9 * rank + reads;
  };
  const [best, ...rest] = [...grids.values()].filter(isPlausible).sort((a, b) => merit(b) - merit(a));
  if (!best) return [];
  // Another maze has its own turn. A copy, or a grid of marks, is used beside one or comes from it.
  const chosen = [best];
  for (const use of rest) {
    const isApart = chosen.every((other) => use.firstRead > other.lastRead || use.lastRead < other.firstRead);
    if (isSearched(use) && use.blank === undefined && isApart && !chosen.some((other) => isCopy(use, other)))
      chosen.push(use);
  }
  chosen.sort((a, b) => a.firstRead - b.firstRead);
  const starts = chosen.map(({ boundAt, firstRead }, i) =>
    i === 0 ? 0 : Math.min(boundAt.find((step) => step > chosen[i - 1].lastRead) ?? Infinity, firstRead),
  );
  return chosen
    .slice(0, MOST_MAZES)
    .map((use, i) => ({ use, from: starts[i], to: starts[i + 1] ?? Infinity }));
}

export const isSameSize = (a: GridUse, b: GridUse): boolean =>
  a.symbols.width === b.symbols.width && a.symbols.height === b.symbols.height;

/**
 * Tells whether one grid is a copy of the other, with marks or in other symbols: the symbols nearly always
 * correspond.
 */
function isCopy(use: GridUse, other: GridUse): boolean {
  if (!isSameSize(use, other)) return false;
  const [early, late] = [use, other]
    .sort((a, b) => a.firstRead - b.firstRead)
    .map(({ symbols }) => symbols.cells);
  // A grid that the same lines search is another maze, however little it differs.
  if ([...use.lines].some((line) => other.lines.has(line)))
    return early.every((symbol, cell) => symbol === late[cell]);
  const explains = (a: typeof early, b: typeof early): boolean => {
    const meanings = new Map(a.map((symbol, cell) => [symbol, b[cell]]));
    return a.filter((symbol, cell) => meanings.get(symbol) !== b[cell]).length <= 2;
  };
  return explains(late, early) || explains(early, late);
}
